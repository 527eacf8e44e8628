"""`{% kept "pack" %}…{% endkept %}` marks a part of a panel that a wound or a spent action does not redraw.

It must show none of the rows' `running_fields`, unless their values follow its name.
"""

from dataclasses import dataclass

from django import template
from django.template.base import FilterExpression, Parser, Token

register = template.Library()


@dataclass
class Kept(template.Node):
    key: list[FilterExpression]
    nodelist: template.NodeList

    def render(self, context: template.Context) -> str:
        key = context["campaign"].reshaped, *(part.resolve(context) for part in self.key)
        html: str = context["parts"].get(key, lambda: self.nodelist.render(context))
        return html


@register.tag
def kept(parser: Parser, token: Token) -> Kept:
    key = [parser.compile_filter(part) for part in token.split_contents()[1:]]
    nodelist = parser.parse(["endkept"])
    parser.delete_first_token()
    return Kept(key, nodelist)
