"""An installed copy, far from any checkout, serves whole pages.

The new environment borrows its dependencies from this one, so the test needs no network.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.server import ROOT, instance

SOURCES = ("campaign", "grimuar", "rules", "scripts", "sheets", "static", "templates")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def as_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    run("git", *author, "commit", "--message", "Test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture
def source(tmp_path):
    """What a fresh clone holds: no compiled translation."""
    source = tmp_path / "source"
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("*.mo", "__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, source)
    return source


def install(package, venv):
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=venv.parent)
    site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": venv}))
    (site_packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(venv / "bin/python", "-m", "pip", "install", *offline, package, cwd=venv)


def test_no_django_htmx_is_allowed_that_keeps_htmx_under_another_name():
    needed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    assert "1.27" not in next(package.specifier for package in needed if package.name == "django-htmx")


@pytest.mark.parametrize("pack", [as_wheel, as_git_url])
def test_an_installed_copy_has_its_templates_static_files_and_russian(pack, source, tmp_path):
    venv = tmp_path / "venv"
    install(pack(source), venv)
    shutil.rmtree(source)

    with instance(PYTHONPATH="") as server:
        server.command = [venv / "bin/grimuar"]
        visitor = server.start().visitor()
        page = visitor.get("/accounts/login/", headers={"Accept-Language": "ru"})
        assets = re.findall(r'"(/static/[^"#]+)', page.text)

        assert "Листы персонажей" in page.text
        assert {Path(asset).suffix for asset in assets} >= {".css", ".js"}
        assert {visitor.get(asset).status for asset in assets} == {200}
