// Leaves a move within the page to the browser. These listeners have to come before Material's.
//
// Material takes its first change of address for a new page, even if only the hash has changed,
// and replaces the content, boards and all.
{
  const first = location.pathname;
  addEventListener("popstate", (event) => {
    const navigated = document.documentElement.hasAttribute("data-navigated");
    if (!navigated && location.pathname === first) event.stopImmediatePropagation();
  });
  // Material handles a click itself if the site is at the address that sitemap.xml gives.
  document.body.addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    if (link?.pathname === location.pathname) event.stopImmediatePropagation();
  });
}
