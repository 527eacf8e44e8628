"""Ways of asking for dice that the notation does not take, and what was probably meant by each."""

import re
from collections.abc import Callable, Iterator

NUMERALS = {
    word: number
    for words in (
        """ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать
        четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать""",
        """zero one two three four five six seven eight nine ten eleven twelve thirteen
        fourteen fifteen sixteen seventeen eighteen nineteen twenty""",
    )
    for number, word in enumerate(words.split())
} | {"одна": 1, "две": 2}
# Ignoring case, a pattern's i also matches the Turkish İ and ı, which are in no numeral.
NUMERAL = rf"(?!\w*(?-i:[İı]))(?:{'|'.join(NUMERALS)})\b"
ADVANTAGE = r"пр[еи][еий]?муществом?|преим(?:ущ)?|advantage|adv|адв"
DISADVANTAGE = r"помехой|помеха|disadvantage|disadv|dis|дизадв|дис"

# A number is taken whole: trying each part of a long one would take seconds.
_COUNT = rf"(?:\d++|\b{NUMERAL})"
_DIE = r"[dдк](?:\d++|%)"
_CUBES = r"(?:куб(?:ик)?(?:а|ов|ами)?|кост(?:ь|и|ей|ями)|дайс(?:а|ов|ами)?|dice|die)\b"
_TIMES = r"(?:раза?|times)\b"
_TWICE = r"\b(?:дважды|twice|трижды|thrice)\b"
_WORST = r"(?:худш|меньш|наименьш|минимальн|младш|lowest|worst)\w*"
_BEST = r"(?:лучш|больш(?=[еи][гйх])|наибольш|максимальн|старш|highest|best)\w*"
_DROP = r"\b(?:без|убрать|отбросить|drop|without)\s+(?:the\s+)?"
_MULTIPLIED = r"(?:[*·]|(?<![^\W\d])[xх]|\bумнож\w*(?:\s+на)?|\btimes)"
_OF = r"\b[\s:]*(?:(?:в|of)\s+)?"
_BONUS = rf"\b(?:бонус(?:ом)?|мод|модификатор(?:ом)?|плюсом|(?:при|до)бав(?:ить|ь)|bonus|mod|modifier|add){_OF}"
_PENALTY = rf"\b(?:штраф(?:ом)?|минусом|за\s+вычетом|вычесть|вычти|отнять|отними|penalty|subtract){_OF}"

ARITHMETIC = re.compile(
    rf"""{_COUNT}\s*(?:{_CUBES}|{_TIMES}) | {_TWICE} | {_DROP}(?:{_COUNT}\s+)?(?:{_WORST}|{_BEST})
    | \b(?:{_WORST}|{_BEST})\s+(?:{_COUNT}\s*)?(?:из|of)\s+(?:двух|тр[её]х|{_COUNT})
    | \b(?:keep|оставить|взять)\s+(?:the\s+)?(?:{_COUNT}\s+)?(?:{_WORST}|{_BEST})(?:\s*\d|\W*$)
    | (?:{_MULTIPLIED}|{_BONUS}|{_PENALTY}|[/÷^=±<>≥≤]|\b(?:раз|по)?делить\s+на|\bdivided\s+by)\s*{_COUNT}
    | \b(?:пополам|вдвое|втрое|удвоить|halved|doubled)\b | \bk[hl]\d""",
    re.VERBOSE | re.IGNORECASE,
)
"""Words that would change a roll, and so can't pass for its reason."""


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else NUMERALS[word.casefold()]


def _repeated(found: re.Match[str]) -> str:
    times = _number(found["times"]) if found["times"] else 3 if re.search("(?i)трижды|thrice", found[0]) else 2
    return f"{times * int(found['count'] or 1)}{found['die']}{found['rest']}"


def _dropped(found: re.Match[str]) -> str:
    kept = int(found["count"]) - _number(found["dropped"] or "1")
    return f"{found['count']}{found['die']}{'kh' if found['worst'] else 'kl'}{kept}{found['rest']}"


_DICE = rf"(?<!\d)(?P<count>\d*)(?P<die>{_DIE})"
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (rf"(?P<times>{_COUNT})\s*(?:\#|[xх*]|{_TIMES}(?:\s+по)?)\s*{_DICE}(?P<rest>)", _repeated),
    (rf"{_DICE}(?P<rest>.*?)\s+(?:(?P<times>{_COUNT})\s*{_TIMES}|{_TWICE})", _repeated),
    (
        (
            rf"(?<!\d)(?P<count>\d+)(?P<die>{_DIE})(?P<rest>.*?)\s+{_DROP}(?:(?P<dropped>{_COUNT})\s+)?"
            rf"(?:(?P<worst>{_WORST})|{_BEST})"
        ),
        _dropped,
    ),
    (rf"({_COUNT})\s*{_CUBES}(?:\s*[dдк](\d+))?", lambda found: f"{_number(found[1])}d{found[2] or 6}"),
    # The keys of d, д and к in the other keyboard layout.
    (r"(?<![^\W\d])(\d*)\s*[вlr]\s*(\d+)", r"\1d\2"),
    (rf"({_DIE})(.*?)\s*{_MULTIPLIED}\s*({_COUNT})", lambda found: f"{found[1]}*{_number(found[3])}{found[2]}"),
    (rf"({_DIE})\s*k\s*(\d+)", r"\1kh\2"),
    (rf"(?:\bс\s+)?{_BONUS}(?={_COUNT})", "+"),
    (rf"(?:\bсо?\s+)?{_PENALTY}(?={_COUNT})", "+-"),
    (r"(?:\+|\bплюс|\bplus)\s*(?:ещ[её]\s+)?([^\d+]*?)\s*(\d+)", r"\1 +\2"),
    (rf"(?<=\s)({ADVANTAGE}|{DISADVANTAGE})\b", r"с \1"),
    (r"(?<=\D)-\s*(?=[dдк]?\d)", " +-"),
    (rf"(?:\s+(?:и|and)\s+|\s*[,;&]\s*|\s+)(?=\d*{_DIE})", "+"),
    (r"(?<=\d)\s+(?=\d+$)", "+"),
    (rf"^([^\d+-]+?)\s+(\d*{_DIE}.*)", r"\2 \1"),
)


def corrections(text: str) -> Iterator[str]:
    """What `text` may have meant, the likeliest first. Not all of them are formulas."""
    text = " ".join(text.split())
    for pattern, replacement in _REWRITES:
        corrected, changes = re.subn(pattern, replacement, text, flags=re.IGNORECASE)
        if changes:
            yield corrected
