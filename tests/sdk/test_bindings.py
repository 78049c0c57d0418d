"""Every SDK, as `levelsmith sdk` writes it, is built, runs its example, and answers as Python does."""

import functools
import http.server
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from levelsmith import Settings, generate
from tests.peers import needs
from tests.sdk.cases import RULES_FILE, cases, disagreements

pytestmark = pytest.mark.toolchain

HERE = Path(__file__).parent
STRICT = ["-std=c11", "-Wall", "-Wextra", "-Werror"]


def run(folder, program, *arguments, text=None, **environment):
    found = needs(shutil.which(str(program)), f"{program} is not installed")
    done = subprocess.run(
        [found, *map(str, arguments)],
        cwd=folder,
        input=text,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def written(language, folder):
    needs(language == "js" or shutil.which("wasm2c"), "wabt is not installed")
    run(".", sys.executable, "-m", "levelsmith", "sdk", language, "--out", folder, "--rules", RULES_FILE)
    return folder


@pytest.fixture(scope="module")
def first_id():
    return next(generate(Settings(size=6, max_moves=40), "7")).id


@pytest.fixture(scope="module")
def every_case():
    listed = list(cases())
    assert sum(case.line.startswith("generate") for case in listed) >= 2000
    return listed


@pytest.fixture(scope="module")
def agrees(every_case):
    def agrees(*command, **environment):
        lines = "".join(case.line + "\n" for case in every_case)
        assert not disagreements(every_case, run(*command, text=lines, **environment).split("\n")[:-1])

    return agrees


@pytest.fixture(scope="module")
def c(tmp_path_factory):
    """Built as its CMakeLists.txt has it, with the shared library that C# and Dart load."""
    folder = written("c", tmp_path_factory.mktemp("c"))
    run(folder, "cmake", "-B", "build", "-DBUILD_SHARED_LIBS=ON", f"-DCMAKE_C_FLAGS={' '.join(STRICT)}")
    run(folder, "cmake", "--build", "build")
    return folder


def test_node(tmp_path, first_id, agrees):
    assert run(written("js", tmp_path), "node", "example.mjs").startswith(first_id)
    agrees(tmp_path, "node", HERE / "relay.mjs", tmp_path / "levelsmith.mjs")


def test_chromium(tmp_path, first_id, every_case):
    from playwright.sync_api import sync_playwright

    shutil.copy(HERE / "answer.mjs", written("js", tmp_path))
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    relay = """async (lines) => {
        const core = await (await import("./levelsmith.mjs")).load(), { answer } = await import("./answer.mjs");
        return lines.map((line) => answer(core, line));
    }"""
    chromium = needs(shutil.which("chromium"), "chromium is not installed")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/example.html")
        page.get_by_text(first_id).wait_for()
        answers = page.evaluate(relay, [case.line for case in every_case])
        server.shutdown()
    assert not disagreements(every_case, answers)


def test_c(c, first_id, agrees):
    assert run(c, c / "build" / "example") == first_id + "\n"
    run(c, "gcc", *STRICT, "-I.", HERE / "relay.c", "-Lbuild", "-llevelsmith", "-o", "relay")
    agrees(c, c / "relay", LD_LIBRARY_PATH="build")


def test_c_under_the_sanitisers(c, agrees):
    sanitisers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    run(c, "gcc", *STRICT, *sanitisers, "-I.", HERE / "relay.c", "levelsmith.c", "-lm", "-o", "sanitised")
    agrees(c, c / "sanitised")


def test_c_on_aarch64(c, agrees):
    sources = ["-I.", HERE / "relay.c", "levelsmith.c", "-lm"]
    run(c, "aarch64-linux-gnu-gcc", *STRICT, "-O1", "-static", *sources, "-o", "aarch64")
    agrees(c, "qemu-aarch64", "aarch64")


def test_c_sharp(c, tmp_path, first_id, agrees):
    library = {"LD_LIBRARY_PATH": str(c / "build")}
    written("unity", tmp_path)
    for name, source in (("Example.exe", "Example.cs"), ("Relay.exe", HERE / "Relay.cs")):
        run(tmp_path, "mcs", "-warnaserror", "-warn:4", f"-out:{name}", source, "Levelsmith.cs", "Data.cs")
    assert first_id in run(tmp_path, "mono", "Example.exe", **library)
    agrees(tmp_path, "mono", "Relay.exe", **library)


def test_dart(c, tmp_path, first_id, agrees):
    library = c / "build" / "liblevelsmith.so"
    shutil.copy(HERE / "relay.dart", written("dart", tmp_path))
    run(tmp_path, "dart", "--suppress-analytics", "analyze", "--fatal-infos")
    assert run(tmp_path, "dart", "example.dart", library).startswith(first_id)
    agrees(tmp_path, "dart", "relay.dart", library)
