"""What the chapters' own wording suggests: aliases, acronyms with no entry, and where a term is explained."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property, partial

from glossgen.advice.everyday import is_everyday
from glossgen.advice.suggestion import Suggestion, for_term
from glossgen.editing.term_yaml import term_file
from glossgen.findings import Place
from glossgen.glossary import senses_on
from glossgen.inflection import singulars
from glossgen.model import Term
from glossgen.names import abbreviates, fold, slug
from glossgen.paths import relative_name
from glossgen.publication import Publication
from glossgen.sitemap import Target
from glossgen.source import Source, blank_code, blanked

_FEWEST_LABELS = 2
_FEWEST_ACRONYMS = 3
_ACRONYM = re.compile(r"(?<![\w./#-])([A-Z]{2}[A-Z\d]{0,4})s?(?![\w/]|\.\w)")
_BRACKETED = re.compile(r"(?<=\w) \(([A-Z][\w-]{1,11}?)s?\)")
_NOT_PROSE = re.compile(r"\]\([^)\s]*\)|<[^>\n]*>|\w+://\S+")
_POINTING_WORDS = frozenset("a an the this that these those its their our it here see".split())


class Vocabulary:
    def __init__(self, publication: Publication) -> None:
        self._publication = publication
        self._glossary = publication.glossary
        self._site = publication.site

    @cached_property
    def _chapters(self) -> list[tuple[Source, str]]:
        sources = (self._publication.page_source(page).source for page in self._publication.references.chapters)
        return [(source, blanked(_NOT_PROSE, blank_code(source.text))) for source in sources]

    @cached_property
    def _spelt_out(self) -> dict[tuple[str, str], Place]:
        """Each "long name (ABBR)" in the chapters, with its first place."""
        pairs: dict[tuple[str, str], Place] = {}
        for source, prose in self._chapters:
            for short in _BRACKETED.finditer(prose):
                words = re.split(r"[^\w\s'’-]", prose[max(short.start() - 120, 0) : short.start()])[-1].split()
                endings = (" ".join(words[-count:]) for count in range(1, len(words) + 1))
                fitting = (
                    long for long in endings if long[0].lower() == short[1][0].lower() and abbreviates(short[1], long)
                )
                if long := next(fitting, None):
                    pairs.setdefault((long, short[1]), source.place(short.start(1)))
        return pairs

    def _is_everyday(self, word: str) -> bool:
        return is_everyday(word, self._publication.project.language)

    def aliases(self) -> Iterator[Suggestion]:
        found: dict[Term, dict[str, tuple[str, str]]] = defaultdict(dict)
        claimed: set[str] = set()
        for term, name, evidence in (*self._from_brackets(), *self._from_labels()):
            forms = {fold(name), *singulars(fold(name))}
            if not self._glossary.lookup(name) and not forms & claimed:
                claimed |= forms
                found[term][fold(name)] = (name, evidence)
        for term, new in found.items():
            names = [name for name, _ in new.values()]
            message = f"'{term.name}' is also called {', '.join(map(repr, names))}."
            yield for_term(
                "alias", term, message, (why for _, why in new.values()), {"aliases": [*term.aliases, *names]}
            )

    def _from_brackets(self) -> Iterator[tuple[Term, str, str]]:
        for (long, short), place in self._spelt_out.items():
            for known, new in ((long, short), (short, long)):
                if term := self._glossary.find(known):
                    yield term, new, f"{place}: {long} ({short})"

    def _from_labels(self) -> Iterator[tuple[Term, str, str]]:
        readings = [*self._site.readings.values(), *(r for _, r in self._publication.definitions.render_all())]
        targets: dict[str, Counter[str]] = defaultdict(Counter)
        written: dict[str, str] = {}
        for term_id, label in (pair for reading in readings for pair in reading.labels):
            targets[fold(label)][term_id] += 1
            written.setdefault(fold(label), label)
        for key, counts in sorted(targets.items()):
            [(term_id, count)] = counts.most_common(1)
            label, words = written[key], key.split()
            is_name = 0 < len(words) <= 5 and words[0] not in _POINTING_WORDS and not re.search("[(),;:]", label)
            settled = count >= max(_FEWEST_LABELS, 0.8 * counts.total())
            if is_name and settled and not self._is_everyday(label) and not self._already_finds(label, term_id):
                yield self._glossary.by_id[term_id], label, f"'{label}' is the label of {count} links to it"

    def _already_finds(self, text: str, term_id: str) -> bool:
        matches = self._publication.linker.matcher.find(text, partial(senses_on, None))
        return any(self._glossary.destination(match.term).id == term_id for match in matches)

    def acronyms(self) -> Iterator[Suggestion]:
        places: dict[str, list[Place]] = defaultdict(list)
        for source, prose in self._chapters:
            for match in _ACRONYM.finditer(prose):
                places[match[1]].append(source.place(match.start()))
        long_names = {short: long for long, short in reversed(self._spelt_out)}
        project = self._publication.project
        for short, found in sorted(places.items(), key=lambda item: (-len(item[1]), item[0])):
            long = long_names.get(short, "")
            shouted = not long and len(short) > 2 and self._is_everyday(short)
            if len(found) >= _FEWEST_ACRONYMS and not (
                shouted or self._glossary.lookup(short) or self._glossary.lookup(long)
            ):
                values = {"term": long or short, "abbreviation": long and short, "status": "draft"}
                path, text = term_file(project.terms_dir, slug(short), values)
                message = f"'{short}' is used {len(found)} times and has no entry."
                yield Suggestion(
                    "acronym",
                    slug(short),
                    relative_name(path, project.root),
                    1,
                    message,
                    list(map(str, found[:3])),
                    text,
                )

    def chapters(self) -> Iterator[Suggestion]:
        for term in self._glossary.terms:
            uses = self._publication.references.uses(term)
            if uses and not term.chapters:
                best = max(uses, key=partial(self._explains, term))
                count, title = self._count(term, best), self._site.title(best)
                target = str(best) if self._site.is_subsection(best) else best.page
                total = sum(self._count(term, use) for use in uses)
                evidence = f"{target} ('{title}') has {count} of its {total} uses"
                yield for_term(
                    "chapter",
                    term,
                    f"'{term.name}' is probably explained in {target}.",
                    [evidence],
                    {"chapters": [target]},
                )

    def _count(self, term: Term, use: Target) -> int:
        return self._site.readings[use.page].uses[term.id][use.section].count

    def _explains(self, term: Term, use: Target) -> int:
        """A title that names the term weighs more than a few further uses."""
        titles = (self._site.title(use), self._site.title(Target(use.page)))
        in_section, in_page = (self._already_finds(title, term.id) for title in titles)
        return min(self._count(term, use), 8) + 6 * in_section + 2 * in_page
