"""The parts of a log entry. Each also reads well with its tags stripped, which is the entry's plain text."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaign.log.formatting import minus_sign, percent, plus, signed
from campaign.pages.markdown import as_html, as_typed

register = template.Library()
for formatter in (signed, plus, minus_sign, percent):
    register.filter(formatter)

SHAPES = (4, 6, 8, 10, 12, 20)
# Past either, a text folds in the log.
LONG_LETTERS = 1_500
LONG_LINES = 24


@register.simple_tag
def dice(thrown: Iterable[Mapping[str, Any]]) -> SafeString:
    """Each die drawn in its shape; as text, "d20(14)"."""
    return format_html_join(" ", "{}", ((_die(die),) for die in thrown))


def _die(die: Mapping[str, Any]) -> SafeString:
    is_kept = die.get("kept", True)
    classes = [f"d{die['sides']}" if die["sides"] in SHAPES else "", "" if is_kept else "dropped"]
    return format_html(
        '<span class="die {0}" title="d{1}"><span class="sr">d{1}(</span>{2}<span class="sr">{3})</span></span>',
        " ".join(filter(None, [*classes, "entered" if die["entered"] else ""])),
        die["sides"],
        die["face"],
        "" if is_kept else ", " + _("dropped"),
    )


@register.simple_tag
def terms_of(outcome: Mapping[str, Any]) -> SafeString:
    """A rolled formula spelled out."""
    return format_html_join(" ", "{}", ((_term(term, place),) for place, term in enumerate(outcome["terms"])))


@register.simple_tag
def sum_of(outcome: Mapping[str, Any]) -> SafeString:
    return format_html('{} = <b class="total">{}</b>', terms_of(outcome), minus_sign(outcome["total"]))


def _term(term: Mapping[str, Any], place: int) -> SafeString:
    sign = "− " if term["sign"] < 0 else "+ " if place else ""
    value = format_html_join(" + ", "{}", ((_die(die),) for die in term["dice"])) if term["dice"] else term["number"]
    if len(term["dice"]) > 1 and (term["factor"] != 1 or term["sign"] < 0):
        value = format_html("({})", value)
    return format_html("{}{}{}", sign, value, f" × {term['factor']}" if term["factor"] != 1 else "")


@register.simple_tag
def verdict(success: bool, good: str = "", bad: str = "") -> SafeString:
    """In words as well as colour."""
    word = (good or _("success")) if success else (bad or _("failure"))
    return format_html('<span class="sr">— </span><b class="verdict {}">{}</b>', "good" if success else "bad", word)


@register.filter
def roll_call(names: Iterable[object]) -> str:
    """Names in a line, with three or more that are numbered in a row as one: "Wolf, Goblin 1–5"."""
    runs: list[list[str]] = []
    for name in map(str, names):
        if runs and name == _next_in_line(runs[-1][-1]):
            runs[-1].append(name)
        else:
            runs.append([name])
    return ", ".join(f"{run[0]}–{run[-1].split()[-1]}" if len(run) > 2 else ", ".join(run) for run in runs)


def _next_in_line(name: str) -> str | None:
    numbered = re.fullmatch(r"(.+ )([0-9]+)", name)
    return f"{numbered[1]}{int(numbered[2]) + 1}" if numbered else None


@register.filter
def numero(number: int) -> str:
    return _("#%(number)s") % {"number": number}


@register.filter
def markdown(text: str) -> SafeString:
    return mark_safe(as_html(text))  # noqa: S308 - cleaned by nh3


@register.filter
def is_long(text: str) -> bool:
    return len(text) > LONG_LETTERS or text.count("\n") >= LONG_LINES


@register.filter
def unformatted(text: str) -> SafeString:
    return mark_safe(as_typed(text))  # noqa: S308 - escaped
