"""A glossary and its list of abbreviations go together, whichever is imported first."""

import pytest
import yaml

GLOSSARY = """\
# Glossary

## Loss on ignition

The weight that burns off. Not [CTE](#cte).

<!-- checked -->

## CTE

How much a glaze grows.

## Kiln

An oven for pots.

## Cat

It sleeps on the kiln.

## Frit

Ground glass.
"""
TOOLTIPS = """\
*[LOI]: Loss on ignition
*[CTE]: Coefficient of thermal expansion
*[kiln]: Where pots are fired
*[Frit]: Ground glass
*[CAT]: Clay analysis table
*[Grog]: Fired clay
"""
TOGETHER = {
    "Loss on ignition": ("LOI", [], "The weight that burns off. Not [[CTE]].", None),
    "CTE": (None, ["Coefficient of thermal expansion"], "How much a glaze grows.", None),
    "Kiln": (None, [], "An oven for pots.", "Where pots are fired"),
    "Cat": (None, [], "It sleeps on the kiln.", None),
    "Frit": (None, [], "Ground glass.", None),
    "CAT": (None, ["Clay analysis table"], "Clay analysis table", None),
    "Grog": (None, [], "Fired clay", None),
}
SOURCES = ("docs/words.md", "abbr.md")


@pytest.fixture
def studio(site):
    snippets = {"pymdownx.snippets": {"auto_append": ["abbr.md"]}}
    site.configure(markdown_extensions=["abbr", snippets])
    return site.write("docs/words.md", GLOSSARY).write("abbr.md", TOOLTIPS)


def imported(site, *arguments):
    done = site.run("import", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files(site):
    return {path.name: path.read_text("utf-8") for path in (site.root / "terms").glob("*.yml")}


def said(terms):
    keys = ("abbreviation", "aliases", "definition", "summary")
    return {term["term"]: tuple(term[key] for key in keys) for term in terms.values()}


@pytest.mark.parametrize("sources", [SOURCES, SOURCES[::-1]])
@pytest.mark.parametrize("is_tried_first", [True, False])
def test_either_order_gives_the_same_terms(studio, sources, is_tried_first):
    if is_tried_first:
        for source in sources:
            imported(studio, source)
        before = files(studio)
        for source in sources:
            assert "Wrote 0 terms" in imported(studio, source)
        assert files(studio) == before
    for source in sources:
        imported(studio, source, "--replace")
    assert said(studio.build().published("words")) == TOGETHER
    assert studio.page("words").select_one("#loss-on-ignition")
    assert "# checked\n" in "".join(files(studio).values())
    assert "abbr.md" not in studio.read("mkdocs.yml")
    assert {finding.code for finding in studio.check(notes=True)} <= {"unused-term", "untrusted-extension"}


@pytest.mark.parametrize(
    ("term", "tooltips", "gained"),
    [
        ({"term": "Loss on ignition"}, "*[LOI]: Loss on ignition\n*[L.O.I.]: Loss on ignition", {"abbreviation": "LOI", "aliases": ["L.O.I."]}),
        ({"term": "Loss on ignition (LOI)"}, "*[LOI]: Loss On Ignition", {}),
        ({"term": "Hertz"}, "*[Hz]: Hertz", {"aliases": ["Hz"]}),
        ({"term": "Kiln", "summary": "Hot."}, "*[Kiln]: An oven", {"fields": {"Kiln": "An oven"}}),
        ({"term": "Kiln", "aliases": ["pit"]}, "*[pit]: A hole", {"fields": {"pit": "A hole"}}),
        ({"term": "Continuous delivery (CD)"}, "*[CD]: Compact disc", {"fields": {"CD": "Compact disc"}}),
        ({"term": "CPU"}, "*[CPU]: Central processing unit. It computes.", {"aliases": ["Central processing unit"], "summary": "Central processing unit. It computes.\n"}),
    ],
)  # fmt: skip
@pytest.mark.parametrize("options", [(), ("--force",), ("--replace",)])
def test_a_term_gains_what_it_lacks_and_keeps_all_it_has(site, term, tooltips, gained, options):
    terms = [{"definition": "Ours.", **term, "autolink": False}, {"term": "Slip", "definition": "Wet."}]
    site.configure(markdown_extensions=[])  # so that the tooltips are words of the source, for the proof
    site.write("terms/all.yml", f"# Our words\n{yaml.safe_dump(terms)}").write("abbr.md", tooltips)
    imported(site, "abbr.md", *options)
    after = files(site)
    assert (yaml.safe_load(after["all.yml"]), list(after)) == ([terms[0] | gained, terms[1]], ["all.yml"])
    assert after["all.yml"].startswith("# Our words\n")
    imported(site.write("abbr.md", tooltips), "abbr.md")
    assert files(site) == after


@pytest.mark.parametrize("sources", [SOURCES, SOURCES[::-1]])
@pytest.mark.parametrize(
    ("entries", "tooltips"),
    [
        ("## Loss on ignition\n\nWeight.\n\n## LOI\n\nSee Loss on ignition.\n", "*[LOI]: Loss on ignition\n"),
        ("## Port (sea)\n\nA harbour.\n\n## Port (wine)\n\nA drink.\n", "*[Port]: A socket\n"),
        ("## Cast ballot\n\nIt counts.\n\nSynonyms: cast, casting\n", "*[cast]: Handed in\n*[casting]: Handing in\n"),
    ],
)
def test_a_shared_name_blocks_nothing_and_no_tooltip_is_lost(studio, sources, entries, tooltips):
    studio.write("docs/words.md", f"# Words\n\n## Kiln\n\nAn oven.\n\n{entries}").write("abbr.md", tooltips)
    for source in sources:
        imported(studio, source, "--replace")
    published = str(studio.build().published("words"))
    assert all(line.partition(": ")[2] in published for line in tooltips.splitlines())


def test_a_tooltip_that_the_user_has_rewritten_is_their_definition(studio):
    imported(studio, "abbr.md")
    mine = studio.read("terms/kiln.yml").replace("  Where pots are fired", "  Mine.")
    done = studio.write("terms/kiln.yml", mine).run("import", "docs/words.md")
    assert (done.returncode, "1 refused" in done.stdout, studio.read("terms/kiln.yml")) == (1, True, mine)


def test_a_tooltip_is_not_moved_into_a_draft(studio):
    done = studio.terms({"term": "Kiln", "status": "draft"}).run("import", "abbr.md", "--replace")
    assert (done.returncode, "'Kiln' is marked as a draft" in done.stdout) == (1, True)


def test_the_report_names_the_tooltips_that_get_no_popover(studio):
    studio.write("docs/fire.md", "# Firing\n\nThe LOI is low.\n\n## Measuring LOI\n\nRead [the CTE table](index.md).\n")
    report = imported(studio.write("docs/words.md", ""), "abbr.md", "--replace")
    assert (
        "docs/fire.md:5: A term gets no popover in headings, where these have a tooltip now: 'Measuring LOI'." in report
    )
    assert "docs/fire.md:7: A term gets no popover in links, where these have a tooltip now: 'the CTE table'." in report


def test_a_shared_glossarys_term_is_left_alone(site):
    site.configure({"terms_dir": ["common", "terms"]}).write("common/kiln.yml", "term: Kiln\ndefinition: An oven.\n")
    done = site.write("abbr.md", "*[Kiln]: Hot\n*[Slip]: Wet\n").run("import", "abbr.md", "--force")
    assert (done.returncode, "'Kiln' is already at common/kiln.yml" in done.stdout) == (1, True)
    assert list(files(site)) == ["slip.yml"]


def test_a_tooltip_for_a_name_with_two_senses_blocks_nothing(studio):
    studio.write("docs/words.md", "## Loss on ignition (LOI)\n\nOf clay.\n\n## Loss on ignition (LOI)\n\nOf ash.\n")
    studio.write("abbr.md", "*[LOI]: Loss on ignition\n")
    for source in SOURCES:
        imported(studio, source, "--replace")
    assert [term["definition"] for term in studio.build().published("words").values()] == ["Of clay.", "Of ash."]
