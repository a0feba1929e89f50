"""Lets a test skip ahead in one page's time.

Playwright's own clock would stay in the profile, where it hides paint times from later tests.
"""

SCRIPT = """(() => {
  const [set, clear] = [setTimeout, clearTimeout];
  const now = performance.now.bind(performance);
  const timers = new Map();
  let ahead = 0;
  performance.now = () => now() + ahead;
  self.clearTimeout = (id) => {
    timers.delete(id);
    clear(id);
  };
  self.setTimeout = (callback, ms = 0, ...rest) => {
    const run = () => timers.delete(id) && callback(...rest);
    const id = set(run, ms);
    timers.set(id, { run, due: performance.now() + ms });
    return id;
  };
  self.skipAhead = (ms) => {
    ahead += ms;
    for (const { run, due } of [...timers.values()]) if (due <= performance.now()) run();
  };
})()"""


class Clock:
    """Make it before the page opens."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(SCRIPT)

    def skip(self, seconds):
        """Move `performance.now()` on, and run the timeouts that are then due."""
        self.page.evaluate("(ms) => skipAhead(ms)", seconds * 1000)
