import pytest
import yaml
from support import Site, own_site, text_of

DEFINITIONS = {
    "Tide": "The regular rise and fall of the sea.",
    "Current": "A steady flow of water in one direction.",
    "Swell": "Long waves that have travelled from a distant storm.",
    "Dead reckoning": "Working out a position from speed, heading and time.",
}
PREVIEW = """
- A **tide** is the regular rise and fall of the sea.
- A **current** is a steady flow of water in one direction.
- **Swell** means long waves that have travelled from a distant storm.
- **Dead reckoning** is working out a position from speed, heading and time.
"""
CHAPTERS = {
    "b.md": "# Tides\n\nThe moon pulls on the ocean. Twice a day the tide turns. Harbours publish tables of tides.",
    "c.md": "# Currents\n\nWind drives a current, and so does the tide. Steer across the current.",
    "d.md": "# Understanding swell\n\nFeel the swell through the hull.",
    "e.md": "# Finding your way\n\n## Charts\n\nKeep them dry.\n\n## Reckoning\n\nWith **dead reckoning**, errors add up.",
}
TAUGHT = {"tide": "b.md#tides", "current": "c.md#currents", "swell": "d.md#understanding-swell", "dead-reckoning": "e.md#reckoning"}  # fmt: skip


def introduced(site):
    found = {term_id: term["introduced"] for term_id, term in site.build().published().items()}
    return {key: place and f"{place['page']}#{place['section'] or ''}" for key, place in found.items()}


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("index.md", f"# Seamanship\n{PREVIEW}"),
        ("z.md", f"# Summary\n{PREVIEW}"),
        ("a.md", "# Overview\n\nA **swell** is a run of long waves from a distant storm."),
        ("a.md", "# Boats\n\n## What's next\n\nA **swell** is a run of long waves from a distant storm."),
        ("a.md", "# Boats\n\nWe will see in the next chapter what a **tide** is."),
        ("a.md", "# Ahead\n\n## Tides\n\n## Currents\n\n## Swell"),
    ],
)
def test_a_preview_or_summary_teaches_nothing(site, page, text):
    site.terms(*({"term": name, "definition": said} for name, said in DEFINITIONS.items()))
    for name, chapter in (CHAPTERS | {page: text}).items():
        site.write(f"docs/{name}", chapter)
    assert introduced(site) == TAUGHT


SIGNS = {
    "bold": "Tie a **{}** there.",
    "italic": "For a fixed loop under load, tie a *{}* there.",
    "dfn": "Tie a <dfn>{}</dfn> there.",
    "called": "Such a knot is called a {}.",
    "refers": "At sea, {} refers to one knot.",
    "subject": "A {} is a handy thing.",
    "described": "The {} holds a loop under load.",
    "heading": "## {0}\n\nThe {0} slips.",
    "titled": "# {0}\n\nTry a {0} now.",
    "navigated": "Try a {0} now.",
    "linked": "Try a {0} now.",
    "everyday": "Tie a **{}** there.",
}


@pytest.fixture(scope="module")
def knots(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("knots"))
    names = {sign: f"knot{number}" for number, sign in enumerate(SIGNS)}
    terms = {sign: {"term": name, "id": sign, "definition": "It holds a fixed loop under load."} for sign, name in names.items()}  # fmt: skip
    terms["linked"]["definition"] = "See [how](linked.md)."
    terms["everyday"]["autolink"] = False
    site.terms(*terms.values(), "Operator fusion", "Rope", {"term": "Mast", "chapters": "early.md"})
    site.write("docs/early.md", "# Early\n\n" + " ".join(f"Bring a {name} along." for name in [*names.values(), "rope", "operator fusion"]))  # fmt: skip
    for sign, text in SIGNS.items():
        site.write(f"docs/{sign}.md", text.format(names[sign]))
    late = (
        "# Late\n\nBuy rope.\n\n## Fusion\n\nTry operator fusion.\n\n## Masts\n\nA **mast** is a pole. Step the mast."
    )
    pages = [{names[sign]: f"{sign}.md"} if sign == "navigated" else {"Six": f"{sign}.md"} for sign in SIGNS]
    return site.write("docs/late.md", late).configure(nav=["index.md", "early.md", *pages, "late.md"]).build()


@pytest.mark.parametrize("sign", SIGNS)
def test_each_sign_alone_beats_an_earlier_mention(knots, sign):
    place = knots.published()[sign]["introduced"]
    assert (place["page"], place["inferred"]) == (f"{sign}.md", True)


def test_a_heading_with_part_of_the_name_is_no_ground(knots):
    assert knots.published()["operator-fusion"]["introduced"] is None


def test_the_author_wins_and_the_teaching_section_then_explains(knots):
    assert knots.published()["mast"]["introduced"] == {"page": "early.md", "section": None, "inferred": False}
    assert text_of(knots.page("glossary/concepts").select_one("#mast details")) == "1 more ExplainedLate › Masts"


def test_weak_evidence_says_first_mentioned_everywhere(knots):
    assert knots.published()["rope"]["introduced"] is None
    assert "First mentioned inEarly" in text_of(knots.page("glossary").select_one("#rope").parent)
    assert text_of(knots.page("glossary/concepts").select_one("#rope dl")) == "First mentionedEarly"
    assert "First mentionedRope" in text_of(knots.page("glossary/chapters"))
    popovers = "".join(path.read_text() for path in (knots.output / "glossary/assets/data").glob("*.js"))
    assert 'data-mark=\\"rope|Rope\\">First mentioned in <a' in popovers


def test_defining_phrases_follow_the_language(site):
    site.configure(theme={"name": "material", "font": False, "language": "de"}).terms("Ventil")
    site.write("docs/a.md", "Wir kaufen ein Ventil.").write("docs/b.md", "So ein Bauteil nennt man Ventil.")
    assert introduced(site) == {"ventil": "b.md#"}


@pytest.mark.parametrize("patterns", ["changelog.md\nreference/\n", ["changelog.md", "/reference/*.md"]])
def test_excluded_pages_have_no_automatic_links_and_no_uses(site, patterns):
    site.configure({"exclude": patterns, "key_terms": True}).terms("Disk", "Tape").write("docs/z.md", "Buy a disk.")
    site.write(
        "docs/changelog.md", "---\nglossgen: {autolink: all}\n---\n# Disks\n\nA **disk** is a thing, like a [[tape]]."
    )
    site.write("docs/reference/a.md", "A disk.")
    assert introduced(site) == {"disk": None, "tape": None}
    assert (site.links("changelog"), site.links("reference/a")) == (["tape -> tape"], [])
    assert [[use["page"] for use in term["used_in"]] for term in site.published().values()] == [["z.md"], []]


def test_our_primer_without_its_chapters_keys(tmp_path):
    site = own_site(tmp_path)
    stated = {}
    for file in (tmp_path / "terms").glob("[!_]*.yml"):
        term = yaml.safe_load(file.read_text("utf-8"))
        if chapters := term.pop("chapters", None):
            stated[term.get("id", file.stem)] = chapters[0].partition("#")[0]
            site.write_json(f"terms/{file.name}", term)
    found = {term_id: place for term_id, place in introduced(site).items() if place and term_id in stated}
    right = [term_id for term_id, place in found.items() if place.startswith(f"{stated[term_id]}#")]
    assert len(found) > 0.6 * len(stated) > 90
    assert len(right) >= 0.98 * len(found)
