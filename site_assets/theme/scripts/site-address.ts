// <site-address>: a note that puts the site's address into the commands beside it, then hides.

const PLACEHOLDER = "THIS_SITE";

/** The home page's address with no last slash, and nothing in it that a shell would act on. */
function address(): string {
  const home = new URL("..", import.meta.url);
  const path = home.pathname
    .slice(0, -1)
    .replace(/[!$&'()*,;^|[\]]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return home.origin + path;
}

class SiteAddress extends HTMLElement {
  connectedCallback(): void {
    const commands = this.closest(".tabbed-block")?.querySelector("pre code");
    if (!commands) return;
    const texts = document.createTreeWalker(commands, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      text.nodeValue = (text.nodeValue ?? "").replace(PLACEHOLDER, address);
    }
    this.hidden = true;
  }
}

customElements.define("site-address", SiteAddress);
