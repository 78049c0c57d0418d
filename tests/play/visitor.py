"""Somebody playing the page, through only what is on the screen."""

import csv
import io

from playwright.sync_api import expect

from levels.geometry import open_cells

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",
}
DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
# Taps come a second apart by the page's reckoning, or `tapGap` milliseconds, however busy the machine is.
UNHURRIED = """{
  let time = 0;
  window.taps = 0;
  addEventListener("click", (event) => {
    Object.defineProperty(event, "timeStamp", { value: (time += window.tapGap ?? 1000) });
    window.taps += event.isTrusted && !event.target.matches("input");
  }, true);
}"""
MIDDLE_OF = """selector => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2, window.taps];
}"""


class Visitor:
    def __init__(self, page, levels):
        self.page, self.levels = page, levels

    def open(self, address):
        self.page.goto(address)
        return self.loaded()

    def reload(self):
        self.page.reload()
        return self.loaded()

    def loaded(self):
        self.page.wait_for_selector("body[data-screen]", state="attached")
        return self

    def in_another_tab(self):
        other = Visitor(self.page.context.new_page(), self.levels).open(self.page.url)
        other.level = self.level
        return other

    def start(self, number=1):
        self.level = self.levels[number - 1]
        self.page.click(f"#tiles a[href='#{number}']")
        if self.page.is_visible("#rules-dialog"):
            self.press("Got it")
        return self

    def leave(self):
        self.page.click("#play header a")
        expect(self.page.locator("#tiles")).to_be_visible()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose(self, name):
        """Something from the menu."""
        self.press("Menu")
        self.page.locator("#menu-dialog").get_by_text(name, exact=True).click()
        if self.page.is_visible("#menu-dialog"):
            self.press("Close")

    def cell(self, cell):
        return self.page.locator(f"#board-{cell}")

    def tap(self, selector):
        """By position, since Playwright's own taps wait several frames for things to stop moving."""
        x, y, taps = self.page.evaluate(MIDDLE_OF, selector)
        self._touch(x, y, taps)

    def _touch(self, x, y, taps):
        # A touch is acknowledged before the browser has made a click of it, so the click is waited for.
        self.page.touchscreen.tap(x, y)
        assert any(self.page.evaluate("window.taps") > taps for _ in range(1000)), "the tap made no click"

    def double_tap(self, selector):
        x, y, taps = self.page.evaluate(MIDDLE_OF, selector)
        self._touch(x, y, taps)
        self.page.evaluate("window.tapGap = 150")
        self.page.mouse.click(x + 3, y - 2)
        self.page.evaluate("delete window.tapGap")

    def write(self, cell, *digits):
        for selector in (f"#board-{cell}", *(f".key[data-digit='{digit}']" for digit in digits)):
            self.tap(selector)

    def pinch(self, *spreads):
        """Two fingers on the board, this many pixels either side of its middle."""
        browser = self.page.context.new_cdp_session(self.page)
        for step, spread in enumerate(spreads):
            fingers = [{"x": 180 + side * spread, "y": 200, "id": side + 1} for side in (-1, 1)]
            kind = "touchMove" if step else "touchStart"
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_solution(self):
        """By keyboard, on a square whose first cell is selected."""
        for cell, digit in enumerate(self.level.solution, 1):
            self.keys(str(digit), "ArrowRight", *["ArrowDown"] * (cell % self.level.columns == 0))

    def cells(self, selector):
        return self.page.eval_on_selector_all(
            f"#board {selector}", "nodes => nodes.map(n => +n.closest('.open').dataset.cell)"
        )

    def _texts(self, part):
        texts = self.page.locator(f"#board .open {part}").all_text_contents()
        found = dict(zip(open_cells(self.level), texts, strict=True))
        return [found.get(cell, "") for cell in range(self.level.rows * self.level.columns)]

    @property
    def entries(self):
        return [int(text or 0) for text in self._texts(".digit")]

    @property
    def marks(self):
        return self._texts(".marks")

    @property
    def empty(self):
        entries = self.entries
        return [cell for cell in open_cells(self.level) if not entries[cell]]

    @property
    def won(self):
        return self.page.is_visible("#won")

    def export(self, player=None):
        if not self.page.is_visible("#tiles"):
            self.leave()
        self.press("Export times")
        if player:
            self.page.fill("#player", player)
        with self.page.expect_download() as download:
            self.press("Download CSV")
        self.press("Close")
        return list(csv.reader(io.StringIO(download.value.path().read_bytes().decode(), newline="")))
