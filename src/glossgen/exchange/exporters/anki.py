"""Cards for Anki's File > Import."""

from html import escape

from glossgen.exchange.exporters.export import Export, delimited
from glossgen.exchange.exporters.plain_text import with_brackets_as_typed
from glossgen.exchange.further_keys import further_keys
from glossgen.markup.safe_markdown import WITHIN_A_TEXT
from glossgen.terms.model import Kind, Reach, Term
from glossgen.text.names import slug

_LISTED = further_keys(Reach.CARDS, "term abbreviation definition category status link translations".split())
_HEADER = "#separator:tab\n#html:true\n#tags column:3\n"
_STARTS_A_COMMENT_OR_FORMULA = ("#", "=", "+", "-", "@")


def write(export: Export) -> str:
    """Write the glossary as Anki cards, one a line. An abbreviation with no definition asks for its long name."""

    def on_a_card(attribute: str, value: str) -> str:
        if attribute in ("href", "src") and not WITHIN_A_TEXT.match(value):
            return export.addresses.whole(value)
        return value

    rows = []
    for term in export.reviewed:
        definition = export.glossary.destination(term).definition
        if definition:
            front = term.title
            back, _ = export.markdown.convert(export.without_references(definition), on_a_card)
        elif term.abbreviation:
            front = term.abbreviation
            back = escape(term.term)
        else:
            continue
        rows.append([_front(front), _back(back + _facts(term, export)), " ".join(map(slug, term.category))])
    return _HEADER + delimited(rows, "\t", "\n")


def _front(text: str) -> str:
    if text.startswith(_STARTS_A_COMMENT_OR_FORMULA):
        return f"&#{ord(text[0])};{escape(text[1:])}"
    return escape(text)


def _facts(term: Term, export: Export) -> str:
    facts = ""
    for name, key in _LISTED.items():
        label, text = export.fact(term, name)
        if text:
            facts += f"<p>{escape(label)}: {escape(export.plain(text) if key.kind is Kind.MARKDOWN else text)}</p>"
    if address := escape(export.web_address(term.link)):
        facts += f'<p><a href="{address}">{address}</a></p>'
    return facts


def _back(html: str) -> str:
    """The HTML of a card's back, on one line."""
    return with_brackets_as_typed(html).replace("\n", "&#10;")
