"""Parts of a panel that are not redrawn with it.

`{% kept "pack" %}…{% endkept %}` outlasts a wound or a spent action. It must show none of the rows' `running_fields`,
unless their values follow its name.

`{% steady "notes" %}…{% endsteady %}` outlasts a change to what a character carries as well, so it must show nothing
that follows from those items either.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django import template
from django.template.base import FilterExpression, Parser, Token

from campaign.live.touched import FRAME, version_of
from campaign.models import Campaign

register = template.Library()

VERSIONS: dict[str, Callable[[Campaign], int]] = {
    "kept": lambda campaign: campaign.reshaped,
    "steady": lambda campaign: version_of(campaign, FRAME),
}


@dataclass
class Kept(template.Node):
    key: list[FilterExpression]
    nodelist: template.NodeList
    tag: str = "kept"

    def render(self, context: template.Context) -> str:
        key = VERSIONS[self.tag](context["campaign"]), *(part.resolve(context) for part in self.key)
        html: str = context["parts"].get(key, lambda: self.nodelist.render(context))
        return html


@register.tag("steady")
@register.tag
def kept(parser: Parser, token: Token) -> Kept:
    tag, *key = token.split_contents()
    nodelist = parser.parse([f"end{tag}"])
    parser.delete_first_token()
    return Kept([parser.compile_filter(part) for part in key], nodelist, tag)
