"""A post as lines of plain text, with its BBCode and Markdown taken off."""

import re
import unicodedata
from dataclasses import dataclass

from rules.errors import BadInput
from rules.errors import gettext_noop as _
from rules.pasting.stand_ins import PLAIN_BRACKETS, RULER, TAGS, restored_prose

MOST_CHARACTERS = 50_000
MOST_LINES = 1_000

INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\ufe0f\xad"))
BBCODE = [
    (re.compile(rf"(?<!\\){pattern}", re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\[url=([^][\n]{1,500})\]([^][\n]{0,500})\[/url\]", r"\2 (\1)"),
        (r"\[(?:spoiler|cut|hide)=\"?([^][\n\"]{1,100})\"?\]", r"\n\1\n"),
        (r"\[(?:\*|li)\]", "\n- "),
        (r"\[/t[dh]\]\s{0,20}(?=\[t[dh]\])", " | "),
        (r"\[(?:/tr|br|hr)\]", "\n"),
        (r"\[/?(?:s|strike)\]", "~~"),
        (rf"\[/?(?:{TAGS}|tr|spoiler|cut|hide|\*)(?:=[^][\n]{{0,100}})?\]", ""),
    )
]
ESCAPED = re.compile(r"\\([!-/:-@[-`{-~])")
# An escaped sign waits in a private plane of Unicode while the markup around it is taken off.
PRIVATE = 0xF0000
FROM_PRIVATE = {PRIVATE + code: code for code in range(128)}
EMPHASES = [
    re.compile(rf"(?<![\w{sign}])({sign}{{{count}}})(?![\s,;|])([^{sign}]{{1,200}})(?<!\s)\1{after}")
    for sign, count, after in ((r"\*", 2, ""), (r"\*", 1, r"(?![\w*])"), ("_", "1,2", r"(?!\w)"), ("`", 1, ""))
]
LEADER = re.compile(r"^(?:> ?)*(?:#{1,6} )?")


@dataclass(frozen=True)
class Line:
    """`prose` keeps the Markdown that its author typed, since notes are written in it."""

    number: int
    text: str
    prose: str
    follows_gap: bool

    @property
    def is_struck_out(self) -> bool:
        return self.text.count("~~") > 1


def fold(text: str) -> str:
    return " ".join(text.casefold().replace("ё", "е").split())


def lines_of(post: str) -> list[Line]:
    """Those that hold something. A blank line or a ruler is a gap."""
    if len(post) > MOST_CHARACTERS:
        raise BadInput(_("The limit of characters in a pasted sheet is %(limit)s."), limit=MOST_CHARACTERS)
    post = unicodedata.normalize("NFC", post).translate(INVISIBLE).strip()
    is_markdown = post.startswith(("**", "#"))
    for pattern, replacement in BBCODE:
        post = pattern.sub(replacement, post)
    lines: list[Line] = []
    follows_gap = False
    for written in post.translate(PLAIN_BRACKETS).splitlines():
        spaced = " ".join(written.split())
        if RULER.fullmatch(spaced) or not (text := _without_markdown(spaced)):
            follows_gap = True
            continue
        prose = restored_prose(ESCAPED.sub(r"\1", spaced) if is_markdown else spaced)
        lines.append(Line(len(lines), text, prose, follows_gap))
        follows_gap = False
    if len(lines) > MOST_LINES:
        raise BadInput(_("The limit of lines in a pasted sheet is %(limit)s."), limit=MOST_LINES)
    return lines


def _without_markdown(line: str) -> str:
    line = LEADER.sub("", ESCAPED.sub(lambda sign: chr(PRIVATE + ord(sign[1])), line))
    for emphasis in EMPHASES:
        line = emphasis.sub(r"\2", line)
    return line.strip("| ").translate(FROM_PRIVATE)
