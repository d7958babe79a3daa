"""A whole page's Markdown as HTML, for a command that must know what readers see of it."""

from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path

from markdown import Markdown

from glossgen.findings import GlossgenError
from glossgen.markup.extensions import MarkdownSetup
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.markup.references import ReferenceExtension
from glossgen.text.names import one_line

_ALWAYS_ON = ("toc", "tables", "fenced_code")
# What Markdown from elsewhere usually relies on. None of these reads a file or runs code.
_USUAL = ("attr_list", "def_list", "md_in_html")


@dataclass(frozen=True)
class PageRenderer:
    """Renders pages with a site's extensions. Addresses stay as they are written, and references become marks."""

    setup: MarkdownSetup
    root: Path
    """The folder that the site is built from, where extensions look for files."""
    run_plugins: Callable[[str, str], str] | None = None
    """Gives a page's Markdown as the site's plugins leave it, from its path and its text."""
    plugins_hide: Callable[[str, str], bool] | None = None
    """Says from the same whether they leave the page out, or give it a password of its own."""

    def html(self, page: str, text: str) -> str:
        """Render a text as the page at this path from the docs folder."""
        others = [each for each in self.setup.extensions if not isinstance(each, ReferenceExtension)]
        extensions = [*dict.fromkeys([*_ALWAYS_ON, *others]), ReferenceExtension()]
        with self._running_the_sites_code(page):
            body = self.run_plugins(page, text) if self.run_plugins else _without_front_matter(text)
            return Markdown(extensions=extensions, extension_configs=dict(self.setup.configs)).convert(body)

    def is_hidden(self, page: str, text: str) -> bool:
        """Whether a plugin keeps the page from some of the site's readers."""
        with self._running_the_sites_code(page):
            return bool(self.plugins_hide and self.plugins_hide(page, text))

    @contextmanager
    def _running_the_sites_code(self, page: str) -> Iterator[None]:
        try:
            with chdir(self.root):
                yield
        except Exception as error:  # a site's plugins and extensions may raise anything
            raise GlossgenError(f"{page} cannot be rendered: {one_line(str(error))}") from None

    def for_strangers(self) -> "PageRenderer":
        """A renderer for text that is no page of the site, in which nothing may run."""
        harmless = MarkdownSetup(self.setup.extensions, self.setup.configs).for_definitions()
        return PageRenderer(MarkdownSetup([*_USUAL, *harmless], harmless), self.root)


def _without_front_matter(text: str) -> str:
    front = FRONT_MATTER.match(text)
    return text[front.end() :] if front else text
