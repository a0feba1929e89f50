"""Drives the site through Selenium, which waits for nothing unless it is told to."""

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.driver import ORACLES

PATIENCE = 180
# The browser itself decodes its screenshot.
COLOURS = """async (png, points) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const at = (point) => point.map((it) => it * devicePixelRatio);
  return points.map((point) => [...canvas.getImageData(...at(point), 1, 1).data.slice(0, 3)]);
}"""


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        driver.set_window_size(1300, 1000)
        driver.set_script_timeout(PATIENCE)

    def run(self, function, *arguments):
        """Call a JavaScript function in the page, and wait for what it promises."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"waited in vain for {what}")

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def reach(self, selector):
        element = self.find(selector)
        self.run("it => it.scrollIntoView({ block: 'center' })", element)
        return element

    def click(self, selector):
        """With the mouse, on whatever is uppermost there."""
        ActionChains(self.driver, duration=0).click(self.find(selector)).perform()

    def open(self, path):
        self.driver.get(self.url + path)

    def open_board(self, game):
        self.open(f"play/{game}/")
        self.run("board => board.ready", self.find("game-board:defined"))
        self.reach(".board-stage")
        self.until(lambda: self.state["legalMoves"], "the first position")

    @property
    def state(self):
        return self.run("board => board.state", self.find("game-board"))

    def wait_for_reply(self, game):
        """Wait until both sides have moved, check the position, and return the first move."""
        self.until(lambda: len(self.state["moves"]) == 2, "a move and its reply")
        state = self.state
        assert state["position"] == ORACLES[game](state["start"], state["moves"])[0]
        assert self.texts("[role=alert]") == []
        return state["moves"][0]

    def texts(self, selector):
        script = "it => [...document.querySelectorAll(it)].map((each) => each.textContent.trim())"
        return self.run(script, selector)

    def boxes(self, selector):
        script = """it => [...document.querySelectorAll(it)]
          .map((each) => each.getBoundingClientRect().toJSON())"""
        return self.run(script, selector)

    def colours(self, points):
        """What is on the screen at each of these points."""
        return self.run(COLOURS, self.driver.get_screenshot_as_base64(), points)
