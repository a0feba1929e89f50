// Starts the service worker, keeps a page to its own build, and moves the reader on to a newer one.
{
  const stampOf = (page) => page.querySelector("meta[name=ply-build]");
  const { content: build, dataset } = stampOf(document);
  const root = new URL(dataset.root, location).href;
  const opened = location.href;
  const workers = navigator.serviceWorker;
  const script = `${root}sw.js`;
  const options = { updateViaCache: "none" };
  const wanted = "offline" in dataset;
  const worker = Promise.resolve(wanted ? workers?.register(script, options) : undefined).catch(
    () => {},
  );
  /** Whether the worker that gave us this page is still in charge. */
  let isServed = workers?.controller?.scriptURL === script;
  let asking;

  /** With no answer, the host is taken to have this build. A worker may outlive its whole site. */
  const isOutdated = () => {
    asking ??= fetch(`${root}ply-build.json`, { cache: "no-store" })
      .then((got) => (isServed && got.status === 404 ? { build: "" } : got.json()))
      .then((current) => typeof current.build === "string" && current.build !== build)
      .catch(() => false)
      .finally(() => {
        asking = undefined;
      });
    return asking;
  };

  /** Whether the worker is up to date, or its successor has arrived. */
  const updateWorker = async () => {
    try {
      const next = (await (await workers.getRegistration(root)).update()).installing;
      if (next) await new Promise((resolve) => next.addEventListener("statechange", resolve));
      return next?.state !== "redundant";
    } catch {
      return false;
    }
  };

  /** A worker that could not be updated would serve the old build for ever, so it has to go. */
  const reload = async () => {
    if (isServed && (await isOutdated())) await (await workers.getRegistration(root))?.unregister();
    location.reload();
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
      button("Reload", reload),
      button("Later", () => notice.remove()),
    );
    document.body.append(notice);
  };

  // A page reloads itself only while the reader has done nothing on it.
  let isUsed = false;
  for (const type of ["pointerdown", "click", "keydown", "paste", "drop"]) {
    const used = () => {
      isUsed = true;
    };
    addEventListener(type, used, { capture: true, once: true });
  }

  const moveOn = async (mayReload) => {
    if (!(await isOutdated())) return;
    if (!mayReload || isUsed) return showNotice();
    history.replaceState(history.state, "", opened); // A board may have taken a game from it.
    location.reload();
  };

  const check = async () => {
    if (isServed) await updateWorker();
    await moveOn(false);
  };

  window.plySite = { root, build, worker, check, isOutdated };

  // With no worker, never after a reload, so that a host with stale pages cannot make a loop.
  if (isServed) updateWorker().then((updated) => updated || moveOn(false));
  else moveOn(performance.getEntriesByType("navigation")[0]?.type !== "reload");
  workers?.addEventListener("controllerchange", () => {
    moveOn(isServed);
    isServed = false;
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  // A download may have failed because its file went with the old build. Safari gives no status.
  new PerformanceObserver((entries) => {
    const failed = ({ name, responseStatus, workerStart }) =>
      name.startsWith(`${root}assets/`) &&
      (responseStatus >= 400 || !(responseStatus || workerStart));
    if (entries.getEntries().some(failed)) check();
  }).observe({ type: "resource" });

  // Material must not swap in a page of another build. When it cannot parse a page, it goes there
  // in the ordinary way, but the browser loads nothing for an address that has a hash.
  const { parseFromString } = DOMParser.prototype;
  DOMParser.prototype.parseFromString = function (...text) {
    const page = parseFromString.apply(this, text);
    if ((stampOf(page)?.content ?? build) === build) return page;
    if (location.href.includes("#")) setTimeout(() => location.reload());
    check(); // For a reader who chooses to stay, with code that could not be saved.
    throw new Error("This page is of another build.");
  };
}
