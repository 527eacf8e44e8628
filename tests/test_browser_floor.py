"""Styles, scripts and markup keep to what Safari 16.0, Chrome 108 and Firefox 121 understand."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TOO_NEW = {
    "static/css/*.css": [
        r"\b(light-dark|color-mix|round|mod|sin|cos|anchor)\(",
        r"\(from ",
        r"\b(field-sizing|text-wrap|transition-behavior|interpolate-size|scrollbar-gutter|content-visibility):",
        r"@(starting-style|scope|property)\b",
        r":(popover-open|user-invalid|user-valid|open|details-content)\b",
        r"text-decoration: [\w-]+ [^}]",  # more than the line alone
        r"\dr?lh\b",
        r"@media[^{]*[<>]",
        r"&|^\s*[>+~] ",  # nesting
        r"^(?!.*-webkit-).*[ {](hyphens|user-select|backdrop-filter):",
    ],
    "static/js/*.js": [
        r"\(\?<[=!]",
        r"\b(AbortSignal\.any|(Object|Map)\.groupBy|Promise\.(withResolvers|try)|URL\.(canParse|parse)|Array\.fromAsync)\b",
        r"\.((show|hide|toggle)Popover|checkVisibility|startViewTransition|moveBefore|requestClose|union|intersection)\(",
        r"\b(requestIdleCallback|CloseWatcher|scrollend|popover-open)\b",
    ],
    "templates/**/*.html": [r"\s(popover|popovertarget|closedby|commandfor)\b", r"<search\b|importmap"],
}


@pytest.mark.parametrize("files", TOO_NEW)
def test_nothing_is_newer_than_the_oldest_browsers(files):
    paths = sorted(ROOT.glob(files))
    found = [
        f"{path.name}: {line.strip()}"
        for path in paths
        for line in re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL).splitlines()
        if any(re.search(feature, line) for feature in TOO_NEW[files])
    ]
    assert paths
    assert found == []
