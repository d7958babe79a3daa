"""The tree that docutils makes of reStructuredText, as Markdown."""

from textwrap import indent

from docutils import nodes

from glossgen.exchange.pages.sphinx_roles import COMMENTS_LEFT_OUT, Remark, directive_title, note_role
from glossgen.markup.markdown_text import as_code, escaped
from glossgen.text.names import one_line


class Writer:
    """Writes nodes as Markdown, and tells `note` what that has no form for."""

    def __init__(self, note: Remark) -> None:
        self._note = note

    def blocks(self, parent: nodes.Node) -> str:
        """The children of a node."""
        return "\n\n".join(filter(None, map(self.block, parent.children)))

    def item(self, item: nodes.Node) -> str:
        """An item of a list."""
        mark = "- " if isinstance(item.parent, nodes.bullet_list) else "1. "
        return mark + indent(self.blocks(item), "    ").lstrip()

    def block(self, node: nodes.Node) -> str:
        """A paragraph, a list or the like."""
        match node:
            case nodes.comment() if node.astext():
                self._note(COMMENTS_LEFT_OUT, node.astext())
                return ""
            case nodes.system_message():
                return self._unparsed(node)
            case nodes.Invisible():
                return ""
            case nodes.literal_block() | nodes.doctest_block():
                return f"```{node.get('language', '')}\n{node.astext()}\n```"
            case nodes.math_block():
                return f"$$\n{node.astext().strip()}\n$$"
            case nodes.bullet_list() | nodes.enumerated_list():
                return "\n".join(map(self.item, node.children))
            case nodes.block_quote():
                return indent(self.blocks(node), "> ", lambda _: True)
            case nodes.table():
                return self._table(node)
            case nodes.container() if item := node.get("item"):  # of a glossary within a definition
                return f"**{escaped(', '.join(item.names))}**\n\n{self.blocks(node)}"
            case nodes.container() if directive := node.get("directive"):
                self._note("Directives became plain paragraphs", directive)
                return f"**{directive_title(directive)}:** {self.blocks(node)}"
            case nodes.term() | nodes.field_name() | nodes.title():
                return f"**{self.spans(node).replace('**', '')}**"
            case nodes.image():
                return self._span(node)
            case nodes.TextElement():
                return self.spans(node)
        return self.blocks(node)

    def _unparsed(self, error: nodes.system_message) -> str:
        """The text of a block that docutils cannot read, such as a ragged table, taken from its error message."""
        blocks = list(error.findall(nodes.literal_block))
        for block in blocks:
            self._note("This reStructuredText has a mistake, and shows as typed", block.astext())
        return "\n\n".join(map(self.block, blocks))

    def _table(self, table: nodes.table) -> str:
        rows = [[one_line(self.blocks(cell)) for cell in row.children] for row in table.findall(nodes.row)]
        if not any(table.findall(nodes.thead)):
            rows.insert(0, [""] * len(rows[0]))
        rows.insert(1, ["---"] * len(rows[0]))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def spans(self, parent: nodes.Node) -> str:
        """The text of a node."""
        return "".join(map(self._span, parent.children))

    def _span(self, node: nodes.Node) -> str:
        match node:
            case nodes.Text():
                text = escaped(node.astext(), keeps_lines=False)
                return text if node is node.parent.children[0] else text.replace("&#58;", ":", 1)  # mid-line
            case nodes.raw():
                note_role(node.get("role", ""), node.get("written", ""), self._note)
                return node.astext()
            case nodes.literal():
                return as_code(one_line(node.astext()))
            case nodes.strong():
                return f"**{self.spans(node)}**"
            case nodes.emphasis() | nodes.title_reference():
                return f"*{self.spans(node)}*"
            case nodes.reference() if address := node.get("refuri"):
                return f"<{address}>" if address == node.astext() else f"[{self.spans(node)}]({address})"
            case nodes.image():
                return f"![{node.get('alt', '')}]({node['uri']})"
            case nodes.footnote_reference() if node.document and (note := node.document.ids.get(node.get("refid"))):
                return f"({one_line(' '.join(map(self.block, note.children[1:])))})"
            case nodes.footnote_reference() | nodes.citation_reference():
                return f"[{node.astext()}]"
            case nodes.problematic():
                self._note("This reStructuredText leads nowhere, and its text was kept", node.astext())
                return escaped(node.astext().strip("`_|") or node.astext(), keeps_lines=False)
        return self.spans(node)
