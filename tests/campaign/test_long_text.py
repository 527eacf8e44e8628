from django import forms

from campaign.fields import TextField


class Note(forms.Form):
    text = TextField(max_length=5, widget=forms.Textarea)


def test_text_past_the_limit_is_refused_and_kept_rather_than_cut_by_the_browser():
    form = Note({"text": "a long tale"})

    assert form.has_error("text", "max_length")
    assert "a long tale" in str(form["text"])
    assert "maxlength" not in str(form["text"])
