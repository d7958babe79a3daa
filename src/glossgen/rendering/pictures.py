"""Pictures from other hosts, where a site's privacy plugin cannot see them to make a local copy."""

import re
from html import escape, unescape

# Sanitised HTML always has its attributes in double quotes, with any quote inside them escaped.
_IMAGE = re.compile(r'<img(?: [\w-]+="[^"]*")*>')
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
# One slash and then no other. Browsers read a backslash as a slash, and drop tabs and line breaks.
_ON_THIS_HOST = re.compile(r"/(?![/\\\s])")


def without_outside_pictures(sanitised: str) -> str:
    """Each picture that another host would have to send is replaced by its description."""
    return _IMAGE.sub(_kept_or_described, sanitised)


def _kept_or_described(image: re.Match[str]) -> str:
    attributes = dict(_ATTRIBUTE.findall(image[0]))
    if _ON_THIS_HOST.match(attributes.get("src", "")):
        return image[0]
    return escape(unescape(attributes.get("alt", "")))
