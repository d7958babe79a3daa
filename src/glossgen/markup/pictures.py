"""Pictures from other hosts, where a site's privacy plugin cannot see them to make a local copy."""

import re
from html import escape

from glossgen.markup.html_tokens import tokenise
from glossgen.text.splicing import Splice, spliced

# One slash and then no other. Browsers read a backslash as a slash, and drop tabs and line breaks.
_ON_THIS_HOST = re.compile(r"/(?![/\\\s])")


def without_outside_pictures(html: str) -> str:
    """Replace each picture that another host would have to send by its description."""
    if "<img" not in html:
        return html
    splices = []
    for token in tokenise(html):
        if token.name == "img" and not _ON_THIS_HOST.match(token.attributes.get("src", "")):
            splices.append(Splice(token.start, token.end, escape(token.attributes.get("alt", ""))))
    return spliced(html, splices)
