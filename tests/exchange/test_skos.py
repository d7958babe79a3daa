"""The SKOS export keeps the standard's rules."""

from rdflib import RDF, SKOS, Graph
from support import WITH_DRAFTS


def graph_of(site):
    return Graph().parse(data=site.run("export", "--format", "skos").stdout, format="turtle")


def ids(nodes):
    return sorted(node.fragment for node in nodes)


def imported_again(site, text):
    (site.root / "terms/all.yml").unlink()
    assert "0 to look at" in site.write("a.ttl", text).run("import", "a.ttl").stdout
    return site.build().published()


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


def test_an_export_with_markdown_in_its_definitions_is_still_read(site):
    site.configure(WITH_DRAFTS)
    text = """\
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .

<urn:glossgen:glossary#kiln> a skos:Concept ; skos:prefLabel "Kiln"@en ; skos:definition "A *hot* box."@en ;
    skos:note "Fuel: `Gas`"@en ; skos:editorialNote "Draft: not yet reviewed."@en .
"""
    kiln = imported_again(site.terms("Kiln"), text)["kiln"]
    assert (kiln["definition"], kiln["fields"], kiln["status"]) == ("A *hot* box.", {"Fuel": "`Gas`"}, "draft")
