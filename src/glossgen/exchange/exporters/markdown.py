"""One plain Markdown file, for people and language models."""

import re
from collections.abc import Iterator, Mapping

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.exporters.inert_markdown import inert_markdown
from glossgen.exchange.further_keys import further_keys
from glossgen.markup.markdown_text import substitute
from glossgen.terms.model import Reach, Status, Term
from glossgen.terms.texts import with_markdown_changed

_LISTED = further_keys(Reach.GLOSSARIES, ("term", "abbreviation", "status", "definition", "fields", "translations"))
_ACTIVE_IN_A_HEADING = re.compile(r"[\\`*\[\]]|#$")
_HEADING = re.compile(r"^#{1,6} +(.*)", re.M)


def write(export: Export) -> str:
    """Write the glossary as Markdown: a heading for each term, then its definition and a list of its other values."""
    labels = export.labels
    parts = [f"# {labels['glossary']}"]
    for written in export.terms:
        term = with_markdown_changed(written, export.markdown.without_comments)
        definition = substitute(_HEADING, lambda heading: f"**{heading[1]}**", term.definition)
        facts = "\n".join(_facts(term, export))
        parts += [_heading(term, labels), export.without_references(definition), export.without_references(facts)]
    return "\n\n".join(inert_markdown(part) for part in parts if part) + "\n"


def _heading(term: Term, labels: Mapping[str, str]) -> str:
    heading = "## " + _ACTIVE_IN_A_HEADING.sub(r"\\\g<0>", term.title)
    if term.status is not Status.PUBLISHED:
        heading += f" ({labels[term.status]})"
    return heading


def _facts(term: Term, export: Export) -> Iterator[str]:
    facts = {name: export.fact(term, name) for name in _LISTED}
    if address := export.web_address(term.link):
        facts["link"] = export.labels["link"], f"<{address}>"
    for name, others in {"contrast": export.glossary.contrasts, "narrower": export.glossary.narrower}.items():
        facts[name] = export.labels[name], ", ".join(other.term for other in others.get(term.id, ()))
    for label, text in [*term.fields.items(), *facts.values()]:
        if text:
            yield f"- {label}: " + text.replace("\n", "\n    ")
