"""Somebody making levels in the editor, through only what is on the screen."""

from tests.play.visitor import Visitor

SPOTS = """([cells, across, down]) => cells.map((cell) => {
  const { x, y, width, height } = document.getElementById(`board-${cell}`).getBoundingClientRect();
  return [x + width * across, y + height * down];
})"""


class Designer(Visitor):
    """One with a touch screen uses a finger on the board, and any other a mouse."""

    def __init__(self, page):
        super().__init__(page, ())

    def loaded(self):
        self.page.wait_for_selector("#play[aria-busy='false']")
        self.has_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        return self

    def in_another_tab(self):
        return Designer(self.page.context.new_page()).open(self.page.url)

    def tap_cell(self, *cells, at=(0.5, 0.5)):
        for x, y in self.page.evaluate(SPOTS, [cells, *at]):
            if self.has_touch:
                self._touch(x, y, self.page.evaluate("window.taps"))
            else:
                self.page.mouse.click(x, y)

    def drag(self, *cells):
        first, *rest = self.page.evaluate(SPOTS, [cells, 0.5, 0.5])
        if self.has_touch:
            browser = self.page.context.new_cdp_session(self.page)
            for kind, spots in [("Start", [first]), *(("Move", [spot]) for spot in rest), ("End", [])]:
                fingers = [{"x": x, "y": y} for x, y in spots]
                browser.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        else:
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for spot in rest:
                self.page.mouse.move(*spot)
            self.page.mouse.up()

    def type(self, clue):
        for digit in str(clue):
            if self.has_touch:
                self.tap(f"#digits [value='{digit}']")
            else:
                self.keys(digit)

    def pen(self, name):
        self.page.locator("#pens").get_by_role("button", name=name, exact=True).click()

    def pick(self, *labels):
        """Choices in the sheet that is open."""
        for label in labels:
            self.page.locator("dialog[open]").get_by_text(label, exact=True).click()

    def new_level(self, *choices, **sides):
        self.page.click("#show-levels")
        self.press("New level")
        self.pick(*choices)
        for name, side in sides.items():
            self.page.fill(f"[name='{name}']", str(side))
        self.press("Start")
        self.page.wait_for_selector("#board-dialog", state="hidden")

    def open_level(self, number):
        self.page.click("#show-levels")
        self.page.click(f".place[value='{number - 1}']")

    def fill(self, *choices):
        """Gives the reason, if it is refused."""
        self.press("Fill")
        self.pick(*choices)
        self.press("Fill them in")
        self.page.wait_for_selector(
            "#fill-dialog:not([open]), #fill-dialog #fill-start:enabled", state="attached"
        )
        refusal = self.page.inner_text("#fill-message") if self.page.is_visible("#fill-dialog") else ""
        self.keys("Escape")
        return refusal

    def save(self, folder):
        """Gives the file, and what the sheet said."""
        self.press("Save")
        self.page.wait_for_selector("#download:enabled")
        said = self.page.inner_text("#save-dialog")
        with self.page.expect_download() as download:
            self.page.click("#download")
        download.value.save_as(path := folder / "saved" / download.value.suggested_filename)
        return path, said

    @property
    def verdict(self):
        self.page.wait_for_selector("#play[aria-busy='false'] #verdict:not([data-mood=''])")
        return ": ".join(self.page.locator("#verdict > *").all_text_contents())

    @property
    def clues(self):
        """By the cell that they are written in."""
        pairs = "nodes => nodes.map(node => [+node.parentNode.dataset.cell, node.textContent])"
        found = {}
        for cell, text in self.page.eval_on_selector_all("#board .clue", pairs):
            found[cell] = f"{found.get(cell, '')} {text}".strip()
        return found

    @property
    def digits(self):
        texts = "nodes => nodes.map(node => +(node.querySelector('.digit')?.textContent ?? 0))"
        return tuple(self.page.eval_on_selector_all("#board .cell", texts))
