"""Entries that the release wrote are found by what they show today."""

from urllib.parse import quote

from tests.release import site


def test_old_entries_are_found_by_their_words_in_either_language():
    with site.upgraded() as server:
        player = site.sign_in(server, "player", site.recorded()["tokens"]["player"])
        for campaign in site.CAMPAIGNS.values():
            for words in ("бросок 2д6 удачу", "roll 2d6 УДАЧУ"):
                assert "На удачу" in player.get(f"/campaigns/{campaign}/log?search={quote(words)}").text
