"""Firefox and WebKit, driven by Selenium. Each driver is given by its path, so Selenium never looks for one."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.server import running


def installed(program):
    path = shutil.which(program)
    assert path, f"{program} is not on the PATH."
    return path


@contextmanager
def firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("--headless")
    # With no names and no proxy, it makes no calls of its own.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"), env=env)) as driver:
        yield driver


@contextmanager
def webkit(env):
    with screen() as display:
        service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=env | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def screen():
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number when it is ready."""
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch, tmp_path):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("no_proxy", "*")
    env = os.environ | {"HOME": str(tmp_path), "LANGUAGE": "en", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with request.param(env) as driver:
        driver.set_window_size(500, 900)
        yield driver


@pytest.fixture(scope="package")
def server():
    with running() as shared:
        yield shared
