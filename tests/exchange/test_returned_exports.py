"""An export that comes back from a translator or an editor brings what they changed, and no more."""

import json
import re

import pytest
import yaml
from rdflib import RDF, SKOS, Graph, Literal
from support import own_site
from translate.storage.tbx import tbxfile

READ_BACK = ("json", "csv", "skos", "tbx", "tbx-2019")
WITH_LANGUAGES = ("json", "skos", "tbx", "tbx-2019")
STUDIO = """\
# The studio's words
- term: Kiln  # not an oven
  aliases: [furnace]
  definition: |
    A **hot** box that bakes [[Slip|wet clay]] at $T_0$,
    unlike a [pit](https://b.example/pit).

    - It has *thick* walls.
    - It is slow.
  summary: A *hot* box.
  chapters: [index.md]
  contrast: [Slip]
  autolink: false
  fields:
    Fuel: Mostly `gas`
  translations:
    de:
      definition: Ein *heißer* Kasten.
    fr: {term: Four}
- term: Slip
  definition: Clay in water.
- term: Loss on ignition (LOI)
  definition: Weight that burns off.
"""


@pytest.fixture
def studio(site):
    return site.write("terms/all.yml", STUDIO)


def exported(site, style, *options):
    return site.run("export", "--format", style, *options).stdout


def returned(site, text, *options):
    return site.write("returned", text).run("import", "returned", *options)


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)


def files(site):
    return {path.name: path.read_text("utf-8") for path in (site.root / "terms").glob("*.yml")}


def in_catalan(text, style):
    """The export with a name for each entry, as the usual library for the format adds it."""
    if style == "skos":
        graph = Graph().parse(data=text, format="turtle")
        for concept in list(graph.subjects(RDF.type, SKOS.Concept)):
            graph.add((concept, SKOS.prefLabel, Literal(f"mot {concept.fragment}", lang="ca")))
        return graph.serialize(format="turtle")
    if style == "json":
        data = json.loads(text)
        for term in data["terms"]:
            term["translations"]["ca"] = {"term": f"mot {term['id']}"}
        return json.dumps(data)
    if style == "tbx-2019":  # which translate-toolkit does not read
        section = r'<langSec xml:lang="ca"><termSec><term>mot \2</term></termSec></langSec>'
        return re.sub(r'(?s)(<conceptEntry id="(.+?)">.*?)(?=</conceptEntry>)', rf"\1{section}", text)
    store = tbxfile.parsestring(text)
    for unit in store.units:
        unit.settarget(f"mot {unit.getid()}", lang="ca", append=True)
    return bytes(store)


@pytest.mark.parametrize("style", WITH_LANGUAGES)
def test_our_own_terms_gain_a_language_and_nothing_else(tmp_path, style):
    site = own_site(tmp_path)
    before = files(site)
    count = len(json.loads(exported(site, "json"))["terms"])
    text = in_catalan(exported(site, style), style)
    done = returned(site, text)
    assert (done.returncode, f"added translations to {count} terms" in done.stdout) == (0, True), done.stdout
    after = files(site)
    added = re.compile(r"(?m)^( *translations:\n)? +ca:\n +term: mot .+\n")
    assert {name: added.sub("", text) for name, text in after.items()} == before
    assert sum(len(added.findall(text)) for text in after.values()) == count
    assert (returned(site, text, "--force").returncode, files(site)) == (0, after)


@pytest.mark.parametrize("style", READ_BACK)
def test_an_untouched_export_changes_nothing_even_by_force(studio, style):
    done = returned(studio, exported(studio, style), "--force")
    assert (done.returncode, "0 to look at" in done.stdout, files(studio)) == (0, True, {"all.yml": STUDIO})


@pytest.mark.parametrize("style", READ_BACK)
@pytest.mark.parametrize(
    ("old", "new"),
    [("box that bakes", "chamber that slowly fires"), ("It is slow", "It is quick"), ("Mostly", "Often"), ("furnace", "stove"), ("in water", "in much water")],
)  # fmt: skip
def test_force_takes_over_an_edit_and_keeps_the_rest(studio, style, old, new):
    text = edited(exported(studio, style), old, new)
    done = returned(studio, text)
    assert (done.returncode, "1 refused" in done.stdout, files(studio)) == (1, True, {"all.yml": STUDIO})
    assert returned(studio, text, "--force").returncode == 0
    after = files(studio)["all.yml"]
    assert yaml.safe_load(after.replace("|\n    Clay", "|-\n    Clay")) == yaml.safe_load(STUDIO.replace(old, new))
    assert after.count("#") == STUDIO.count("#")


@pytest.mark.parametrize("style", ["tbx", "skos"])
def test_markup_goes_only_with_its_own_words(studio, style):
    returned(studio, edited(exported(studio, style), "bakes wet clay", "bakes wet *ware*"), "--force")
    assert r"A **hot** box that bakes wet \*ware\* at $T_0$," in studio.read("terms/all.yml")


def test_an_edit_that_does_not_fit_the_markdown_is_refused_even_by_force(studio):
    done = returned(studio, edited(exported(studio, "tbx"), "• It is slow.", ""), "--force")
    assert (done.returncode, "Make it by hand" in done.stdout, files(studio)) == (1, True, {"all.yml": STUDIO})


@pytest.mark.parametrize("style", READ_BACK)
@pytest.mark.parametrize("name", ["Loss in firing", "loss on ignition"])
def test_a_new_name_keeps_the_id_and_the_abbreviation(studio, style, name):
    assert returned(studio, edited(exported(studio, style), "Loss on ignition", name), "--force").returncode == 0
    term = studio.build().published()["loss-on-ignition"]
    assert (term["term"], term["abbreviation"], list(files(studio))) == (name, "LOI", ["all.yml"])


def test_a_tool_may_save_the_export_without_its_marks(site):
    site.terms({"term": "Kiln", "definition": "A **hot** box at $T_0$.", "summary": "Hot."})
    before = site.read("terms/all.yml")
    done = returned(site, in_catalan(edited(exported(site, "tbx"), "Exported by glossgen", "Ours"), "tbx"))
    assert (done.returncode, site.read("terms/all.yml")) == (0, f"{before}  translations:\n    ca:\n      term: mot kiln\n")  # fmt: skip


def test_only_force_removes_what_was_taken_out(studio):
    text = edited(exported(studio, "csv"), "furnace", "")
    assert "Only --force removes what the source lacks from 'aliases' of: 'Kiln'" in returned(studio, text).stdout
    assert files(studio) == {"all.yml": STUDIO}
    returned(studio, text, "--force")
    assert files(studio) == {"all.yml": STUDIO.replace("  aliases: [furnace]\n", "")}


def test_an_edit_may_name_a_new_entry(studio):
    data = json.loads(exported(studio, "json"))
    data["terms"][0]["see_also"] = ["Grog"]
    data["terms"].append({"term": "Grog", "definition": "Fired clay, ground."})
    assert returned(studio, json.dumps(data), "--force").returncode == 0
    assert studio.build().published()["kiln"]["see_also"] == ["Grog"]


def test_a_part_of_an_export_may_come_back(studio):
    text = re.sub(r'(?s)<termEntry id="slip">.*?</termEntry>', "", exported(studio, "tbx"))
    done = returned(studio, edited(text, "<term />", "<term>Ofen</term>"))
    assert (done.returncode, files(studio)) == (0, {"all.yml": STUDIO.replace("Kasten.\n", "Kasten.\n      term: Ofen\n")})  # fmt: skip


@pytest.mark.parametrize("style", ["csv", "json"])
@pytest.mark.parametrize("language", ["de", "fr"])
def test_a_translated_export_does_not_replace_the_source(studio, style, language):
    done = returned(studio, exported(studio, style, "--language", language), "--force")
    assert (done.returncode, f"'{language}' translation" in done.stdout, files(studio)) == (1, True, {"all.yml": STUDIO})  # fmt: skip


@pytest.mark.parametrize("style", ["skos", "tbx", "tbx-2019"])
@pytest.mark.parametrize("options", [(), ("--language", "de")])
def test_a_language_with_no_name_gets_none(site, style, options):
    german = {"definition": "Heiß.", "aliases": ["Brennofen"]}
    site.terms({"term": "Kiln", "aliases": ["furnace"], "translations": {"de": german}})
    text = exported(site, style, *options)
    assert (text.count("Kiln"), text.count("furnace"), 'furnace"@de' in text) == (1, 1, False)
    (site.root / "terms/all.yml").unlink()
    returned(site, text)
    assert site.build().published()["kiln"]["translations"] == {"de": german}


def test_a_tool_that_fills_in_the_source_name_adds_nothing(studio):
    done = returned(studio, edited(exported(studio, "tbx"), "<term />", "<term>Kiln</term>"), "--force")
    assert (done.returncode, files(studio)) == (0, {"all.yml": STUDIO})


def test_a_translators_note_does_not_keep_the_translation_out(site):
    text = in_catalan(exported(site.terms("Kiln"), "tbx"), "tbx").decode()
    done = returned(site, edited(text, "</termEntry>", '<note from="translator">Ask again</note></termEntry>'))
    assert (done.returncode, "Only --force adds 'fields.Note' to: 'Kiln'" in done.stdout) == (0, True), done.stdout
    assert ("mot kiln" in site.read("terms/all.yml"), "Ask again" in site.read("terms/all.yml")) == (True, False)


def test_namesakes_that_come_back_are_not_said_to_be_renamed(site):
    site.terms(*({"term": "Port", "id": page, "scope": f"{page}.md"} for page in ("sea", "wine")))
    done = returned(site, in_catalan(exported(site, "tbx"), "tbx"))
    assert (done.returncode, "Port (2)" in done.stdout, "translations to 2 terms" in done.stdout) == (0, False, True)
