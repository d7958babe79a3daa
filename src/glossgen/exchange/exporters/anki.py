"""Cards for Anki's File > Import."""

from html import escape

from glossgen.exchange.exporters.export import Export, delimited
from glossgen.glossary.model import Status
from glossgen.markup.prose import read_prose
from glossgen.markup.safe_markdown import WITHIN_A_TEXT, SafeMarkdown
from glossgen.site.published import PublishedAddresses
from glossgen.text.names import slug
from glossgen.text.splicing import Splice, spliced

_HEADER = "#separator:tab\n#html:true\n#tags column:3\n"
_STARTS_A_COMMENT_OR_FORMULA = ("#", "=", "+", "-", "@")


def write(export: Export) -> str:
    """Write the glossary as Anki cards, one a line. An abbreviation with no definition asks for its long name."""
    markdown = SafeMarkdown(export.project.markdown)
    addresses = PublishedAddresses(export.project)

    def on_a_card(attribute: str, value: str) -> str:
        if attribute in ("href", "src") and not WITHIN_A_TEXT.match(value):
            return addresses.whole(value)
        return value

    rows = []
    for term in export.terms:
        definition = export.glossary.destination(term).definition
        if term.status is Status.DRAFT:
            continue
        if definition:
            front = term.title
            back, _ = markdown.convert(export.without_references(definition), on_a_card)
        elif term.abbreviation:
            front = term.abbreviation
            back = escape(term.term)
        else:
            continue
        rows.append([_front(front), _back(back), " ".join(map(slug, term.category))])
    return _HEADER + delimited(rows, "\t", "\n")


def _front(text: str) -> str:
    if text.startswith(_STARTS_A_COMMENT_OR_FORMULA):
        return f"&#{ord(text[0])};{escape(text[1:])}"
    return escape(text)


def _back(html: str) -> str:
    """The HTML of a card's back, on one line. Brackets that were no reference get their own form back."""
    typed = [Splice(each.start, each.end, f"[[{each.label}]]") for each in read_prose(html).references]
    return spliced(html, typed).replace("\n", "&#10;")
