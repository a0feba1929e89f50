// Keeps a page to the files of its own build, and moves the reader on when there is a newer one.
{
  const stampOf = (page) => page.querySelector("meta[name=ply-build]");
  const build = stampOf(document).content;
  const root = new URL(stampOf(document).dataset.root, location).href;
  const opened = location.href;
  let asking;

  /** Whether the host now has another build. With no answer, it is taken to have this one. */
  const isOutdated = () => {
    asking ??= fetch(`${root}ply-build.json`, { cache: "no-store" })
      .then((response) => response.json())
      .then((current) => typeof current.build === "string" && current.build !== build)
      .catch(() => false)
      .finally(() => {
        asking = undefined;
      });
    return asking;
  };

  /** It is styled here, because this build's stylesheet may be gone. */
  const showNotice = () => {
    if (document.readyState === "loading") return addEventListener("DOMContentLoaded", showNotice);
    if (document.getElementById("ply-updated")) return;
    const notice = Object.assign(document.createElement("div"), { id: "ply-updated" });
    notice.role = "alert";
    notice.style = `position: fixed; z-index: 10; inset: auto 12px 12px; margin: auto;
      display: flex; align-items: center; gap: 10px; width: fit-content; padding: 8px 12px;
      border-radius: 5px; font: 15px system-ui;
      background: var(--ply-ink, #24201b); color: var(--ply-paper, #fbf8f1)`;
    const button = (textContent, onclick) => {
      const style = `padding: 0 12px; min-height: 44px; cursor: pointer;
        border: 1px solid; border-radius: 5px; background: none; color: inherit; font: inherit`;
      return Object.assign(document.createElement("button"), { textContent, onclick, style });
    };
    notice.append(
      "The site was updated.",
      button("Reload", () => location.reload()),
      button("Later", () => notice.remove()),
    );
    document.body.append(notice);
  };

  const check = async () => {
    const outdated = await isOutdated();
    if (outdated) showNotice();
    return outdated;
  };

  window.plySite = { root, build, check };

  // The page may have come from the browser's cache. It reloads itself only while the reader has
  // done nothing on it, and never after a reload, so a host with stale pages cannot make a loop.
  let mayReload = performance.getEntriesByType("navigation")[0]?.type !== "reload";
  for (const type of ["pointerdown", "click", "keydown", "paste", "drop"]) {
    const used = () => {
      mayReload = false;
    };
    addEventListener(type, used, { capture: true, once: true });
  }
  isOutdated().then((outdated) => {
    if (!outdated) return;
    if (!mayReload) return showNotice();
    history.replaceState(history.state, "", opened); // A board may have taken a game from it.
    location.reload();
  });

  // A download may have failed because its file went with the old build. Safari gives no status.
  new PerformanceObserver((entries) => {
    const failed = ({ name, responseStatus }) =>
      name.startsWith(`${root}assets/`) && !(responseStatus >= 200 && responseStatus < 400);
    if (entries.getEntries().some(failed)) check();
  }).observe({ type: "resource" });
  document.addEventListener("visibilitychange", () => document.hidden || check());

  // Material has no hook for what it downloads. Its pages, sitemap and search index have no hash
  // in their names, so the build goes in the address, which keeps earlier copies out of the way.
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, address, ...rest) {
    const url = new URL(address, location);
    const ours = url.href.startsWith(root) && /(\/|\.html|\.json|\.xml)$/.test(url.pathname);
    if (ours) url.searchParams.set("build", build);
    open.call(this, method, url, ...rest);
  };

  // Nor must it swap in a page of another build. When it cannot parse a page, it goes there in
  // the ordinary way, but the browser loads nothing for an address that has a hash.
  const { parseFromString } = DOMParser.prototype;
  DOMParser.prototype.parseFromString = function (...text) {
    const page = parseFromString.apply(this, text);
    if ((stampOf(page)?.content ?? build) === build) return page;
    if (location.href.includes("#")) setTimeout(() => location.reload());
    showNotice(); // For a reader who chooses to stay, with code that could not be saved.
    throw new Error("This page is of another build.");
  };
}
