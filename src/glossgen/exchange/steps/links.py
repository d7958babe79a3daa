"""Turns the links in a source's Markdown into references, and undoes those that lead nowhere."""

import re
from collections.abc import Set
from pathlib import PurePosixPath
from urllib.parse import SplitResult, unquote, urlsplit

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.ezglossary import with_links_as_references
from glossgen.exchange.steps.chapters import Chapters
from glossgen.exchange.steps.destinations import Destinations
from glossgen.findings import Place, Severity
from glossgen.markup.markdown_text import substitute
from glossgen.markup.references import REFERENCE, split_reference, starts_like_a_name
from glossgen.site.project import Project
from glossgen.site.sitemap import Target
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import one_line, slug

_LINK = re.compile(
    r"""(?x)
    (?<!\\) (?P<picture>!?) \[ (?P<label> (?:[^\[\]]|\[[^\[\]]*\])* ) \]     # with one level of brackets inside
    \( \s* (?: <(?P<bracketed>[^<>]*)> | (?P<address> (?:[^()\n]|\([^()\s]*\))*? ) )
    (?P<title> \s+ (?:"[^"]*"|'[^']*') )? \s* \)
    """
)
_GITBOOK_LINK = re.compile(r"«(?P<label>[^«»:]+):(?P<name>[^«»:\s][^«»:]*)»")
_PAGE_ENDING = re.compile(r"(/index)?\.(mdx?|html)$")
_ENDS_A_REFERENCE = frozenset("[]|")
_MARKUP_SIGNS = frozenset("*`$\\<&")


class Links:
    """Converts a source's links. It knows the imported entries, the project's own, and the site's files."""

    def __init__(
        self,
        extraction: Extraction,
        existing: Glossary,
        project: Project,
        destinations: Destinations,
        chapters: Chapters,
        *,
        from_folder: bool,
        moved_anchors: Set[str] | None,
    ) -> None:
        """Index the imported entries by their anchors.

        `moved_anchors` are the source's, if it is to be rewritten. The term files must then keep every address.
        """
        self.extraction = extraction
        incoming = {draft.entry.id: draft.entry for draft in extraction.drafts}
        self.glossary = Glossary((*incoming.values(), *(term for term in existing.terms if term.id not in incoming)))
        self.site = destinations.site
        self.chapters = chapters
        self._from_folder = from_folder
        self._moved_anchors = moved_anchors
        self._project = project
        self._destinations = destinations
        self._dropped: list[str] = []
        self._anchors: dict[str, Term] = {}
        for draft in extraction.drafts:
            if draft.anchor:
                self._anchors.setdefault(draft.anchor, incoming[draft.entry.id])
        self._ezglossary_sections = {"_", *(name for draft in extraction.drafts for name in draft.entry.category)}

    def term(self, name: str) -> Term | None:
        """The entry that the source means by an anchor or a name."""
        return self._anchors.get(name) or self.glossary.find(name) or self.glossary.by_id.get(slug(name))

    def leads_elsewhere(self, markdown: str, place: Place) -> bool:
        """Whether this is a link to another site or to an entry, and so to no chapter."""
        link = _LINK.fullmatch(markdown)
        if not link:
            return False
        path, _, anchor = unquote(_address_of(link)).partition("#")
        name = self._name_in("", path, anchor, place)
        return ":" in path or not path or bool(name and self.term(name))

    def converted(self, text: str, place: Place, *, by_id: bool = False) -> str:
        """The text with its links converted. With `by_id`, as a translation needs it, no reference rests on a name."""
        text = with_links_as_references(text, self.glossary)
        text = substitute(_GITBOOK_LINK, self._from_guillemets, text)
        text = substitute(REFERENCE, lambda reference: self._reference(reference, place), text)
        return substitute(_LINK, lambda link: self._link(link, place, by_id=by_id), text)

    def take_dropped(self) -> list[str]:
        """A line for each address that has left a text since the last call, to keep as a comment."""
        dropped, self._dropped = self._dropped, []
        return dropped

    def _from_guillemets(self, link: re.Match[str]) -> str:
        """Convert `«label:name»` to a link, if it names an entry. Without a colon they may well be quotation marks."""
        term = self.term(link["name"])
        if term is None:
            return link[0]
        self.extraction.rewritten.append(link["name"])
        return f"[{link['label']}](#{term.id})"

    def _reference(self, reference: re.Match[str], place: Place) -> str:
        target, label = split_reference(reference[1])
        is_known = self.glossary.lookup(target) or self.site.resolve(target)
        is_ambiguous = len(self.glossary.lookup(target)) > 1
        if (
            (is_known and not is_ambiguous)
            or not starts_like_a_name(target)
            or self._project.options.missing is Severity.OFF
        ):
            return reference[0]
        if term := self.term(target):
            return f"[[{term.id}|{target if label is None else label}]]"
        self.extraction.note(place, f"'{reference[0]}' names no entry. It is plain text until you take out the '!'.")
        return f"[[!{reference[1]}]]"

    def _link(self, link: re.Match[str], place: Place, *, by_id: bool) -> str:
        label = substitute(_LINK, lambda picture: self._link(picture, place, by_id=by_id), link["label"])
        written = _address_of(link)

        def leading_to(address: str) -> str:
            return f"{link['picture']}[{label}]({address.replace(' ', '%20')}{link['title'] or ''})"

        try:
            address = urlsplit(written)
        except ValueError:
            return link[0]
        if address.netloc or address.scheme in ("mailto", "tel"):
            return link[0].replace(link["label"], label, 1)
        name = self._name_in(address.scheme, unquote(address.path), unquote(address.fragment), place)
        if name and not link["picture"] and (term := self.term(name)):
            if self.extraction.is_verbatim:
                return link[0]
            if not self._destinations.is_the_source(unquote(address.path), place.file):
                self.extraction.rewritten.append(f"[](<{written}>)")  # its address on the old site
            return (
                leading_to(f"#{term.id}") if link["title"] else self._as_reference(term, one_line(label), by_id=by_id)
            )
        if written.startswith("/") and (link["picture"] or not name):
            return leading_to(written)
        if not address.scheme and (target := self._target(address, place)):
            return leading_to(target)
        if written.strip("#"):
            self.extraction.note(place, f"The link to '{written}' leads to no entry or file here; its text was kept.")
            self._drop(written)
        return label

    def _target(self, address: SplitResult, place: Place) -> str:
        """A relative address as a term file must write it, or nothing if it is to go."""
        path = unquote(address.path)
        anchor = unquote(address.fragment)
        if self._destinations.is_the_source(path, place.file):
            page = self._destinations.new_path(place.file)
            is_there = anchor in (self._moved_anchors or ()) or (path and not anchor)
            return str(Target(page, anchor)) if page and is_there else ""
        if file := self._destinations.file(path, place.file):
            target = Target(file, anchor)
            if file in self.site.pages and self.chapters.reachable(target) != target:
                self.extraction.note(place, f"{file} has no section '#{anchor}', so the link now leads to its top.")
                self._drop(address.geturl())
                return file
            return str(target)
        if self._moved_anchors is None:
            return ""
        self.extraction.note(place, f"'{path}' is no file of the site. The link to it was kept.")
        is_a_file = PurePosixPath(path).suffix not in ("", ".html", ".htm")
        seen_from = self._destinations.beside if is_a_file else self._destinations.published
        return str(Target(seen_from(path, place.file), anchor))

    def _drop(self, address: str) -> None:
        self.extraction.rewritten.append(f"[](<{address}>)")
        self._dropped.append(f"A link here led to {address}")

    def _name_in(self, scheme: str, path: str, anchor: str, place: Place) -> str:
        """The part of an address that may name an entry."""
        if scheme in self._ezglossary_sections or path.startswith("_:"):
            return path.removeprefix("_:")
        if self._from_folder and anchor in self._anchors:
            return anchor
        if self._from_folder and path:
            return _PAGE_ENDING.sub("", path.rstrip("/")).rpartition("/")[2]
        if self._destinations.is_the_source(path, place.file):
            is_the_pages_own = anchor in (self._moved_anchors or ()) and anchor not in self.glossary.by_id
            return "" if is_the_pages_own and anchor not in self._anchors else anchor
        if self._destinations.file(path, place.file) or (self._moved_anchors is not None and path.startswith("/")):
            return ""
        if "glossary" in path.lower() or PurePosixPath(path).name == PurePosixPath(place.file).name:
            return anchor
        return path if path in self._anchors else ""

    def _as_reference(self, term: Term, label: str, *, by_id: bool) -> str:
        if _ENDS_A_REFERENCE.intersection(label):
            return f"[{label}](#{term.id})"
        label_names_it = self.glossary.lookup(label) == [term] and label not in self.glossary.shown_as_names
        if label_names_it and not by_id and _MARKUP_SIGNS.isdisjoint(label):
            return f"[[{label}]]"
        return f"[[{term.id}|{label or term.name}]]"


def _address_of(link: re.Match[str]) -> str:
    return (link["bracketed"] or link["address"] or "").strip()
