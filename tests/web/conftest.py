import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from compend.cli.main import run


@contextmanager
def _serving(*arguments, **environment):
    """The real command on a free port: the link that it prints, and its process."""
    pytest.importorskip("fastapi_offline", reason="needs the 'web' extra")
    command = [sys.executable, "-m", "compend", "serve", "--port=0", "--jobs=1", *arguments]
    inherited = {key: value for key, value in os.environ.items() if key != "COMPEND_TOKEN"}
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        env=inherited | environment,
        start_new_session=True,
    ) as process:
        try:
            line = process.stderr.readline()
            link = re.search(r"http://\S+", line)
            assert link, line + process.stderr.read()
            yield link[0], process
        finally:
            process.terminate()
            process.communicate(timeout=30)


@pytest.fixture(scope="session")
def serving():
    return _serving


@pytest.fixture(scope="session")
def url():
    with _serving("--jobs", "2") as (link, _):
        yield link


@pytest.fixture(scope="session")
def connect():
    httpx = pytest.importorskip("httpx")
    return lambda url: httpx.Client(base_url=url, timeout=120, trust_env=False)


@pytest.fixture
def client(url, connect):
    with connect(url) as client:
        yield client


@pytest.fixture(scope="session")
def fixtures():
    return Path(__file__).parents[1] / "readers" / "fixtures"


@pytest.fixture
def command(capsys):
    """What `compend summarize` prints."""

    def printed(*arguments):
        capsys.readouterr()
        assert run(["summarize", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    return printed


# For one module at a time: Playwright keeps an event loop running, which other tests mind.
@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("needs chromium on PATH")
    playwright.expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A tab that fails the test if a script breaks, opens an alert or leaves this machine."""
    faults = []

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "blob:", "data:")):
            faults.append(request.url)

    with browser.new_context(viewport={"width": 1300, "height": 800}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda note: "Security Policy" in note.text and faults.append(note.text))
        page.on("request", check_request)
        yield page
    assert not faults
