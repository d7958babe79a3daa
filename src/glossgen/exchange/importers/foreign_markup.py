"""Markup that a term file cannot have: as Markdown where that has a form for it, and else shown as typed."""

import re
from collections.abc import Callable

from glossgen.markup.markdown_text import substitute, tags_as_text
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.text.names import one_line

# These are for HTML inside Markdown source, where a tokeniser would not know code from prose.
_LINK = re.compile(r"""<a\s[^>]*?href=["'](?P<address>[^"']*)["'][^>]*>(?P<label>.*?)</a>""", re.S)
_PICTURE = re.compile(r"""<img(?=[^>]*\ssrc="(?P<address>[^"]*)")(?:(?=[^>]*\salt="(?P<label>[^"]*)"))?[^>]*>""")
_WRAPPER = re.compile(r"<(?P<name>p|div|span|a)(?:\s[^>]*)?>(?P<inside>.*?)</(?P=name)>", re.S)
_STARTS_A_TAG_OR_FORMULA = frozenset("<$\\")


def html_as_markdown(text: str) -> str:
    """Links and pictures get their Markdown form, and tags that only wrap text go."""
    text = substitute(_LINK, lambda link: f"[{link['label']}]({link['address']})", text)
    text = substitute(_PICTURE, lambda picture: f"![{picture['label'] or ''}]({picture['address']})", text)
    return substitute(_WRAPPER, _unwrapped, text)


def _unwrapped(element: re.Match[str]) -> str:
    if element["name"] in ("p", "div"):
        return element["inside"] + "\n\n"
    return element["inside"]


def without_warnings(text: str, markdown: SafeMarkdown, note: Callable[[str], None]) -> str:
    """The text with whatever would give a warning written so that it shows as typed."""
    if _STARTS_A_TAG_OR_FORMULA.isdisjoint(text):
        return text
    _, problems = markdown.convert(text)
    for problem in problems:
        if problem.code == "bad-maths":
            as_code = f"`{problem.words}`"
            text = text.replace(problem.words, as_code).replace(f"`{as_code}`", as_code)
        elif problem.code == "unknown-tag":
            text = tags_as_text(text)
        note(f"'{one_line(problem.words)[:60]}' is not markup that works here, and shows as typed.")
    return text
