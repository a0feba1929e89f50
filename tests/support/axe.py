"""Asks axe-core what is wrong with a page, or with those of its parts that show something new."""

from tests.support.driver import ROOT

SOURCE = ROOT / "node_modules/axe-core/axe.min.js"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
IS_DARK = "getComputedStyle(document.body).backgroundColor.match(/[0-9]+/)[0] < 128"

# Returns the kinds of element in view that are not `known`, and leaves the parts of the page that
# have none in `self.familiar`. A kind is a tag with its classes and role, and what it is set in.
# Highlighted code has dozens of classes for a few colours, so it goes by its colour.
FIND_NEW_KINDS = """([known, onlyScrolling]) => {
  const PARTS = `.md-header, .md-sidebar, .md-footer, article > *, .doc-children > *,
    game-board > *, .board-stage`;
  const SETTINGS = "header, nav, footer, dialog, details, .admonition, [data-game]";
  const kindOf = (it) => {
    if (it.matches("pre span")) return getComputedStyle(it).color;
    const setting = it.closest(SETTINGS);
    return [setting?.localName, setting?.classList[0], it.localName, it.classList, it.role].join();
  };
  const scrolls = (it) => /auto|scroll/.test(getComputedStyle(it).overflow)
    && (it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight);
  const kinds = new Set(known);
  const fresh = [];
  for (const it of document.body.querySelectorAll("*")) {
    const kind = onlyScrolling ? `scrolling ${kindOf(it)}` : kindOf(it);
    if (kinds.has(kind) || !it.checkVisibility({ visibilityProperty: true })) continue;
    if (onlyScrolling && !scrolls(it)) continue;
    kinds.add(kind);
    fresh.push(it);
  }
  const parts = [...document.querySelectorAll(PARTS)];
  self.familiar = parts.filter((part) => !fresh.some((it) => part.contains(it)));
  return [...kinds].slice(known.length);
}"""

RUN = """async (rules) => {
  const options = { resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
  const { violations } = await axe.run({ exclude: self.familiar ?? [] }, options);
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`));
}"""


class Axe:
    """Finds serious and critical faults. Unless `everywhere`, it looks at each kind once."""

    def __init__(self, everywhere):
        self.everywhere = everywhere
        self._kinds = []

    def faults(self, page):
        """Under every default rule, then under those about colour in the other scheme."""
        if not self._has_work(page, only_scrolling=False):
            return []
        faults = _run(page)
        was_dark = page.evaluate(IS_DARK)
        other = "light" if was_dark else "dark"
        page.emulate_media(color_scheme=other)
        page.wait_for_function(f"({IS_DARK}) !== {str(was_dark).lower()}")
        return faults + [f"{other}, {fault}" for fault in _run(page, COLOUR_RULES)]

    def scrolling_faults(self, page):
        """Whatever scrolls must be within the keyboard's reach."""
        if not self._has_work(page, only_scrolling=True):
            return []
        return _run(page, ["scrollable-region-focusable"])

    def _has_work(self, page, only_scrolling):
        if self.everywhere:
            return True
        new = page.evaluate(FIND_NEW_KINDS, [self._kinds, only_scrolling])
        self._kinds += new
        return bool(new)


def _run(page, rules=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text(encoding="utf-8"))
    return page.evaluate(RUN, rules)
