"""Each format is recognised, and what its source had is kept or named."""

import openpyxl
import pytest
from support import DATA

from glossgen.exchange import reading
from glossgen.exchange.origin import Origin
from glossgen.exchange.steps.identities import settle_identities
from glossgen.terms.model import stated_values


def imported(site, name, *flags):
    done = site.run("import", name, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    return site.build().published()


def read(path, text=None):
    """Each entry's keys by its name, and the notes with their lines, without the cost of a build."""
    if text is not None:
        path.write_text(text, "utf-8")
    extraction = reading.read(Origin(path), None).extraction
    assert not extraction.doubts
    settle_identities(extraction)
    terms = {draft.entry.term: stated_values(draft.entry) for draft in extraction.drafts}
    return terms, [f"{note.place.line}: {note.message}" for note in extraction.notes]


def values(terms, key):
    return {name: term[key] for name, term in terms.items() if key in term}


LOSSES = {
    "wrapped-gls.tex": {
        "bisque-firing": {"definition": "The first firing, which comes before the [[glaze firing]] and leaves the pot porous"},
        "glaze-firing": {"definition": "The second firing, which follows the [[bisque firing]]"},
    },
    "glsadd.tex": {
        "gls-loi": {"term": "loss on ignition"},
        "loi": {"term": "LOI", "see": "gls-loi"},
        "kiln": {"definition": "An oven in which clay is fired"},
        "slip": {},
    },
    "macro-in-name.tex": {"loi": {"term": "loss on ignition", "abbreviation": "LOI"}, "kiln": {}},
    "longplural.tex": {"dsh": {"plural": "drying shelves", "aliases": []}, "gateau": {"plural": "gateaux"}, "panino": {"plural": "panini"}},
    "studio.tbx": {
        "kiln": {"definition": "An oven in which clay is fired. There are two kinds here:\n\nElectric: heated by coils in the walls.<br>\nGas: heated by burners under the floor.<br>\nBoth: need a day to cool."},
        "slip": {"translations": {"de": {"term": "Schlicker"}}},
    },
    "see-becomes-alias.rst": {"loi": {"see": "loss-on-ignition", "aliases": []}, "loss-on-ignition": {}, "kiln": {}},
    "grouping-key.rst": {"kiln": {"category": ["firing"]}, "cone": {}, "slip": {"category": ["forming"]}, "釉薬": {"sort_as": "ゆ"}},
    "space-after-quote.csv": {"kiln": {"definition": "An oven in which clay is fired, often overnight."}, "slip": {}, "grog": {}},
}  # fmt: skip


@pytest.mark.parametrize("name", LOSSES)
def test_samples(site, name):
    terms = imported(site, DATA / "losses" / name)
    assert {id: {key: term[key] for key in LOSSES[name].get(id, ())} for id, term in terms.items()} == LOSSES[name]


UNREAD = {
    "words.txt": ("XML", '<?xml version="1.0"?>\n<glossentry><dl>\nGas: hot.\nOil: hotter.\n</dl></glossentry>'),
    "words.xml": ("XML", "<glossary>\nGas: hot.\nOil: hotter.\n</glossary>"),
    "words": ("RTF", "{\\rtf1\nGas: hot.\nOil: hotter.\n}"),
}


@pytest.mark.parametrize("name", UNREAD)
def test_a_format_with_no_reader_is_refused_by_name(site, name):
    kind, text = UNREAD[name]
    done = site.write(name, text).run("import", name)
    assert (done.returncode, (site.root / "terms").exists()) == (1, False)
    assert f"no reader for this {kind}" in done.stderr


PASTED = "Anvil\nA block.\nAwl\nA spike.\n"


@pytest.mark.parametrize(
    ("name", "opening", "format"),
    [
        ("a.md", "", "markdown"),
        ("a.txt", "", "text"),
        ("a.txt", "# Words\n", "markdown"),
        ("a.txt", "---\ntitle: Words\n---\n", "markdown"),
        ("a.txt", "<h1>Words</h1>\n", "html"),
        ("a", "% Words\n\\section*{Words}\n", "latex"),
        ("a", ".. _words:\n", "sphinx"),
        ("a.xml", '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml">\n', "html"),
    ],
)
def test_only_what_names_no_format_is_pasted_text(tmp_path, name, opening, format):
    (tmp_path / name).write_text(opening + PASTED)
    assert reading.read(Origin(tmp_path / name), None).format == format


def test_from_text_reads_any_file_as_pasted(site):
    terms = imported(site.write("a.md", "Anvil — A *big* block.\nAwl — A spike.\n"), "a.md", "--from", "text")
    assert values(terms, "definition") == {"anvil": "A \\*big\\* block.", "awl": "A spike."}


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Scope", "Firing", {"fields": {"Scope": "Firing"}}),
        ("Scope", "Read/Write", {"fields": {"Scope": "Read/Write"}}),
        ("Scope", "firing/*", {"scope": ["firing/*"]}),
        ("Display", "block", {"fields": {"Display": "block"}}),
        ("See", "https://a.example/", {"fields": {"See": "<https://a.example/>"}}),
        ("Avoid", "oven", {"avoid": ["oven"]}),
        ("Avoid", "Never open it while the pots in it are hot.", {"fields": {"Avoid": "Never open it while the pots in it are hot."}}),
    ],
)  # fmt: skip
def test_a_column_is_our_key_only_with_our_kind_of_values(tmp_path, header, cell, expected):
    terms, _ = read(tmp_path / "a.csv", f"Term,{header},Definition\nKiln,{cell},Hot.\n")
    assert terms["Kiln"] == {"term": "Kiln", "id": "kiln", "definition": "Hot.", **expected}


def test_a_markdown_tables_scope_does_not_stop_links(site):
    site.write("a.md", "| Term | Scope | Definition |\n|-|-|-|\n| Kiln | Firing | Hot. |\n| Slip | Forming | Wet. |\n")
    terms = imported(site.write("docs/fire.md", "# Fire\n\nLoad the kiln."), "a.md")
    assert (terms["kiln"]["fields"], site.links("fire")) == ({"Scope": "Firing"}, ["kiln -> kiln"])


def test_a_mapped_or_exported_column_is_our_key_whatever_its_values(site):
    site.write("a.csv", "Term,Shown,Definition\nKiln,KILN,Hot.\n")
    assert imported(site, "a.csv", "--map", "Shown=display")["kiln"]["display"] == "KILN"
    site.terms({"term": "Slip", "scope": "index.md", "fields": {"Scope": "Forming"}}).run("export", "-o", "b.csv")
    terms, _ = read(site.root / "b.csv")
    assert terms["Kiln"]["display"] == "KILN"
    assert (terms["Slip"]["scope"], terms["Slip"]["fields"]) == (["index.md"], {"Scope": "Forming"})


def test_spaces_inside_a_quoted_cell_stay(tmp_path):
    terms, _ = read(tmp_path / "a.csv", 'Term;Definition\n"Kiln" ;"Say ""hot"" ; or ""warm"" "\t\n')
    assert terms["Kiln"]["definition"] == 'Say "hot" ; or "warm"'


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("LOI — Loss On Ignition", ["Loss On Ignition", "LOI"]),
        ("Loss On Ignition - LOI", ["Loss On Ignition", "LOI"]),
        ("Potter's wheel (PW) or throwing wheel", ["Potter's wheel", "PW", "throwing wheel"]),
        ("Cones and witness cones", ["Cones", "witness cones"]),
        ("LOI / Loss on ignition", ["Loss on ignition", "LOI"]),
        ("Data set or dataset (ML)", ["Data set (ML)", "dataset"]),
        ("Grog aka chamotte", ["Grog", "chamotte"]),
        ("Cost — marginal", ["Cost — marginal"]),
        ("Research and development", ["Research and development"]),
        ("Trial and error", ["Trial and error"]),
        ("Health and safety officer", ["Health and safety officer"]),
        ("Port (USB or network)", ["Port (USB or network)"]),
        ("I/O", ["I/O"]),
    ],
)
def test_a_name_is_split_only_where_that_is_sure(tmp_path, written, names):
    terms, notes = read(tmp_path / "a.csv", f"Term,Definition\n{written},Each trial has an error.\n")
    [term] = terms.values()
    assert list(filter(None, [term["term"], term.get("abbreviation"), *term.get("aliases", ())])) == names
    assert notes == []


def test_names_that_may_be_several_share_one_note(tmp_path):
    names = ["Kiln / oven", "Read or write lock", "Gross weight and net weight"]
    terms, [note] = read(tmp_path / "a.csv", "Term,Definition\n" + "".join(f"{name},Text.\n" for name in names))
    assert list(terms) == names
    assert note.endswith("'Kiln / oven', 'Read or write lock' (line 3), 'Gross weight and net weight' (line 4).")


@pytest.mark.parametrize(
    ("definition", "aliases"),
    [("See Loss On Ignition.", None), ("Acronym for Loss On Ignition.", ["Loss On Ignition"])],
)
def test_the_words_before_a_long_name_are_no_part_of_it(tmp_path, definition, aliases):
    assert read(tmp_path / "a.csv", f"Term,Definition\nLOI,{definition}\n")[0]["LOI"].get("aliases") == aliases


def test_latex_keys_and_macros_are_kept_or_named(tmp_path):
    text = r"""\newcommand{\hot}{1200 degrees}\newcommand{\again}{\again\again}
\newglossaryentry{kiln}{name={kiln}, plural={kilns}, text={oven}, sort={furnace}, type=tools,
  description={At \hot, `red' \glsentrytext{pot}\footnote{Or more.} \verb|a_b| \unit{5}{kg}\includegraphics{k.png}}}
\newglossaryentry{pot}{name={pot}, description={\again}}
\newdualentry{pw}{PW}{potter's wheel}
\input{more}"""
    terms, notes = read(tmp_path / "a.tex", text)
    assert terms["kiln"] == {
        "term": "kiln",
        "id": "kiln",
        "aliases": ["oven"],
        "sort_as": "furnace",
        "category": ["tools"],
        "definition": "At 1200 degrees, ‘red’ [pot](#pot) (Or more.) `a_b` \\\\unit{5}{kg}",
    }
    named = [(note.partition(":")[0], note.rpartition(": ")[2]) for note in notes]
    assert named == [
        ("5", r"'\newdualentry'."),
        ("6", r"'\input{more}'."),
        ("2", r"'\unit'."),
        ("2", "'k.png'."),
        ("4", r"'\again'."),
    ]


def test_sphinx_keeps_sections_paths_and_broken_blocks(tmp_path):
    text = """\
Tools
-----
What we fire with.

.. glossary::

   kiln
      Logs to :file:`~/kiln/<day>`. Read :ref:`this <firing>`.

      +---+
      | ragged |
      +---+

Clays
-----
.. glossary::

   slip
      Wet.
"""
    terms, notes = read(tmp_path / "a.rst", text)
    assert values(terms, "category") == {"kiln": ["Tools"], "slip": ["Clays"]}
    assert terms["kiln"]["definition"] == "Logs to `~/kiln/<day>`. Read this.\n\n```\n+---+\n| ragged |\n+---+\n```"
    assert "7: Links into the old site kept only their words: 'firing'." in notes


def test_groups_of_records_are_categories(tmp_path):
    text = "title: Our words\nFiring:\n- {term: Kiln, definition: Hot.}\n- Cone\nForming:\n- {term: Slip, definition: Wet.}\n"
    terms, _ = read(tmp_path / "a.yml", text)
    assert values(terms, "category") == {"Kiln": ["Firing"], "Slip": ["Forming"]}


def test_a_repeated_json_key_is_refused(site):
    done = site.write("a.json", '{"Kiln": "Hot.", "Slip": "Wet.", "Kiln": "Big."}').run("import", "a.json")
    assert "the key 'Kiln' twice" in done.stderr


def test_front_matter_that_is_left_out_is_named_once(site):
    for name in ("kiln", "slip"):
        site.write(f"src/{name}.md", "---\nscope: studio\nweight: 3\n---\nText. %%Check this.%%")
    terms, notes = read(site.root / "src")
    assert terms["Kiln"]["fields"] == {"Scope": "studio"}
    assert notes == [
        "3: Not imported from the front matter: 'weight'.",
        "1: Comments were left out: '%%Check this.%%'.",
    ]


def test_a_latex_plural_is_the_terms_only_if_it_is_that_of_its_name(tmp_path):
    text = r"""\newacronym[plural={DoFs}, longplural={degrees of freedom}]{dof}{DoF}{degree of freedom}
\newglossaryentry{mouse}{name={pointing device}, text={mouse}, plural={mice}, description={It points.}}"""
    terms, _ = read(tmp_path / "a.tex", text)
    assert values(terms, "plural") == {"degree of freedom": "degrees of freedom"}
    assert values(terms, "aliases") == {"pointing device": ["mouse", "mice"]}


def test_skos_keeps_outside_relations_and_names_the_rest(tmp_path):
    text = """\
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix : <https://a.example/> .
:words a skos:ConceptScheme; skos:prefLabel "Our words" .
:kiln a skos:Concept; skos:prefLabel "Kiln"; skos:broader <https://b.example/oven>; skos:closeMatch :pit .
:pit a skos:Concept; skos:prefLabel "Pit" .
"""
    terms, notes = read(tmp_path / "a.ttl", text)
    assert terms["Kiln"]["fields"] == {"Broader": "<https://b.example/oven>"}
    assert [(note[0], note.rpartition(": ")[2]) for note in notes] == [("4", "'closeMatch'."), ("3", "'words'.")]


def test_asciidoc_attributes_comments_and_includes(tmp_path):
    text = ":heat: 1200\n\nKiln:: At {heat}.\n\n////\nPit:: Not ready.\n////\n\nSlip:: Wet.\n\ninclude::more.adoc[]\n"
    terms, notes = read(tmp_path / "a.adoc", text)
    assert values(terms, "definition") == {"Kiln": "At 1200.", "Slip": "Wet."}
    assert notes == [
        "6: Comments were left out: 'Pit:: Not ready.'.",
        "11: This directive was not followed: 'include::more.adoc[]'.",
    ]


def test_what_a_workbook_has_beside_values_is_named(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Term", "Definition", "Size"], ["Kiln", "Hot.", "=1+1"]):
        book.active.append(row)
    book.active["A2"].hyperlink = "https://a.example/"
    book.save(tmp_path / "a.xlsx")
    _, notes = read(tmp_path / "a.xlsx")
    assert notes == ["1: Not imported: the workbook's hyperlinks, formulas with no saved result."]


def test_the_longest_line_of_a_short_list_is_not_wrapped(tmp_path):
    text = "slip — clay that is thinned with water until it can be poured\ngrog\xa0—\xa0fired clay\nkiln — an oven\n"
    assert list(read(tmp_path / "a.txt", text)[0]) == ["slip", "grog", "kiln"]


def test_a_latex_name_is_displayed_only_with_maths_that_builds(tmp_path):
    text = r"\newglossaryentry{a}{name={$x^2$ law}}\newglossaryentry{b}{name={$\nope$ rule}}"
    terms, [note] = read(tmp_path / "a.tex", text)
    assert list(values(terms, "display").values()) == ["$x^2$ law"]
    assert note.endswith(r"'$\nope$ rule'.")
