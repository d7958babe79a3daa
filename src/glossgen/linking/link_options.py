"""The options for linking a piece of HTML, which decide the senses that its words can have."""

from collections.abc import Callable

from msgspec import Struct

from glossgen.site.options import Mode
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.terms.scope import TextScope
from glossgen.text.source import Span


class LinkOptions(Struct, frozen=True, kw_only=True):
    """The options for linking one page, or one of a term file's texts."""

    mode: Mode
    read_source: Callable[[], Span]
    page: str = ""
    """The page's path, if the text is a page."""
    scope_page: str | None = None
    """The page whose senses apply. A definition takes those of the chapter that introduces its term."""
    owner: Term | None = None
    language: str = ""
    """The language of the text, if it is not the site's."""
    expands_abbreviations: bool = False
    finds_names: bool = True
    """False for the title that we give a generated page."""
    reads_context: bool = True
    """Whether the words around a name may rule a term out, or choose a sense."""

    @property
    def is_untranslated(self) -> bool:
        """Whether the text is in another language than the site."""
        return bool(self.language)

    @property
    def scope(self) -> TextScope:
        """Where the text stands, which decides the senses that apply."""
        return TextScope(self.scope_page, self.owner.scope if self.owner else ())

    def terms_named(self, target: str, glossary: Glossary) -> list[Term]:
        """The terms that a reference may mean here."""
        lookup = glossary.lookup_original if self.is_untranslated else glossary.lookup
        return self.scope.narrowed(lookup(target, self.scope_page))
