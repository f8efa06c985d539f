"""Take docs/images/page.png. Needs the 'web' extra, Playwright, and chromium on PATH."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "page.png"


def photograph(url: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.goto(url)
        page.get_by_role("button", name="Try the example").click()
        page.locator(".summary > li:has(.supporter) .sentence").first.click()
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    command = [sys.executable, "-m", "compend", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            photograph(re.search(r"http://\S+", server.stderr.readline())[0])
        finally:
            server.terminate()
