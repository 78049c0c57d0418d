import shutil

import pytest

from scripts.hint_players import hint_rule
from tests.peers import needs

QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="package")
def ask():
    needs(shutil.which("node"), "the page's hint rule runs in Node")
    with hint_rule() as rule:
        yield rule


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    found = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    path = needs(found, "the page is tested in Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)


@pytest.fixture
def visit(chromium, tmp_path):
    """Open some levels on a phone. The test fails if the page throws, logs an error or uses the network."""
    from levelsmith.page import render_page
    from tests.play.visitor import PHONE, Visitor

    faults = []

    def open_page(*levels, title="Playtest", before="", **device):
        path = tmp_path / "play.html"
        path.write_text(render_page(levels, title), encoding="utf-8")
        page = chromium.new_context(**PHONE | device).new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        page.add_init_script(before)
        page.goto(path.as_uri())
        return Visitor(page, levels)

    yield open_page
    for context in chromium.contexts:
        context.close()
    assert not faults
