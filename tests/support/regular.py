"""A visitor who keeps one page from test to test, so that Python need not start again."""

import re

from tests.support.driver import Visitor

# A lesson's workers live while any board uses them. A closed shadow root hides one such board
# for each lesson from the tests, and the rest of the body is swapped as instant navigation does.
SWAP = """([body, lessons]) => {
  self.keepers ??= document.head.appendChild(document.createElement("div"))
    .attachShadow({ mode: "closed" });
  for (const lesson of lessons.filter((each) => !keepers.getElementById(`keeper-${each}`))) {
    const attributes = `id="keeper-${lesson}" game="chess" lesson="${lesson}" opponent="none"`;
    keepers.append(document.createRange().createContextualFragment(`<game-board ${attributes}>`));
  }
  document.body.replaceChildren();
  localStorage.clear();
  getSelection().removeAllRanges();
  scrollTo(0, 0);
  document.body.innerHTML = body;
}"""


class Regular(Visitor):
    def open_html(self, body):
        if self.page.url != self.url + "own.html":
            super().open_html("")
        self.serve_html(body)  # For a test that reloads.
        self.page.evaluate(SWAP, [body, sorted(set(re.findall(r'lesson="(\d+)"', body)))])
        return self.board()

    def tidy(self, viewport):
        """Undo what a test may have done to the page."""
        self.page.evaluate("document.body.replaceChildren()")
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.emulate_media(reduced_motion="null", color_scheme="null", forced_colors="null")
        self.page.set_viewport_size(viewport)
        self.page.mouse.move(0, 0)
