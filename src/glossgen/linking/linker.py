"""Links the terms and `[[references]]` in a piece of HTML, and records what it uses."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from html import escape, unescape
from urllib.parse import unquote

from glossgen.findings import Place
from glossgen.glossary import Glossary, in_scope, listing, senses_on
from glossgen.linking.matcher import Match, Matcher
from glossgen.linking.prose import anchors_in, balanced, plain_text, read_prose
from glossgen.linking.syntax import Reference, read_mark
from glossgen.model import Term
from glossgen.sitemap import Reading, SiteMap, Target, Use
from glossgen.source import Span
from glossgen.theme_safety import anchor_for

_HREF = re.compile(r'\shref="([^"#:]*)#([^"]+)"')
_PENDING_TITLE = re.compile(r' data-glossgen-title="([^"]*)">[^<]*')


@dataclass(frozen=True)
class Context:
    """Where a piece of HTML stands: on a page, or in a term's own text."""

    mode: str
    written_at: Callable[[], Span]
    page: str = ""
    owner: Term | None = None
    untranslated: bool = False


class Linker:
    def __init__(self, glossary: Glossary, site: SiteMap, homes: Mapping[str, str], index_page: str) -> None:
        """`homes` gives the path of the page that holds each term's entry."""
        self.glossary = glossary
        self.site = site
        self.homes = homes
        self.index_page = index_page
        self.matcher = Matcher(glossary)
        self.glossary_urls = {site.urls[page].strip("./") for page in {index_page, *homes.values()}}

    def link(self, html: str, context: Context, reading: Reading) -> str:
        return _Pass(self, html, context, reading).run()

    def link_references(self, document: str, context: Context) -> str:
        """Resolve the `[[references]]` in a whole themed page, and count nothing."""
        return _Pass(self, document, context, Reading()).references_only()

    def url(self, term: Term) -> str:
        return self.site.url(Target(self.homes[term.id], anchor_for(term.id)))

    def attributes(self, term: Term) -> str:
        return f'class="glossgen-term" data-term="{escape(term.id)}" href="{escape(self.url(term))}"'

    def page_link(self, target: Target, label: str = "") -> str:
        """A link to a page. With no label it shows the title, which `with_titles` fills in once all pages are read."""
        pending = "" if label else f' data-glossgen-title="{escape(str(target))}"'
        return f'<a href="{escape(self.site.url(target))}"{pending}>{label or escape(self.site.title(target))}</a>'

    def with_titles(self, html: str) -> str:
        return _PENDING_TITLE.sub(lambda m: ">" + escape(self.site.title(Target(*unescape(m[1]).split("#", 1)))), html)


class _Pass:
    def __init__(self, linker: Linker, html: str, context: Context, reading: Reading) -> None:
        self._linker = linker
        self._glossary = linker.glossary
        self._html = html
        self._context = context
        self._reading = reading
        self._prose = read_prose(html)
        self._section = ""
        self._linked: set[str] = set()
        self._met: set[str] = set()
        self._edits: list[tuple[int, int, str]] = []

    def run(self) -> str:
        prose = self._prose
        steps: list[tuple[int, Callable[[], None]]] = []
        steps += [(at, partial(self._enter_section, heading.id)) for at, heading in prose.headings]
        steps += [(mark.start(), partial(self._reference, mark, linkable)) for mark, linkable in prose.marks]
        if not self._context.untranslated:  # this language's names would find false friends in another's text
            steps += [(m.start, partial(self._mention, m)) for m in self._linker.matcher.find(prose.text, self._senses)]
        if self._context.page:
            steps += [(tag.start(), partial(self._hand_written, tag, end)) for tag, end in prose.links]
            self._reading.headings = {heading.id: heading for _, heading in prose.headings if heading.id}
            self._reading.anchors = anchors_in(self._html)
        for _, step in sorted(steps, key=lambda step: step[0]):
            step()
        return self._edited()

    def references_only(self) -> str:
        for mark, linkable in self._prose.marks:
            self._reference(mark, linkable)
        return self._edited()

    def _edited(self) -> str:
        pieces, done = [], 0
        for start, end, replacement in self._edits:
            pieces += [self._html[done:start], replacement]
            done = end
        return "".join(pieces) + self._html[done:]

    @cached_property
    def _scope_page(self) -> str | None:
        """A definition takes the senses of the chapter that introduces its term."""
        owner = self._context.owner
        return self._context.page or (owner.chapters[0].partition("#")[0] if owner and owner.chapters else None)

    def _senses(self, terms: Sequence[Term]) -> list[Term]:
        owner = self._context.owner
        if owner and owner.scope:
            alike = [t for t in terms if set(t.scope) & set(owner.scope) or in_scope(t, self._scope_page)]
            return alike or senses_on(None, terms)
        return senses_on(self._scope_page, terms)

    def _enter_section(self, section: str) -> None:
        self._section = section or self._section
        if self._context.mode == "section" and self._context.page:
            self._linked.clear()

    def _count(self, named: Term, words: str) -> None:
        if named.status == "deprecated":
            self._reading.deprecated.setdefault(named.id, words)
        term = self._glossary.destination(named)
        self._reading.uses.setdefault(term.id, {}).setdefault(self._section, Use(words)).count += 1

    def _mention(self, match: Match) -> None:
        term = self._glossary.destination(match.term)
        words = plain_text(self._html[match.start : match.end])
        if match.avoided:
            self._reading.avoided.setdefault(words, term.id)
            return
        if not match.term.autolink or term is self._context.owner or match.term is self._context.owner:
            return
        self._count(match.term, words)
        mode = self._context.mode
        if mode == "off" or (mode != "all" and term.id in self._linked) or "draft" in (term.status, match.term.status):
            return
        unlinkable = self._prose.unlinkable
        before = bisect_right(unlinkable, match.start, key=lambda region: region[0])
        if before and match.start < unlinkable[before - 1][1]:
            return
        if region := balanced(self._html, match.start, match.end):
            self._linked.add(term.id)
            self._edits.append((*region, f"<a {self._linker.attributes(term)}>{self._html[slice(*region)]}</a>"))

    def _reference(self, mark: re.Match[str], linkable: bool) -> None:
        reference = read_mark(mark)
        shown = reference.label if reference.target.startswith("!") else self._resolve(reference, linkable)
        self._edits.append((mark.start(), mark.end(), shown))

    def _resolve(self, reference: Reference, linkable: bool) -> str:
        target, label = reference.target, reference.label
        written_in = (self._context.untranslated and self._glossary.original) or self._glossary
        if not reference.labelled and target in written_in.shown_as_names:
            label = escape(written_in.shown_as_names[target], quote=False)
        lookup = self._glossary.lookup_original if self._context.untranslated else self._glossary.lookup
        terms = lookup(target, self._scope_page)
        if len(terms) > 1:
            terms = self._senses(terms) or terms
        pages = [] if terms or reference.doubtful else self._linker.site.resolve(target, self._context.page)
        if len(terms) == 1:
            term = self._glossary.destination(terms[0])
            if term is self._context.owner:
                return label
            self._count(terms[0], target)
            if reference.labelled:
                self._reading.labels.append((term.id, plain_text(label)))
            if linkable:
                self._linked.add(term.id)
            return f"<a {self._linker.attributes(term)}>{label.strip()}</a>" if linkable else label
        if len(pages) == 1:
            if pages[0].section and self._is_new(target):
                self._reading.section_links += [(pages[0], at, "unknown-section") for at in self._places(target)]
            return self._linker.page_link(pages[0], label if reference.labelled else "") if linkable else label
        if reference.doubtful:
            return f"[[{label}]]"
        is_new = self._is_new(target)
        if is_new and (terms or pages):
            senses = listing(terms) or ", ".join(page.page for page in pages)
            message = f"'{target}' has several meanings. Name one: {senses}."
            self._report(self._places(target), "ambiguous-reference", message)
        elif is_new and not self._glossary.is_unreadable(target):
            places = self._reading.undefined[target] = self._places(target)
            is_page = ".md" in target
            hint = self._linker.site.suggest_page(target) if is_page else self._glossary.suggest(target)
            self._report(
                places, "undefined-reference", f"No {'page' if is_page else 'term'} is called '{target}'.{hint}"
            )
        return f'<span class="glossgen-missing">{label}</span>'

    def _is_new(self, target: str) -> bool:
        """All the places of a target are noted the first time that it is met."""
        is_new = target not in self._met
        self._met.add(target)
        return is_new

    def _hand_written(self, tag: re.Match[str], end: int) -> None:
        """Make an author's own link to an entry a term link, so that it has a popover and follows a rename."""
        href = _HREF.search(tag[0])
        if not href or not href[1] or not self._leads_to_glossary(unescape(href[1])):
            return
        anchor = unquote(unescape(href[2]))
        if anchor not in self._glossary.by_id:
            target = Target(self._linker.index_page, anchor)
            self._reading.section_links.append((target, self._written_at.find(f"#{anchor}"), "dead-glossary-link"))
            return
        term = self._glossary.destination(self._glossary.by_id[anchor])
        label = plain_text(self._html[tag.end() : end])
        self._count(term, label)
        self._reading.labels.append((term.id, label))
        self._linked.add(term.id)
        if "class=" not in tag[0]:
            self._edits.append((tag.start(), tag.end(), tag[0].replace(href[0], " " + self._linker.attributes(term))))

    def _leads_to_glossary(self, path: str) -> bool:
        urls = self._linker.glossary_urls
        if path.startswith("/"):
            return any(path.rstrip("/").endswith("/" + url) for url in urls)
        here = posixpath.dirname(self._linker.site.urls[self._context.page])
        return posixpath.normpath(posixpath.join(here, path)).strip(".") in urls

    @cached_property
    def _written_at(self) -> Span:
        return self._context.written_at()

    @cached_property
    def _reference_offsets(self) -> dict[str, list[int]]:
        return self._written_at.reference_offsets()

    def _places(self, target: str) -> list[Place]:
        span = self._written_at
        return [span.source.place(offset) for offset in self._reference_offsets.get(target, ())] or [span.find(target)]

    def _report(self, places: list[Place], code: str, message: str) -> None:
        self._reading.findings += [place.finding(code, message) for place in places]
