"""One plain Markdown file, for people and language models."""

import re
from collections.abc import Iterator, Mapping

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.exporters.inert_markdown import inert_markdown
from glossgen.markup.markdown_text import substitute
from glossgen.terms.model import Status, Term
from glossgen.terms.texts import with_markdown_changed

_ACTIVE_IN_A_HEADING = re.compile(r"[\\`*\[\]]|#$")
_HEADING = re.compile(r"^#{1,6} +(.*)", re.M)


def write(export: Export) -> str:
    """Write the glossary as Markdown: a heading for each term, then its definition and a list of its other values."""
    labels = export.labels
    parts = [f"# {labels['glossary']}"]
    for written in export.terms:
        term = with_markdown_changed(written, export.markdown.without_comments)
        definition = substitute(_HEADING, lambda heading: f"**{heading[1]}**", term.definition)
        facts = "\n".join(_facts(term, export, labels))
        parts += [_heading(term, labels), export.without_references(definition), export.without_references(facts)]
    return "\n\n".join(inert_markdown(part) for part in parts if part) + "\n"


def _heading(term: Term, labels: Mapping[str, str]) -> str:
    heading = "## " + _ACTIVE_IN_A_HEADING.sub(r"\\\g<0>", term.title)
    if term.status is not Status.PUBLISHED:
        heading += f" ({labels[term.status]})"
    return heading


def _facts(term: Term, export: Export, labels: Mapping[str, str]) -> Iterator[str]:
    def name(target: str) -> str:
        other = export.glossary.find(target)
        return other.term if other else target

    facts = [
        (labels["see"], term.see and name(term.see)),
        *term.fields.items(),
        (labels["also_called"], ", ".join(term.aliases)),
        (labels["plural"], term.plural),
        (labels["link"], term.link and _link(term.link, export)),
        (labels["broader"], ", ".join(map(name, term.broader))),
        (labels["narrower"], ", ".join(other.term for other in export.glossary.narrower.get(term.id, ()))),
        (labels["contrast"], ", ".join(other.term for other in export.glossary.contrasts.get(term.id, ()))),
        (labels["see_also"], ", ".join(map(name, term.see_also))),
        (labels["category"], ", ".join(term.category)),
        (labels["source"], term.source),
    ]
    for label, text in facts:
        if text:
            yield f"- {label}: " + text.replace("\n", "\n    ")


def _link(link: str, export: Export) -> str:
    address = export.web_address(link)
    return f"<{address}>" if address else link
