"""Importing one language after another."""

import json

import pytest
import yaml


def imported(site, language, *pairs, options=()):
    section = '<langSet xml:lang="{}"><tig><term>{}</term></tig></langSet>'.format
    body = "\n".join(f"<termEntry>{section('en', name)}{section(language, other)}</termEntry>" for name, other in pairs)
    site.write("a.tbx", f'<martif type="TBX" xml:lang="en"><text><body>{body}</body></text></martif>')
    return site.run("import", "a.tbx", *options)


def names(site, stem):
    term = yaml.safe_load(site.read(f"terms/{stem}.yml"))
    return [term["term"], *(values["term"] for values in term.get("translations", {}).values())]


@pytest.mark.parametrize("options", [(), ("--force",)])
def test_a_second_language_joins_the_first(site, options):
    imported(site, "de", ("volume", "Volumen"), ("scene", "Szene"))
    for said in ("added translations to 1 term", "2 unchanged"):
        done = imported(site, "ca", ("scene", ""), ("volume", "volum"), options=options)
        assert (done.returncode, said in done.stdout) == (0, True)
        assert (names(site, "volume"), names(site, "scene")) == (["volume", "Volumen", "volum"], ["scene", "Szene"])


@pytest.mark.parametrize("ending", ["", "  translations:\n    de:\n      term: Ofen  # checked\n", "  translations: {de: {term: Ofen}}\n"])  # fmt: skip
def test_the_users_file_keeps_all_that_it_has(site, ending):
    before = f"# Ours\n- term: Kiln\n  id: oven\n  definition: Hot.  # very\n{ending}- term: Slip\n  definition: Wet.\n"
    site.write("terms/all.yml", before)
    site.write("a.yml", yaml.safe_dump([{"slug": "kiln", "en": {"term": "Kiln", "def": "Hot."}, "fr": {"term": "Four", "def": "Chaud."}}]))  # fmt: skip
    assert site.run("import", "a.yml", "--from", "glosario").returncode == 0
    after = site.read("terms/all.yml")
    kiln, slip = yaml.safe_load(after)
    assert kiln["translations"].pop("fr")["definition"].strip() == "Chaud."
    assert [{"translations": {}} | each for each in yaml.safe_load(before)] == [kiln, {"translations": {}} | slip]
    assert after.count("#") == before.count("#")


def test_numbered_names_and_ids_need_not_come_in_one_order(site):
    imported(site, "de", ("Frame:", "Rahmen:"), ("cell", "Zelle"), ("Cell", "Feld"), ("Map", "Karte"))
    french = [("Frame", "Cadre"), ("Cell", "Case"), ("Frame:", "Cadre:"), ("cell", "cellule"), ("map", "plan"), ("Map", "Carte")]  # fmt: skip
    done = imported(site, "fr", *french)
    assert (done.returncode, "check the translation" in done.stdout) == (0, True)
    assert sorted(names(site, path.stem) for path in (site.root / "terms").glob("*.yml")) == [
        ["Cell (2)", "Feld", "Case"], ["Frame", "Cadre"], ["Frame:", "Rahmen:", "Cadre:"], ["Map", "Karte", "Carte"],
        ["cell", "Zelle", "cellule"], ["map (2)", "plan"],
    ]  # fmt: skip
    assert "6 unchanged" in imported(site, "fr", *french).stdout


def test_another_translation_is_refused_and_force_changes_only_that(site):
    imported(site, "de", ("volume", "Volumen"))
    imported(site, "pt-BR", ("volume", "volume"))
    done = imported(site, "pt_BR", ("volume", "tomo"))
    assert (done.returncode, "has another 'translations.pt-BR.term'" in done.stdout) == (1, True)
    assert imported(site, "pt_BR", ("volume", "tomo"), options=["--force"]).returncode == 0
    assert names(site, "volume") == ["volume", "Volumen", "tomo"]


def test_force_overwrites_a_term_and_keeps_its_translations_and_comments(site):
    imported(site, "de", ("volume", "Volumen"))
    site.write("terms/volume.yml", f"# Ours\naliases: [tome]\n{site.read('terms/volume.yml')}")
    site.write("a.json", json.dumps([{"term": "volume", "definition": "A stack of slices."}]))
    assert "--force removes what the source lacks from 'aliases'" in site.run("import", "a.json", "--force").stdout
    volume = site.build().published()["volume"]
    assert (volume["definition"], volume["aliases"]) == ("A stack of slices.", [])
    assert (names(site, "volume"), site.read("terms/volume.yml")[:6]) == (["volume", "Volumen"], "# Ours")


def test_force_makes_a_draft_of_a_term_whose_entry_has_lost_its_definition(site):
    site.terms("Kiln", "Slip").write("a.csv", "Term,Definition\nKiln,\nSlip,Wet.\n")
    assert site.run("import", "a.csv").returncode == 1
    assert site.run("import", "a.csv", "--force").returncode == 0
    assert list(site.build().published()) == ["slip"]


def test_force_keeps_the_translations_of_categories(site):
    site.write_yaml("terms/_categories.yml", [{"category": "Tools", "translations": {"de": {"category": "Werkzeug"}}}])
    table = "| Term | Definition |\n|-|-|\n| {} | Text. |\n".format
    site.write("a.md", f"# Words\n\n## Tools\n\nFor making.\n\n{table('Kiln')}\n## Clays\n\n{table('Slip')}")
    assert site.run("import", "a.md", "--force").returncode == 0
    assert all(words in site.read("terms/_categories.yml") for words in ("For making.", "Werkzeug"))


@pytest.mark.parametrize(("entries", "lines"), [(5, 5), (6, 1)])
def test_many_drafts_are_counted(site, entries, lines):
    report = imported(site, "de", *((f"Tool {letter}", "Zeug") for letter in "ABCDEF"[:entries])).stdout
    assert report.count("no definition") == lines
    assert ("6 entries have no definition" in report) == (lines == 1)
