"""A program written against the release, 37cdd54, keeps working. `record_surface.py` listed what it may use."""

import inspect

import pytest

from tests.release import names, records
from tests.release.offers import offers


def test_every_route_action_field_command_and_setting_is_still_offered(db):
    released, today = records.read_words("offers.txt"), offers()
    demands = {heading: released.pop(heading) for heading in list(released) if heading.startswith("required by")}

    assert records.lost(released, today) == {}
    assert records.lost({heading: today[heading] for heading in demands}, demands) == {}, "These were not required."


def test_every_python_name_is_still_there_and_takes_the_same_calls():
    broken = {}
    for address, released in records.read("names.txt").items():
        try:
            thing = names.find(address)
        except (ImportError, AttributeError, KeyError) as error:
            broken[address] = repr(error)
        else:
            if released and not names.takes_every_call(inspect.signature(thing), released):
                broken[address] = f"{released} has become {inspect.signature(thing)}"
    assert broken == {}


def test_every_class_keeps_its_bases():
    pairs = [(cls, base) for cls, bases in records.read_words("bases.txt").items() for base in bases]
    assert [(cls, base) for cls, base in pairs if not issubclass(names.find(cls), names.find(base))] == []


@pytest.mark.parametrize(
    ("function", "is_compatible"),
    [
        (lambda a, b=1, *, c: None, True),
        (lambda a=0, b=1, new=2, *, c=3, newer=4: None, True),
        (lambda a, b, *, c: None, False),
        (lambda a, new=2, b=1, *, c: None, False),
        (lambda renamed, b=1, *, c: None, False),
        (lambda a, *, b=1, c: None, False),
        (lambda a, b=1, *, c, new: None, False),
        (lambda a, b=1: None, False),
    ],
)
def test_parameters_may_only_be_added_with_defaults(function, is_compatible):
    assert names.takes_every_call(inspect.signature(function), "(a, b=..., *, c)") == is_compatible
