"""Keeping text as text in a spreadsheet, in a way that reading takes back."""

import re

_SIGN = r"[=+\-@＝＋－＠]"
# Digits that a spreadsheet would rewrite, such as 1/2 or 007.
_FIGURES = r"(?![1-9][0-9]{0,8}\Z)[0-9][-+0-9 .,/:%eE]*+\Z"
# A cell's start, and wherever one would start if the file were opened with another separator.
_RISKS = rf"""(\A|[,;\t\r\n]"*+)(?='*+{_SIGN})|\A(?='*+{_FIGURES})"""
_UNGUARDED = re.compile(_RISKS)
_GUARDED = re.compile(rf"(?:{_RISKS})'")


def guarded(text: str) -> str:
    """With an apostrophe before it, a formula is shown and not run. One that has some already gets one more."""
    return _UNGUARDED.sub(r"\1'", text)


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell) if "'" in cell else cell
