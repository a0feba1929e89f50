// Fetches the search's index only for a reader who searches. This has to come before Material's.
//
// Material asks for it on every visit, and has no setting for that. So its request is held back.
{
  const wanted = new Promise((resolve) => {
    if (/[?&][hq]=/.test(location.search)) resolve();
    addEventListener("focusin", ({ target }) => target.closest?.(".md-search") && resolve());
  });
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (method, address, ...rest) {
    const isIndex = `${address}`.endsWith("/search_index.json");
    if (isIndex) this.send = () => wanted.then(send.bind(this));
    open.call(this, method, isIndex ? `${address}?build=${plySite.build}` : address, ...rest);
  };
}
