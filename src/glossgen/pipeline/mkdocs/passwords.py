"""What we need to know of mkdocs-encryptcontent-plugin.

`read_back.py` would find its pages without this, but only once the glossary's contents are written.
"""

from collections.abc import Callable, Mapping
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

_KEYS = ("password", "level", "obfuscate")


def protection_in(front_matter: Mapping[str, Any]) -> dict[str, Any]:
    """The front matter that asks for a password. The plugin takes it out in `on_page_markdown`."""
    return {key: front_matter[key] for key in _KEYS if key in front_matter}


def lock_of(page: Page) -> str:
    """A name that is the same for pages with the same password, and empty for a page with none."""
    return str(_notes_on(page).get("id", ""))


def has_own_password(page: Page, config: MkDocsConfig) -> bool:
    """Whether the page needs a password other than the whole site's, which the glossary would have too."""
    if not lock_of(page):
        return False
    ordinary = Page(None, File("glossary.md", None, config.site_dir, config.use_directory_urls), config)
    if plugin := config.plugins.get("encryptcontent"):
        plugin.on_page_markdown("", page=ordinary, config=config, files=Files([]))
    return lock_of(page) != lock_of(ordinary)


def change_text_to_encrypt(page: Page, change: Callable[[str], str]) -> None:
    """Change the copy of the page's content that the plugin took in `on_page_content`."""
    notes = _notes_on(page)
    if html := notes.get("html_to_encrypt"):
        notes["html_to_encrypt"] = change(html)


def _notes_on(page: Page) -> dict[str, Any]:
    return getattr(page, "encryptcontent", {})
