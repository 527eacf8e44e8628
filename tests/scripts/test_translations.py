import gettext

import pytest

from scripts.i18n.command import main

DICE = 'ngettext("%(count)s die", "%(count)s dice", count)'
DICE_ENTRY = 'msgid "%(count)s die"\nmsgid_plural "%(count)s dice"\n'
DICE_FORMS = ["%(count)s кость", "%(count)s кости", "%(count)s костей"]
REST = 'msgid "Rest"\nmsgstr "Отдых"\n'


def plural(forms):
    return DICE_ENTRY + "".join(f'msgstr[{number}] "{form}"\n' for number, form in enumerate(forms))


@pytest.fixture
def check(tmp_path, capsys):
    """Lays out a small project and runs the command on it: its status, its output and its complaints."""

    def check(*paths, python="", template="", **catalogues):
        files = {"rules/rest.py": python, "templates/sheet.html": template, "grimuar/locale/ru/empty.po": ""}
        files |= {f"grimuar/locale/ru/{part}.po": text for part, text in catalogues.items()}
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        return main([str(tmp_path / path) for path in paths], tmp_path), *capsys.readouterr()

    return check


def test_catalogues_are_merged_into_one_file(check, tmp_path):
    status, _out, _err = check(python=f'_("Rest")\n{DICE}', first=REST, second=REST + "\n" + plural(DICE_FORMS))

    russian = gettext.translation("django", tmp_path / "grimuar/locale", ["ru"])
    assert status == 0
    assert russian.gettext("Rest") == "Отдых"
    assert [russian.ngettext("%(count)s die", "%(count)s dice", count) for count in (21, 3, 11)] == DICE_FORMS


@pytest.mark.parametrize(
    ("source", "entry"),
    [
        ({"python": 'gettext_noop("Rest")'}, 'msgid "Rest"\nmsgstr ""'),
        ({"python": 'pgettext_lazy("verb", "Rest")'}, 'msgctxt "verb"\nmsgid "Rest"\nmsgstr ""'),
        ({"python": DICE}, plural(["", "", ""])),
        ({"template": '<p>\n    <b>\n  {% translate "Rest" %}'}, 'msgid "Rest"'),
        ({"template": '{% include "x.html" with title=_("Rest") %}'}, 'msgid "Rest"'),
        ({"template": "{% blocktranslate trimmed %}\n {{ who }}\n rests{% endblocktranslate %}"}, '"%(who)s rests"'),
    ],
)
def test_a_missing_message_is_printed_ready_to_fill(check, source, entry):
    status, out, _err = check(**source)
    assert status == 1
    assert entry in out


@pytest.mark.parametrize(
    ("python", "catalogue", "fault"),
    [
        ("", REST, "unused"),
        ('_("Rest")', REST + '\nmsgid "Rest"\nmsgstr "Привал"\n', "translated otherwise at part.po:1"),
        ('_("Rest")', 'msgid "Rest"\nmsgstr ""\n', "not translated"),
        ('_("Rest")', "#, fuzzy\n" + REST, "not translated"),
        (DICE, plural(DICE_FORMS[:2]), "needs 3 plural forms"),
        (DICE, plural(["одна кость", *DICE_FORMS[1:]]), "placeholders differ"),
    ],
)
def test_a_wrong_entry_fails(check, python, catalogue, fault):
    status, _out, err = check(python=python, part=catalogue)
    assert status == 1
    assert fault in err


def test_paths_narrow_the_report(check):
    _status, out, _err = check("rules", python='_("Rest")', template='{% translate "Fight" %}')
    assert out == '\nmsgid "Rest"\nmsgstr ""\n'
