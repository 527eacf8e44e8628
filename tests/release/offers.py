"""What this checkout offers to browsers, bots and hosts, as sets of words under a heading."""

import re
from contextlib import suppress
from pathlib import Path

from django import forms
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from campaign import games
from campaign.actions import actions_of
from campaign.errors import Rejected
from rules.errors import Refusal
from sheets.fields import RowField
from tests.factories import CampaignFactory, UserFactory
from tests.random_play import flat

ROOT = Path(__file__).parents[2]


def offers():
    """Needs a database, since an action's fields depend on its campaign."""
    found = dict(routes(get_resolver())) | dict(commands()) | {"environment": environment()}
    for game in games.registry.values():
        gm = CampaignFactory(game=game.key, gm=UserFactory()).members.get()
        found |= dict(actions(gm)) | dict(fields(f"house rules {game.key}", game.house_rules()))
    return found


def routes(resolver, prefix="/", namespace=""):
    for each in resolver.url_patterns:
        pattern = f"{prefix}{each.pattern}"
        if isinstance(each, URLResolver):
            yield from routes(each, pattern, f"{namespace}{each.namespace}:" if each.namespace else namespace)
        else:
            yield f"route {namespace}{each.name}", {pattern}


def commands():
    for name, app in get_commands().items():
        if app.startswith("grimuar."):
            arguments = load_command_class(app, name).create_parser("grimuar", name)._actions
            yield f"command {name}", {word for each in arguments for word in each.option_strings or [each.dest]}
            yield f"required by command {name}", {each.dest for each in arguments if each.required}


def environment():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("grimuar/settings/*.py"))
    return set(re.findall(r'"(GRIMUAR_\w+|DATABASE_URL)"', source))


def actions(gm):
    for name, action in actions_of(gm.campaign.game).items():
        form, heading = action(gm, {}), f"action {gm.campaign.game_key} {name}"
        with suppress(Refusal, Rejected):
            form.full_clean()
        # The digest of an idempotency key holds the class's name.
        yield f"class of {heading}", {action.__name__}
        yield f"required by {heading}", {key for key in form.fields if form.fields[key].required} - set(form.data)
        yield from fields(heading, form)


def fields(heading, form):
    yield heading, set(form.fields)
    for name, field in form.fields.items():
        if isinstance(field, forms.ChoiceField) and not isinstance(field, RowField | forms.ModelChoiceField):
            yield f"choices of {heading} {name}", {str(value) for value, _label in flat(field.choices)} - {""}
