"""Which lines of a post are its name, its numbers, its lists and its prose."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.pasting.fields import Field, Scan, Scanner, pattern, skip
from rules.pasting.markup import Line, lines_of

LONGEST_NAME = 100
# More words than these, with nothing to mark them as a name or an entry, are a sentence.
MOST_WORDS = 6
NUMBERS, NOTES, TRAITS = "numbers", "notes", "traits"
HEADINGS = {
    NUMBERS: "характеристики|статы|параметры|атрибуты|состояние|статус|stats|attributes|status"
    "|лист персонажа|анкета(?: персонажа)?|чарлист|квента|character sheet",
    NOTES: "заметки|примечания|notes",
    "items": "инвентарь|снаряжение|экипировка|вещи|предметы|рюкзак|оружие|броня|доспехи?|ячейки вещей"
    "|inventory|gear|equipment|items|backpack|weapons?|armou?r|item slots",
    "effects": "эффекты|состояния|effects|conditions",
    "rolls": "сохранённые броски|свои броски|saved rolls",
}
NAME_LABELS = "имя(?: персонажа| героя)?|персонаж|герой|фио|(?:character )?name|character"
NAME = pattern(rf"[\[(]?(?:{NAME_LABELS})[])]? ?[-:=|—–] ?")
# It names the hero only where the post gives no other name.
CALL_SIGN = pattern(r"(?:позывной|call ?sign) ?[-:=|—–] ?")
NUMBERING = r"(?P<first>[0-9]{1,6})(?: ?[-–—] ?(?P<last>[0-9]{1,6}))?(?:\) ?|[.:](?: |$))"
MARKER = re.compile(rf"{NUMBERING}|[-–—*+] |[•·▪●►] ?")
NAME_ENDS = re.compile(r"[,;|·(]| [-—–] ")
# Emoji and dingbats, as in `❤ HP: 7/8`.
ORNAMENT = re.compile(r"^[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]{1,4} ?")
CELLS = re.compile(r" ?\| ?")


@dataclass(frozen=True)
class Listed:
    """A line of a list, without its bullet or number."""

    line: Line
    text: str
    marker: str = ""
    # How many numbers it stands under: two for `3-4)`, and None if it has no number.
    span: int | None = None


class Post:
    """A post with each line sorted into what it `said` of a field, `listed`, gave as `prose`, or left `unread`."""

    def __init__(self, post: str, fields: Iterable[Field], headings: Mapping[str, str]) -> None:
        self.lines = lines_of(post)
        self.said: dict[str, list[tuple[Line, str]]] = defaultdict(list)
        self.listed: dict[str, list[Listed]] = defaultdict(list)
        self.prose: dict[str, list[str]] = defaultdict(list)
        self.unread: set[Line] = set()
        self._scanner = Scanner(fields)
        self._headings = [
            (section, pattern(rf"[^\w(]{{0,9}}(?:{words})\]?(?: ?\(?(?P<load>[0-9]{{1,4}} ?/ ?[0-9]{{1,4}})\)?)?"))
            for section, words in (*HEADINGS.items(), *headings.items())
        ]
        self._open(NUMBERS)
        lines = iter(self.lines)
        for line in lines:
            if self._read_table(line):
                next(lines)
            else:
                self._read(line)

    def _open(self, section: str, *, is_inline: bool = False) -> None:
        self._section = NUMBERS if is_inline and section in (NOTES, TRAITS) else section
        self._has_lines = self._needs_marker = is_inline
        self._is_verbatim = False

    def _read(self, line: Line) -> None:
        if line.follows_gap and self._has_lines:
            self._needs_marker, self._is_verbatim = True, False
        entry = _listed(line)
        if self._is_verbatim:
            self._add_prose(line)
        elif line.is_struck_out:
            self.unread.add(line)
        elif not (self._read_name(entry) or self._read_fields(entry) or self._read_heading(entry)):
            self._read_rest(entry)

    def _read_table(self, line: Line) -> bool:
        """A row of labels over a row of their values."""
        if self._section != NUMBERS or line.number + 1 == len(self.lines) or re.search("[0-9★:]", line.text):
            return False
        below = self.lines[line.number + 1]
        labels, values = (CELLS.split(text) if "|" in text else text.split() for text in (line.text, below.text))
        if len(labels) < 3 or len(labels) != len(values):
            return False
        scans = [self._scanner.scan(f"{label}: {value}") for label, value in zip(labels, values, strict=True)]
        if not all(scan.is_whole for scan in scans):
            return False
        # Whatever is doubted in one row is set apart with the other, which gives it its meaning.
        both = Line(line.number, f"{line.text}\n{below.text}", "", line.follows_gap)
        for scan in scans:
            self._take(both, scan)
        return True

    def _read_name(self, entry: Listed) -> bool:
        line = entry.line
        if self._section == NUMBERS and (label := NAME.match(ORNAMENT.sub("", entry.text))):
            return self._take_name(line, label.string[label.end() :], is_labelled=True)
        if line.number == 0 and self._stands_over_level(line):
            self.said["title"].append((line, line.text))
            return True
        return False

    def _stands_over_level(self, line: Line) -> bool:
        """As in the app's own text, where the first line is the name whatever it holds."""
        below = self._scanner.scan(self.lines[1].text).values if len(self.lines) > 1 else ()
        is_labelled = ":" in line.text or any(heading.fullmatch(line.text) for _section, heading in self._headings)
        return bool(below) and below[0][0] == "level" and not is_labelled

    def _take_name(self, line: Line, text: str, *, is_labelled: bool) -> bool:
        starts = (skip(text, gap.start()) for gap in re.finditer("[ ,;|(]", text[: LONGEST_NAME + 1]))
        end = next((place for place in starts if self._scanner.field_at(text, place)), len(text))
        name = text[:end].rstrip(" ,;|·(-—–")
        if (":" in name or not is_labelled) and (cut := NAME_ENDS.search(name)):
            name = name[: cut.start()].strip()
            self.unread.add(line)
        is_sentence = len(name.split()) > MOST_WORDS or name.endswith((".", "!", "?"))
        if not name or ":" in name or (not is_labelled and (is_sentence or not name[0].isalpha())):
            return False
        self.said["name" if is_labelled else "title"].append((line, name))
        if end < len(text):
            self._take(line, self._scanner.scan(text[end:]))
        return True

    def _read_fields(self, entry: Listed) -> bool:
        scan = self._scanner.scan(ORNAMENT.sub("", entry.text))
        if self._section != NUMBERS:
            # In a list, `- Luck +1` is a skill, while `- HP: 7` and `- 12 gp` are no entries.
            is_plain_field = ":" in entry.text or entry.text[:1].isdigit()
            if self._section in (NOTES, TRAITS) or entry.marker:
                if not (scan.is_whole and is_plain_field):
                    return False
            elif scan.values and not entry.text[:1].isdigit():
                self._open(NUMBERS)
            elif not scan.is_whole:
                return False
        if scan.values:
            self._take(entry.line, scan)
        return bool(scan.values)

    def _take(self, line: Line, scan: Scan) -> None:
        for key, value in scan.values:
            self.said[key].append((line, value))
        if not scan.is_whole:
            self.unread.add(line)

    def _read_heading(self, entry: Listed) -> bool:
        title, colon, rest = (part.strip() for part in entry.text.partition(":"))
        if entry.marker and not colon and self._section != NUMBERS:
            return False
        for section, heading in self._headings:
            if found := heading.fullmatch(title.rstrip("=-—* ")):
                if found["load"]:
                    self.said["slots"].append((entry.line, found["load"]))
                self._open(section, is_inline=bool(rest))
                self._read_inline(section, entry.line, rest)
                # Once the numbers are known, a paragraph of notes may say anything, even `HP: 1`.
                self._is_verbatim = section in (NOTES, TRAITS) and not colon and "hp" in self.said
                return True
        return False

    def _read_inline(self, section: str, line: Line, text: str) -> None:
        if not text:
            return
        if section == NUMBERS:
            self._take(line, self._scanner.scan(text))
        elif section in (NOTES, TRAITS):
            self.prose[section].append(text)
        else:
            self.listed[section].append(Listed(line, text))

    def _read_rest(self, entry: Listed) -> None:
        line = entry.line
        if self._section in (NOTES, TRAITS):
            self._add_prose(line)
        elif self._section != NUMBERS and self._continues_list(entry):
            self.listed[self._section].append(entry)
            self._has_lines, self._needs_marker = True, bool(entry.marker)
        else:
            self._open(NUMBERS)
            is_first = not (self.said or self.unread or self.listed)
            if not (is_first and self._take_name(line, CALL_SIGN.sub("", line.text), is_labelled=False)):
                self.unread.add(line)

    def _continues_list(self, entry: Listed) -> bool:
        return not entry.text.endswith(":") and (bool(entry.marker) or not self._needs_marker)

    def _add_prose(self, line: Line) -> None:
        gap = "\n" if line.follows_gap and self._has_lines else ""
        self.prose[self._section].append(gap + line.prose)
        self._has_lines = True


def _listed(line: Line) -> Listed:
    if not (marker := MARKER.match(line.text)):
        return Listed(line, line.text)
    span = int(marker["last"] or marker["first"]) - int(marker["first"]) + 1 if marker["first"] else None
    return Listed(line, line.text[marker.end() :], marker[0].strip(), span)
