"""The files that were recorded from the release. They are never edited: what they say stays true for good."""

from pathlib import Path

FILES = Path(__file__).parent / "files"


def read(name):
    """Lines of `heading = text`, as a dictionary."""
    lines = (FILES / name).read_text(encoding="utf-8").splitlines()
    return {heading: text.strip() for heading, _, text in (line.partition(" =") for line in lines)}


def read_words(name):
    return {heading: set(text.split()) for heading, text in read(name).items()}


def write(name, texts):
    lines = (f"{heading} = {text}".strip() + "\n" for heading, text in sorted(texts.items()))
    (FILES / name).write_text("".join(lines), encoding="utf-8")


def write_words(name, words):
    write(name, {heading: " ".join(sorted(each)) for heading, each in words.items()})


def lost(released, today):
    """The headings and words that were released, and are gone."""
    return {
        heading: words - today.get(heading, set())
        for heading, words in released.items()
        if heading not in today or not words <= today[heading]
    }
