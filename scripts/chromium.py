"""Prints the path of a Chromium that starts, downloading Playwright's own if the machine has none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import BrowserType, Error, sync_playwright

USUAL_NAMES = (
    "chromium-headless-shell",  # First, since it opens a page with half the work.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
DOWNLOAD_SECONDS = 300


def first_working(chromium: BrowserType, *names: str) -> str | None:
    for path in filter(None, map(shutil.which, names)):
        with suppress(Error):
            chromium.launch(executable_path=path).close()
            return path
    return None


def find_or_download(chromium: BrowserType) -> str | None:
    if chosen := os.environ.get("GRIMUAR_CHROMIUM"):
        return first_working(chromium, chosen)
    if found := first_working(chromium, *USUAL_NAMES, chromium.executable_path):
        return found
    print("Downloading Chromium for the browser tests...", file=sys.stderr)
    with suppress(subprocess.TimeoutExpired):
        download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(download, stdout=sys.stderr, timeout=DOWNLOAD_SECONDS, check=False)
    return first_working(chromium, chromium.executable_path)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = find_or_download(playwright.chromium)
    if browser is None:
        sys.exit(1)
    print(browser)
