"""What the sheet as text adds to a line, so that it reads back the same."""

from django import template

from sheets.fateclock import pasting

register = template.Library()
register.filter("particulars", pasting.entry_particulars)
