"""Our own markup as a forum's. Whatever users typed comes out as text."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TYPE_CHECKING
from urllib.parse import quote

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.log import wording
from rules.pasting.stand_ins import with_wide_brackets

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# Stands on both sides of bold text while the rest is stripped and escaped.
STRONG = "\x02"
BOLD = re.compile(r"<(b|h\d)(?: [^>]*)?>(.*?)(</\1>)", re.DOTALL)
MARKED = re.compile(f"{STRONG} ?(.*?) ?{STRONG}")
# Stands on both sides of the number of a link's address, which must not be escaped as text is.
ADDRESS = "\x03"
ANCHOR = re.compile(r'<a href="((?:https?|mailto):[^"]*)"[^>]*>(.*?)</a>', re.DOTALL | re.IGNORECASE)
NUMBERED = re.compile(f"{ADDRESS}([0-9]+){ADDRESS}")
MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]")
LIST_NUMBER = re.compile(r"^\d+(?=[.)](?: |$))")

# What a spell or a find does in general, which the sheet says too, and the label of a fold.
ASIDE = re.compile(r'<p class="description">.*?</p>|<summary>.*?</summary>', re.DOTALL)


def in_one_line(lines: Iterable[str], *, is_prose: bool = False) -> str:
    """An entry's paragraphs as clauses, so that no kind of event needs a second wording.

    In prose, a line such as a heading is a sentence if the next begins with a capital.
    """
    parts = []
    for line, following in pairwise([*lines, ""]):
        is_closed = not following or line.endswith((".", "!", "?", ":", ";", "…", ","))
        stop = "." if is_prose and following[:1].isupper() else ";"
        parts.append(line if is_closed else line + stop)
    return " ".join(parts)


def without_brackets(line: str) -> str:
    """BBCode has no portable escape. Plain text is pasted into the same forums, so it gets this too."""
    return line.replace("[", "(").replace("]", ")")


def with_backslashes(line: str) -> str:
    return LIST_NUMBER.sub(r"\g<0>\\", MARKDOWN_SIGNS.sub(r"\\\g<0>", line))


def inert(url: str) -> str:
    """With no sign that closes a tag or a link. A forum turns "--", which every non-Latin domain has, into a dash."""
    return quote(url, safe="%/:?#@!$&+,;=").replace("--", "-%2D")


@dataclass(frozen=True)
class Block:
    """A paragraph of a post, or with `is_line` one line of a paragraph.

    `is_exact` lines hold no user's text, and must reach the reader as they are. One that `is_read_back` keeps
    its square brackets, in some shape.
    """

    markup: str
    link: str = ""
    number: int = 0
    is_exact: bool = False
    picture: str = ""
    is_line: bool = False
    is_read_back: bool = False


@dataclass(frozen=True)
class Format:
    label: StrOrPromise
    bold: str
    link: str
    escape: Callable[[str], str] = without_brackets
    line_break: str = "\n"
    exact: str = "{}"
    address: str = "{}"
    picture: str = "{}"

    def write(self, blocks: Iterable[Block]) -> str:
        runs = groupby(blocks, lambda block: block.is_line)
        parts = ((self.line_break if are_lines else "\n\n", map(self._paragraph, run)) for are_lines, run in runs)
        return "\n\n".join(filter(None, (between.join(filter(None, texts)) for between, texts in parts)))

    def _paragraph(self, block: Block) -> str:
        if block.is_exact:
            return self.exact.format(wording.plain_text(block.markup))
        addresses: list[str] = []

        def set_aside(anchor: re.Match[str]) -> str:
            addresses.append(self.address.format(inert(html.unescape(anchor[1]))))
            mark = f"{ADDRESS}{len(addresses) - 1}{ADDRESS}"
            return mark if anchor[1] == anchor[2] else f"{anchor[2]} ({mark})"

        markup = ANCHOR.sub(set_aside, block.markup.replace(STRONG, "").replace(ADDRESS, ""))
        if block.is_line:
            markup = ASIDE.sub("", markup)
        if block.is_read_back and self.escape is without_brackets:
            markup = with_wide_brackets(markup)
        marked = BOLD.sub(rf"{STRONG}\2{STRONG}\3", markup)
        lines = [self._line(line) for line in wording.plain_text(marked).splitlines()]
        lines = [NUMBERED.sub(lambda mark: addresses[int(mark[1])], line) for line in lines]
        if block.picture:
            lines.append(self.picture.format(block.picture.replace("--", "-%2D")))
        if block.link:
            url = block.link.replace("--", "-%2D")
            label = gettext("#%(number)s") if block.is_line else gettext("Entry #%(number)s")
            lines.append(self.link.format(url=url, label=label % {"number": block.number}))
        return in_one_line(lines) if block.is_line else self.line_break.join(lines)

    def _line(self, line: str) -> str:
        text = self.escape(line).replace("@", "@\N{ZERO WIDTH SPACE}")  # so that nobody is pinged
        return MARKED.sub(lambda bold: bold[1] and self.bold.format(bold[1]), text).replace(STRONG, "")


FORMATS = {
    "plain": Format(_("Plain text"), "{}", "{label}: {url}"),
    "dm": Format(
        "dm.am", "[b]{}[/b]", "{label}: [link]{url}[/link]", address="[link]{}[/link]", picture="[img]{}[/img]"
    ),
    "bbcode": Format(
        "BBCode", "[b]{}[/b]", "[url={url}]{label}[/url]", address="[url]{}[/url]", picture="[img]{}[/img]"
    ),
    "markdown": Format(
        "Markdown", "**{}**", "[{label}]({url})", with_backslashes, "  \n", "```\n{}\n```", "<{}>", "![]({})"
    ),
}
