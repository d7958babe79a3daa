"""The key `link`, cleared of a page that the site lacks."""

from dataclasses import replace

from glossgen.exchange.extraction import Draft
from glossgen.exchange.steps.destinations import is_outside
from glossgen.exchange.steps.links import Links


def settle_link(draft: Draft, links: Links) -> None:
    """Move each `link` that leads nowhere to a comment, in every language, and note it."""

    def is_kept(link: str) -> bool:
        if not link or is_outside(link) or links.site.resolve_one(link):
            return True
        draft.comments.append(f"link: {link}")
        links.extraction.note(draft.place, f"'{link}' was left out of 'link': it is no page of this site.")
        return False

    entry = draft.entry
    link = entry.link if is_kept(entry.link) else ""
    translations = {
        code: {key: value for key, value in values.items() if key != "link" or is_kept(value)}
        for code, values in entry.translations.items()
    }
    draft.entry = replace(entry, link=link, translations=translations)
