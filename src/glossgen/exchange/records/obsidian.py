"""What Obsidian adds to Markdown."""

import re

from glossgen.markup.markdown_text import substitute

_BLOCK_ID = re.compile(r" \^[A-Za-z0-9-]+$", re.M)
_WIKI_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<path>[^\[\]|#]*)(?P<part>#[^\[\]|]*)?(?:\|(?P<label>[^\[\]]*))?\]\]")
_CALLOUT = re.compile(r"^> *\[!(?P<kind>\w+)\][+-]? *", re.M)
_ATTACHMENT = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|pdf)$", re.I)


def without_obsidian_markup(text: str) -> str:
    """The text without block ids, and with ordinary quotations and links for callouts and links to notes."""
    text = substitute(_BLOCK_ID, lambda _: "", text)
    text = substitute(_CALLOUT, lambda callout: f"> **{callout['kind'].capitalize()}:** ", text)
    return substitute(_WIKI_LINK, _link, text)


def _link(link: re.Match[str]) -> str:
    """Convert a wiki link to Markdown.

    A plain `[[name]]` is a reference already. An embedded note becomes a link to it.
    """
    name = link["path"].rpartition("/")[2].removesuffix("\\")
    if name == link["path"] and name[:1].isalnum() and not (link["embed"] or link["part"]):
        return link[0]
    if link["embed"] and _ATTACHMENT.search(name):
        return f"![{name}]({link['path'].replace(' ', '%20')})"
    label = link["label"] or name or link["part"].lstrip("#^")
    return f"[{label}]({name.removesuffix('.md').replace(' ', '%20')}.md)" if name else label
