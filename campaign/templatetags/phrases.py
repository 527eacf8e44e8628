"""Django's `{% translate %}`, but a fixed phrase is worked out once a language. A sheet has hundreds."""

from dataclasses import dataclass, field

from django import template
from django.template.base import FilterExpression, Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation import get_language

register = template.Library()


@dataclass
class Phrase(template.Node):
    node: template.Node
    said: dict[str | None, str] = field(default_factory=dict)

    def render(self, context: template.Context) -> str:
        language = get_language()
        if language not in self.said:
            self.said[language] = self.node.render(context)
        return self.said[language]


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    node = do_translate(parser, token)
    is_fixed = not (node.asvar or node.message_context) and _is_literal(node.filter_expression)
    return Phrase(node) if is_fixed else node


def _is_literal(expression: FilterExpression) -> bool:
    return not expression.filters and expression.token.startswith(("'", '"'))
