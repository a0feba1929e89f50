"""Drives the dialogs that take games into a board and out of it."""

from pathlib import Path

from playwright.sync_api import expect

# Playwright cannot drag from the desktop.
DROP = """(element, [name, text, times]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text.repeat(times)], name));
    element.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
}"""


class Dialog:
    """The open dialog of a board, after a press on `button` if one is named."""

    def __init__(self, board, button=None):
        if button:
            board.element.locator("game-exchange").get_by_role("button", name=button).click()
        self.page = board.page
        self.element = board.element.get_by_role("dialog")
        self.alert = self.element.get_by_role("alert")
        self.text = self.element.locator("textarea")

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def choose(self, name):
        self.element.get_by_role("radio", name=name, exact=True).check()

    def square(self, name):
        return self.element.get_by_role("gridcell", name=f"{name},")

    def pick_file(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.button("Choose a file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def expect_closed(self):
        expect(self.element).to_have_count(0)


def import_text(board, text):
    dialog = Dialog(board, "Import")
    dialog.text.fill(text)
    dialog.button("Import text").click()
    return dialog


def drop(board, name, text, times=1):
    board.element.evaluate(DROP, [name, text, times])
    return Dialog(board)


def downloaded(button):
    """Press a button, and return the name and the text of the file that it gives."""
    with button.page.expect_download() as download:
        button.click()
    return download.value.suggested_filename, Path(download.value.path()).read_text("utf-8")


def stored(page):
    return page.evaluate("({...localStorage})")


def expect_moves(board, moves):
    board.page.wait_for_function(
        "([{ state }, moves]) => state.moves.join(' ') === moves && state.legalMoves.length",
        arg=[board.element.element_handle(), moves],
    )
