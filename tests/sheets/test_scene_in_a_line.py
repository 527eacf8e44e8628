from tests.sheets.test_catching_up import lines


def test_a_heading_is_a_sentence_of_its_own_in_catching_up(rogues):
    rogues.hero()
    rogues.do("note", text="# Склеп\nИз ниш тянет холодом,\nи пахнет тленом")
    assert lines(rogues) == ["Склеп. Из ниш тянет холодом, и пахнет тленом"]
