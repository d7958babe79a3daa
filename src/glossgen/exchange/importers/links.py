"""Turns the links in a source's Markdown into references, and undoes those that lead nowhere."""

import posixpath
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from glossgen.exchange.importers.chapters import Chapters
from glossgen.exchange.importers.harvest import Harvest
from glossgen.findings import Place, Severity
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.markup.markdown_text import substitute
from glossgen.markup.references import REFERENCE, split_reference, starts_like_a_name
from glossgen.site.project import Project
from glossgen.site.sitemap import Target, map_of_folder
from glossgen.text.names import one_line, slug
from glossgen.text.paths import relative_name

_LINK = re.compile(
    r"""(?x)
    (?P<picture>!?) \[ (?P<label> (?:[^\[\]]|\[[^\[\]]*\])* ) \]     # with one level of brackets inside
    \( \s* <? (?P<address> (?:[^()\s>]|\([^()\s]*\))* ) >? (?:\s+"[^"]*")? \s* \)
    """
)
_EZGLOSSARY_LINK = re.compile(r"<(?P<section>[\w-]+):(?P<name>[^<>|/:][^<>|]*)(?:\|(?P<label>[^<>]+))?>")
_GITBOOK_LINK = re.compile(r"«(?P<label>[^«»:]+):(?P<name>[^«»:\s][^«»:]*)»")
_PAGE_ENDING = re.compile(r"(/index)?\.(mdx?|html)$")
_ENDS_A_REFERENCE = frozenset("[]|")
_MARKUP_SIGNS = frozenset("*`$\\<&")


class Links:
    """Knows the imported entries, the project's own, and the site's files."""

    def __init__(self, harvest: Harvest, glossary: Glossary, project: Project, source: Path) -> None:
        self.harvest = harvest
        self.glossary = glossary
        self.site = map_of_folder(project.docs_dir, hidden=True)
        self._project = project
        self._from_folder = source.is_dir()
        self.chapters = Chapters(project, self.site, relative_name(source.absolute(), project.docs_dir))
        self._anchors: dict[str, Term] = {}
        for draft in harvest.drafts:
            if draft.anchor:
                self._anchors.setdefault(draft.anchor, glossary.by_id[draft.entry.id])
        self._ezglossary_sections = {"_", *(name for draft in harvest.drafts for name in draft.entry.category)}

    def term(self, name: str) -> Term | None:
        """The entry that the source means by an anchor or a name."""
        return self._anchors.get(name) or self.glossary.find(name) or self.glossary.by_id.get(slug(name))

    def leads_elsewhere(self, markdown: str, place: Place) -> bool:
        """Whether this is a link to another site or to an entry, and so to no chapter."""
        link = _LINK.fullmatch(markdown)
        if not link:
            return False
        path, _, anchor = unquote(link["address"]).partition("#")
        name = self._name_in("", path, anchor, place)
        return ":" in path or not path or bool(name and self.term(name))

    def converted(self, text: str, place: Place, *, by_id: bool = False) -> str:
        """With `by_id`, as a translation needs it, no reference rests on a name."""
        text = substitute(_EZGLOSSARY_LINK, self._as_markdown_link, text)
        text = substitute(_GITBOOK_LINK, self._from_guillemets, text)
        text = substitute(REFERENCE, lambda reference: self._reference(reference, place), text)
        return substitute(_LINK, lambda link: self._link(link, place, by_id=by_id), text)

    def _from_guillemets(self, link: re.Match[str]) -> str:
        """Without a colon they may well be quotation marks."""
        return f"[{link['label']}](#{term.id})" if (term := self.term(link["name"])) else link[0]

    def _as_markdown_link(self, link: re.Match[str]) -> str:
        if link["section"] not in self._ezglossary_sections:
            return link[0]
        return f"[{link['label'] or link['name']}]({link['section']}:{slug(link['name'])})"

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
        self.harvest.note(place, f"'{reference[0]}' names no entry. It is plain text until you take out the '!'.")
        return f"[[!{reference[1]}]]"

    def _link(self, link: re.Match[str], place: Place, *, by_id: bool) -> str:
        try:
            address = urlsplit(link["address"])
        except ValueError:
            return link[0]
        if address.netloc or address.scheme in ("mailto", "tel"):
            return link[0]
        path = unquote(address.path)
        anchor = unquote(address.fragment)
        name = self._name_in(address.scheme, path, anchor, place)
        if name and not link["picture"] and (term := self.term(name)):
            if self.harvest.is_verbatim:
                return link[0]
            return self._as_reference(term, one_line(link["label"]), by_id=by_id)
        if path.startswith("/") and not name:
            return link[0]
        if path and not address.scheme and (file := self._site_file(path, place)):
            target = Target(file, anchor)
            if file in self.site.pages:
                target = self.chapters.reachable(target)
            return f"{link['picture']}[{link['label']}]({str(target).replace(' ', '%20')})"
        self.harvest.note(place, f"The link to '{link['address']}' leads to no entry or file here; its text was kept.")
        return link["label"]

    def _name_in(self, scheme: str, path: str, anchor: str, place: Place) -> str:
        """The part of an address that may name an entry."""
        if scheme in self._ezglossary_sections or path.startswith("_:"):
            return path.removeprefix("_:")
        if self._from_folder and anchor in self._anchors:
            return anchor
        if self._from_folder and path:
            return _PAGE_ENDING.sub("", path.rstrip("/")).rpartition("/")[2]
        if not path or "glossary" in path.lower() or Path(path).name == Path(place.file).name:
            return anchor
        return path if path in self._anchors else ""

    def _as_reference(self, term: Term, label: str, *, by_id: bool) -> str:
        if _ENDS_A_REFERENCE.intersection(label):
            return f"[{label}](#{term.id})"
        label_names_it = self.glossary.lookup(label) == [term] and label not in self.glossary.shown_as_names
        if label_names_it and not by_id and _MARKUP_SIGNS.isdisjoint(label):
            return f"[[{label}]]"
        return f"[[{term.id}|{label or term.name}]]"

    def _site_file(self, path: str, place: Place) -> str:
        beside_the_source = relative_name(Path(place.file).absolute().parent / path, self._project.docs_dir)
        for file in (posixpath.normpath(beside_the_source), path):
            if file in self.site.urls:
                return file
        return ""
