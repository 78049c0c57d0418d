import shutil

import pytest
from playwright.sync_api import sync_playwright

from levelsmith.page import render_page
from scripts.hint_players import hint_rule
from tests.peers import needs
from tests.play.visitor import PHONE, Visitor

QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="package")
def ask():
    needs(shutil.which("node"), "the page's hint rule runs in Node")
    with hint_rule() as rule:
        yield rule


@pytest.fixture(scope="package")
def chromium():
    found = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    path = needs(found, "the page is tested in Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)


@pytest.fixture(scope="package")
def new_tab(chromium):
    """Opens a tab, and gives it with the list of its errors and its uses of the network."""

    def open_tab(**device):
        page, faults = chromium.new_context(**PHONE | device).new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        return page, faults

    return open_tab


@pytest.fixture(scope="package")
def shared_tab(new_tab):
    """A new tab takes longer than most tests do."""
    return new_tab()


@pytest.fixture
def visit(new_tab, shared_tab, tmp_path):
    """Open some levels on a phone. `prepare` and a `device` get a tab of their own."""
    tabs = []

    def open_page(*levels, title="Playtest", prepare=None, **device):
        path = tmp_path / f"play-{len(tabs)}.html"
        path.write_text(render_page(levels, title), encoding="utf-8")
        tabs.append(new_tab(**device) if prepare or device else shared_tab)
        page, _ = tabs[-1]
        if prepare:
            prepare(page)
        page.goto(path.as_uri())
        return Visitor(page, levels)

    yield open_page
    found = [fault for _, faults in tabs for fault in faults]
    for page, faults in tabs:
        faults.clear()
        if page is shared_tab[0]:
            # The page saves as it is left, so the saves are cleared from another.
            (blank := tmp_path / "blank.html").write_text("<script>localStorage.clear()</script>")
            page.goto(blank.as_uri())
        else:
            page.context.close()
    assert not found
