"""Users' Markdown as HTML, at a cost in proportion to the text. What would cost more shows as it was typed."""

import html
import re
import threading
from collections.abc import Iterator
from itertools import accumulate

import nh3
from django.core.cache import caches
from markdown_it import MarkdownIt
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaign import limits

# What any text may take, in the parser's steps and in characters of HTML, and what each of its characters adds.
ALLOWANCE = 2_000
STEPS_PER_CHARACTER = 2
GROWTH = 6
MOST_STEPS = 30_000
# The parser drops whatever lies this deep.
DEPTH = 20


class _TooCostly(Exception):
    pass


def _step(state: StateBlock | StateInline, *_where: object) -> bool:
    """A rule that matches nothing and is tried first. Tokens count too: one row of a table can make thousands."""
    state.env["steps"] -= 1
    if state.env["steps"] < len(state.tokens):
        raise _TooCostly
    return False


class _CountingInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:  # noqa: N802 - the library's name
        """The search for a closing bracket goes over what it has seen before without trying any rule."""
        _step(state)
        super().skipToken(state)


def _parser() -> MarkdownIt:
    parser = MarkdownIt()
    parser.inline = _CountingInline()
    parser.configure("commonmark", {"html": False, "breaks": True, "maxNesting": DEPTH})
    parser.block.ruler.before("table", "step", _step, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    parser.inline.ruler.before("text", "step", _step)
    return parser.enable(["strikethrough", "table"]).disable("image")


PARSER = _parser()


# Readers of one text wait for the first of them, and seldom for the reader of another.
_RENDERING = [threading.Lock() for _ in range(64)]


def as_html(text: str) -> str:
    """Safe HTML of at most `ALLOWANCE + GROWTH * len(text)` characters."""
    cache = caches["markdown"]
    with _RENDERING[hash(text) % len(_RENDERING)]:
        markup: str | None = cache.get(text)
        if markup is None:
            try:
                markup = _formatted(text)
            except _TooCostly:
                markup = as_typed(text)
            cache.set(text, markup)
    return markup


def as_typed(text: str) -> str:
    """Safe HTML that shows the text itself, line for line."""
    return "<p>{}</p>".format(html.escape(text, quote=False).replace("\n", "<br>"))


def _formatted(text: str) -> str:
    if len(text) > limits.NOTES:  # only an edited file has such a note
        raise _TooCostly
    room = ALLOWANCE + GROWTH * len(text)
    tokens = PARSER.parse(text, {"steps": min(ALLOWANCE + STEPS_PER_CHARACTER * len(text), MOST_STEPS)})
    parts = list(_flattened(tokens))
    # Tokens share a reference link's address, which the HTML would repeat for each of them.
    attributes = sum(len(str(value)) for part in parts for value in part.attrs.values())
    if attributes > room or max(accumulate(part.nesting for part in parts), default=0) >= DEPTH:
        raise _TooCostly
    markup = PARSER.renderer.render(tokens, PARSER.options, {})
    # Headings become bold lines, so that a note can't disturb the page's outline.
    markup = re.sub(r"<h\d>(.*?)</h\d>", r'<p class="scene">\1</p>', markup, flags=re.DOTALL)
    markup = markup.replace(' style="text-align:left"', "").replace(' style="text-align:', ' align="')
    markup = nh3.clean(markup, allowed_classes={"p": {"scene"}}, link_rel="noopener noreferrer nofollow")
    markup = markup.replace("<table>", '<div class="scrolls" tabindex="0"><table>').replace(
        "</table>", "</table></div>"
    )
    if len(markup) > room:
        raise _TooCostly
    return markup


def _flattened(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from token.children or [token]
