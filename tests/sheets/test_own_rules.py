from campaign import limits

TEXT = "## Привал\n\nЕда **обязательна**. <script>alert(1)</script>"


def page(table, by="player"):
    return table.client(by).get(f"{table.url}rules/").text


def test_everybody_reads_what_the_gm_wrote(table):
    assert "own-rules" not in page(table)
    event = table.do("write_rules", rules_text=TEXT)
    assert "<strong>обязательна</strong>" in page(table)
    assert "<script>alert" not in page(table)
    assert "Our own rules" in table.text(event, by="player")
    table.do("undo", event=event)
    assert "own-rules" not in page(table)


def test_only_the_gm_writes_them(table):
    assert "write_rules" in page(table, by="gm")
    assert "write_rules" not in page(table)
    assert table.refused("write_rules", by="player", rules_text=TEXT).status == 403


def test_the_dialog_opens_with_the_text_and_refuses_too_much(table):
    table.do("write_rules", rules_text=TEXT)
    assert "Привал" in table.dialog("write_rules").text
    assert "rules_text" in table.refused("write_rules", rules_text="я" * (limits.NOTES + 1)).fields
