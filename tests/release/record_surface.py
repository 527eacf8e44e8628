"""Records what a release offers. Copy this folder into its checkout, and there name this file to pytest."""

from tests.release import names, records
from tests.release.offers import offers


def test_record(db):
    parameters, bases = names.promised()
    records.write("names.txt", parameters)
    records.write_words("bases.txt", {address: each for address, each in bases.items() if each})
    records.write_words("offers.txt", offers())
    assert records.read("names.txt") == parameters
