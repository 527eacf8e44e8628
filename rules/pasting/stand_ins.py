"""Signs that the sheet as text writes for what a post would lose or its reader mistake, and the way back from them."""

import re

# It looks like a space, but is not collapsed, stripped or split at.
BLANK = "\N{BRAILLE PATTERN BLANK}"
PLAIN_BRACKETS = str.maketrans("［］", "[]")
TAGS = "b|i|u|color|size|font|center|left|right|align|quote|code|pre|list|ul|ol|li|table|td|th|img|url|link|head|h[1-6]"
RULER = re.compile(r"[-=_*~—–─━═|:+ ]*|```\w*")

_BRACKETED = re.compile(rf"\[(?!/?(?:{TAGS})[]=])([^][]*)\]", re.IGNORECASE)
_SEPARATOR = re.compile(" ([-—–·]) ")
_SPACE = re.compile(r"\s+")
_PILCROWS = re.compile(" (¶+) ")


def in_name(name: str) -> str:
    """A dash or a dot between spaces would end the name."""
    return _SEPARATOR.sub(rf"{BLANK}\1{BLANK}", name)


def in_description(text: str) -> str:
    """An entry has one line."""
    return _SPACE.sub(lambda space: f" {'¶' * count} " if (count := space[0].count("\n")) else " ", text)


def in_prose(text: str) -> str:
    """A blank line or a ruler would end the notes, and an indent would be lost."""
    lines = []
    for line in text.split("\n"):
        indent = max(len(line) - len(line.lstrip(" ")), bool(RULER.fullmatch(line)))
        lines.append(BLANK * indent + line.strip())
    return "\n".join(lines)


def with_wide_brackets(text: str) -> str:
    """Not around a forum's own tags, which one that narrows wide letters would then obey."""
    return _BRACKETED.sub(r"［\1］", text)


def restored(text: str) -> str:
    """A name or a description as it was."""
    return _PILCROWS.sub(lambda breaks: "\n" * len(breaks[1]), text).replace(BLANK, " ")


def restored_prose(line: str) -> str:
    line = line.replace(BLANK, " ")
    return line.strip() if RULER.fullmatch(line) else line
