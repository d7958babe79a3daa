"""SKOS in and out. The export keeps the standard's rules."""

import pytest
from rdflib import RDF, SKOS, Graph
from support import DATA


def graph_of(site):
    return Graph().parse(data=site.run("export", "--format", "skos").stdout, format="turtle")


def ids(nodes):
    return sorted(node.fragment for node in nodes)


def imported_again(site, text):
    (site.root / "terms/all.yml").unlink()
    return cleanly_imported(site, text)


def test_nothing_is_related_to_what_is_above_or_below_it(site):
    site.configure(site_url="https://a.example/").terms(
        {"term": "Tool", "see_also": ["Kiln", "Clay"]},
        {"term": "Oven", "broader": "Tool", "see_also": "Tool"},
        {"term": "Furnace", "see": "Oven"},
        {"term": "Kiln", "broader": "Furnace", "contrast": "Oven"},
        "Clay",
    )
    graph = graph_of(site)
    assert [ids(pair) for pair in graph.subject_objects(SKOS.related)] == [["clay", "tool"]]
    scheme = graph.value(None, RDF.type, SKOS.ConceptScheme)
    assert str(graph.value(scheme, SKOS.prefLabel)) == "Test: Glossary"
    assert ids(graph.objects(scheme, SKOS.hasTopConcept)) == ["clay", "furnace", "tool"]
    assert ids(graph.subjects(SKOS.topConceptOf, scheme)) == ["clay", "furnace", "tool"]
    assert imported_again(site, site.run("export", "--format", "skos").stdout)["tool"]["see_also"] == ["clay", "kiln"]


RICH = """\
A **hot** [box](https://b.example/) at 10<sup>3</sup> K & $T_0$, like a [[Pit|pit]].

1. Load
2. Fire `a<b`

| Cone | Heat |
|-|-|
| 6 | High |

```
if hot:
    wait()
```"""


def test_texts_are_plain(site):
    graph = graph_of(site.terms({"term": "Kiln", "definition": RICH, "fields": {"Fuel": "*Gas*"}}, {"term": "Pit", "see": "Kiln"}))  # fmt: skip
    assert [str(text) for text in graph.objects(None, SKOS.definition | SKOS.note)] == [
        "A hot box at 10³ K & $T_0$, like a pit.\n\n1. Load\n2. Fire a<b\n\nCone | Heat\n6 | High\n\nif hot:\n    wait()",
        "Fuel: Gas",
    ]


def test_markdown_comes_back_unless_its_text_was_edited(site):
    site.terms({"term": "Kiln", "definition": "A *hot* box.", "fields": {"Fuel": "`Gas`"}}, {"term": "Pit", "definition": "A *deep* hole."})  # fmt: skip
    terms = imported_again(site, site.run("export", "--format", "skos").stdout.replace("A deep hole.", "A hole, not *deep*."))  # fmt: skip
    assert (terms["kiln"]["definition"], terms["kiln"]["fields"]) == ("A *hot* box.", {"Fuel": "`Gas`"})
    assert terms["pit"]["definition"] == r"A hole, not \*deep\*."


PREFIXES = """\
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix : <https://a.example/> .
"""
RDF_XML = """\
<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [<!ENTITY skos "http://www.w3.org/2004/02/skos/core#">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:skos="&skos;">
<skos:Concept rdf:about="https://a.example/kiln"><skos:prefLabel>Kiln</skos:prefLabel>
{}</skos:Concept></rdf:RDF>"""


def cleanly_imported(site, text):
    assert "0 to look at" in site.write("a.ttl", text).run("import", "a.ttl").stdout
    return site.build().published()


def texts(terms):
    return {term["term"]: term["definition"] for term in terms.values()}


def test_labels_of_skos_xl_are_names_and_hidden_ones_never_show(site):
    terms = cleanly_imported(site, (DATA / "doubts/labels.ttl").read_text("utf-8"))
    assert texts(terms) == {"Kiln": "An oven for pots.", "Grog": "Fired clay, ground up."}
    assert "kilm" not in f"{terms} {site.page('glossary')}"
    assert "# Hidden label: kilm" in site.read("terms/c1.yml")


def test_every_kind_of_label_may_be_a_resource(site):
    text = """:a a skos:Concept; xl:prefLabel :one; skos:prefLabel "Kiln"@en; skos:definition "Hot."@en;
        xl:altLabel [xl:literalForm "oven"@en]; xl:hiddenLabel [xl:literalForm "Ofn"@de] .
        :one xl:literalForm "Kiln"@en ."""
    kiln = cleanly_imported(site, PREFIXES + text)["a"]
    assert [kiln[key] for key in ("term", "aliases", "avoid", "fields", "translations")] == ["Kiln", ["oven"], [], {}, {}]  # fmt: skip


def test_a_regional_name_keeps_its_definition(site):
    terms = cleanly_imported(site, (DATA / "doubts/regional-labels.ttl").read_text("utf-8"))
    assert texts(terms) == {"Mould": "A hollow form.", "Colour": "An oxide that tints a glaze."}


def test_regions_count_as_their_language(site):
    text = """:a a skos:Concept; skos:prefLabel "Mould"@en-GB, "Form"@de-CH; skos:definition "Hollow."@en, "Hohl."@de .
        :b a skos:Concept; skos:prefLabel "Color"@en-US, "Farbe"@de-CH; skos:definition "A tint."@en-GB ."""
    terms = cleanly_imported(site, PREFIXES + text)
    assert texts(terms) == {"Mould": "Hollow.", "Color": "A tint."}
    assert terms["a"]["translations"] == {"de-CH": {"term": "Form", "definition": "Hohl."}}


def test_names_without_a_language_keep_their_definitions_and_numbers_their_form(site):
    text = ':a a skos:Concept; skos:prefLabel "Cone"; skos:definition "It bends."@en; skos:notation "06"^^<http://www.w3.org/2001/XMLSchema#integer> .'
    cone = cleanly_imported(site, PREFIXES + text)["a"]
    assert (cone["definition"], cone["fields"]) == ("It bends.", {"Notation": "06"})


def test_rdf_xml_may_name_its_namespaces_by_entities(site):
    assert texts(cleanly_imported(site, RDF_XML.format("<skos:definition>Hot.</skos:definition>"))) == {"Kiln": "Hot."}


def test_the_proof_names_a_literal_that_the_reader_passed_over(site):
    text = ':a a skos:Concept; skos:prefLabel "Kiln";\n skos:definition [ :value "Hot.";\n :by "Stray remark" ] .'
    text += '\n:b a skos:Collection; skos:member :a;\n skos:scopeNote "Unread aside" .'
    assert "a.ttl:8: These words are in no term file: unread aside" in site.write("a.ttl", PREFIXES + text).run("import", "a.ttl").stdout  # fmt: skip


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (PREFIXES + ":a :b " + "[ :b " * 600 + "1" + " ]" * 600 + " .", 4),
        (PREFIXES + ":a :b " + "( " * 600 + ")" * 600 + " .", 4),
        (RDF_XML.format("<skos:related><skos:Concept>" * 600 + "</skos:Concept></skos:related>" * 600), 5),
    ],
    ids=["blank nodes", "lists", "xml"],
)
def test_deep_nesting_is_refused_with_its_place(site, text, line):
    done = site.write("a.rdf", text).run("import", "a.rdf")
    assert (done.returncode, f"a.rdf:{line}:" in done.stderr, "limit of 32 levels" in done.stderr) == (2, True, True)


def test_brackets_in_a_text_are_no_nesting(site):
    text = f'# {"[" * 40}\n:a a skos:Concept; skos:prefLabel "Smile"; skos:definition """Say "{"(" * 40}.""" .'
    assert texts(cleanly_imported(site, PREFIXES + text)) == {"Smile": f'Say "{"(" * 40}.'}


def test_a_concept_without_a_name_is_reported_and_one_in_another_language_has_that(site):
    text = """:a a skos:Concept; skos:prefLabel "Kiln"@en . :b a skos:Concept; skos:prefLabel "Pit"@en .
        :c a skos:Concept; skos:prefLabel "Ofen"@de; skos:definition "Heiß."@de . :d a skos:Concept ."""
    report = site.write("a.ttl", PREFIXES + text).run("import", "a.ttl").stdout
    assert ("another is the main one: 'Ofen'" in report, "for want of a name: 'd'" in report) == (True, True)
    assert texts(site.build().published()) == {"Ofen": "Heiß."}
