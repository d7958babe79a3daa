import json
import sys

import pytest
from support import WITH_DRAFTS

CHAPTER = """# Heat

**Note:** it holds 5 GB, as in Part II. **Note** that 5 GB or 6 GB or II II is much.

## Firing

An oven for clay is called a kiln. A **glaze** is a glassy coat. We weigh the loss on ignition (LOI).
Thermal shock refers to cracking from *sudden* heat. Runny clay is **slip**.
"""


def test_concepts_are_found_without_init_and_noise_is_not(site):
    site.configure(plugins=["search"]).write("docs/heat.md", CHAPTER)
    found = {each["term"]: each for each in json.loads(site.run("discover", "--format", "json").stdout)}
    assert set(found) == {"Kiln", "Glaze", "Loss on ignition", "Thermal shock", "Slip"}
    assert (found["Kiln"]["chapter"], found["Kiln"]["sentence"]) == (
        "heat.md#firing",
        "An oven for clay is called a kiln.",
    )
    assert found["Loss on ignition"]["abbreviation"] == "LOI"


def test_drafts_are_written_and_a_program_can_improve_them(site):
    site.configure(WITH_DRAFTS)
    site.terms("Slip").write("docs/heat.md", CHAPTER).run("discover", "--write")
    kiln = site.build().published()["kiln"]
    assert (kiln["status"], kiln["chapters"], kiln["definition"]) == (
        "draft",
        [],
        "An oven for clay.",
    )
    assert json.loads(site.run("discover", "--format", "json").stdout) == []
    site.write(
        "model.py",
        "import json, sys\nasked = json.load(sys.stdin)\nprint('Knows slip:', 'is slip' in asked['prompt'], asked['section'][:6])",
    )
    assert site.run("missing", "--draft-with", f'"{sys.executable}" model.py').returncode == 0
    assert site.build().published()["kiln"]["definition"] == "Knows slip: True Firing"


@pytest.mark.parametrize(
    "wordless", ["**.**", "**![](a.png)**", '<i class="icon"></i>', "##", "## 1.2", "## , and: ", "*“”*", "**(ABC)**"]
)
def test_emphasis_or_a_heading_with_no_words_names_nothing(site, wordless):
    site.write("docs/a.md", f"# A\n\n{wordless}\n\nRunny clay is **slip**.\n\n{wordless}\n")
    found = json.loads(site.run("discover", "--format", "json").stdout)
    assert [each["term"] for each in found] == ["Slip"]


@pytest.mark.parametrize("page", ["C#.md", "a%20b.md", "F# and C#/index.md"])
def test_a_page_with_a_sign_in_its_name_can_be_a_chapter(site, page):
    site.configure(WITH_DRAFTS)
    assert site.write(f"docs/{page}", CHAPTER).run("discover", "--write").returncode == 0
    assert site.check() == []
    assert site.build().published()["kiln"]["introduced"]["page"] == page
    assert site.dead_links() == []


def test_a_chapter_that_definitions_quote_is_not_the_old_glossary(site):
    chapter = "# Clay\n\n**Slip** is runny clay.\n\n**Grog** is ground pottery.\n\n**Glaze** is a glassy coat.\n"
    quoted = {"Slip": "Slip is runny clay.", "Grog": "Grog is ground pottery.", "Glaze": "Glaze is a glassy coat."}
    terms = [{"term": name, "definition": text, "chapters": "clay.md"} for name, text in quoted.items()]
    site.write("docs/clay.md", chapter).terms(*terms)
    assert "old-glossary-page" not in [finding.code for finding in site.check(notes=True)]
    site.write("docs/copy.md", chapter)
    notes = [finding.file for finding in site.check(notes=True) if finding.code == "old-glossary-page"]
    assert notes == ["docs/copy.md"]


def discovered(site):
    return {each["term"]: each for each in json.loads(site.run("discover", "--format", "json").stdout)}


def test_what_the_book_is_about_comes_first_in_one_form_and_its_apparatus_not_at_all(site):
    site.write("docs/a.md", "# Understanding ownership\n\nThe rules of ownership are strict. Learn the ownership.")
    site.write(
        "docs/b.md", "# What is a lifetime?\n\nEach has a *lifetime*. Two lifetimes may differ. Name the lifetime."
    )
    site.write("docs/c.md", "# More\n\nSay it is **moot**.\n\n**Install tools:** now.")
    for number in range(5):
        site.write(f"docs/d{number}.md", "Mind the ownership of it, and the lifetime of it.")
    found = list(discovered(site))
    assert (set(found[:2]), found[2:]) == ({"Ownership", "Lifetime"}, ["Moot"])


@pytest.mark.parametrize(
    ("sentence", "definition"),
    [
        ("A *kiln* is an oven for clay.", "An oven for clay."),
        ("In short, a *kiln* (or stove) is an oven for `clay`.", "An oven for `clay`."),
        ("**Kilns** are hot ovens that bake clay.", "Hot ovens that bake clay."),
        ("The term *kiln* refers to any oven for clay; we use two.", "Any oven for clay."),
        ("A *kiln* is an oven in which clay is baked, as we saw above.", "An oven in which clay is baked."),
        ("Use a **kiln**, which is an oven for clay.", "An oven for clay."),
        ("A **kiln** lets you bake clay hard.", ""),
        ("A **kiln** arises when bricks enclose a fire.", "A kiln arises when bricks enclose a fire."),
        ("A **kiln**, or stove, is an oven for clay that is not dry yet.", "An oven for clay that is not dry yet."),
        ("In Wales, *kilns* are the way to do that.", ""),
        ("A *kiln* is a place in which that rule does not hold.", ""),
        ("A *kiln* is a tool for doing so.", ""),
        ("The third choice is called a *kiln*.", ""),
        ("The `a` and `b` chambers are called *kilns*.", ""),
        ("The most popular way to bake is called a *kiln*.", ""),
        ("The kilns in the yard are called *kilns*.", ""),
        ("The oven for clay is hot and is called a *kiln*.", ""),
        ("A **kiln** is a heat problem.", ""),
        ("A *kiln* is a pair of rooms where one is hot, and the other holds these pots.", ""),
        ("A *kiln* is an oven for $n$ pots.", ""),
        ("A **kiln** is an oven for &lt;b&gt; pots.", "An oven for &#60;b> pots."),
        ("Build a **kiln**, a brick oven that bakes clay.", "A brick oven that bakes clay."),
        ("In zoology, a **kiln** is a nest of wasps.", ""),
        ("A **kiln** is the most misunderstood of tools.", ""),
        ("This is called a **kiln**.", ""),
        ("A **kiln** is the oven shown above.", ""),
        ("A **kiln** is a great way to spend money.", ""),
        ("A **kiln** is an oven with these parts:", ""),
        ("A **kiln** is not an oven for bread.", ""),
        ("Without a **kiln**, the clay stays soft.", ""),
    ],
)
def test_a_definition_stands_alone_or_is_left_out(site, sentence, definition):
    site.write("docs/a.md", f"# Heat\n\n{sentence}\n\nLight the kiln. Empty the kiln.")
    assert discovered(site)["Kiln"]["definition"] == definition


def test_what_a_thing_does_is_its_definition_only_at_the_top_of_its_page(site):
    text = "A **kiln** lets you bake clay hard."
    assert discovered(site.write("docs/a.md", f"# Kilns\n\n{text}"))["Kiln"]["definition"] == text.replace("*", "")
    site.write("docs/a.md", f"# Heat\n\n## Fuel\n\nWood.\n\n## Kilns\n\n{text}")
    assert discovered(site)["Kiln"]["definition"] == ""


LONG = "A kiln is an oven for pots" + ", of any size and shape" * 12 + "."


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("**Kilns.** Why own a *kiln*? Most potters share a kiln.", "Most potters share a kiln."),
        ("Buy a *kiln*. A kiln is an oven for 10<sup>3</sup> pots.", "A kiln is an oven for 10³ pots."),
        ("A kiln is the way to do that. Pots bake in a *kiln*.", "Pots bake in a kiln."),
        ("Dig. Bricks hold the heat. This is called a *kiln*.", "Bricks hold the heat. This is called a kiln."),
        ("Bricks hold the heat.\n\nThis is called a *kiln*.", "This is called a kiln."),
        ("Now we can write the heat of a *kiln* as\n\nPots bake in a kiln.", "Pots bake in a kiln."),
        (LONG.replace("kiln", "*kiln*"), LONG),
    ],
)
def test_the_first_sentence_is_whole_and_the_fittest_to_start_a_definition(site, text, sentence):
    site.write("docs/a.md", f"# Heat\n\n{text}\n\nLight the kiln. Empty the kiln.")
    assert discovered(site)["Kiln"]["sentence"] == sentence
    assert f"  {sentence}\n" in site.run("discover").stdout


USES = "\n\n## The CSS\n\nRead the *CSS*. Keep the CSS. Mind the cone slump scale. Print the *cone slump scale*."


@pytest.mark.parametrize(
    "wording",
    [
        "This is called the *cone slump scale*, or *CSS* for short.",
        "We use the cone slump scale, or CSS, every day.",
        "We use the cone slump scale or CSS every day.",
        "We use the cone slump scale (CSS for short).",
        "We use the cone slump scale (or **CSS**).",
        "We use the *cone slump scale* (CSS).",
        "We use the cone slump scale (**CSS**).",
        "We use the [cone slump scale](https://example.org) (CSS).",
        "We use the cone\nslump scale, often abbreviated as &ldquo;CSS&rdquo;.",
        "We use the cone slump scale (abbreviated CSS).",
        "The cone slump scale is abbreviated CSS.",
        "We use the cone slump scale—CSS for short—every day.",
        "We use the **CSS** (cone slump scale).",
        "We use the CSS, or *cone slump scale*, every day.",
        "*CSS* stands for *cone slump scale* and is old.",
        "CSS is short for cone slump scale.",
        'We use the CSS (say "kiss"), which stands for cone slump scale.',
    ],
)
def test_a_long_name_and_its_short_form_are_one_candidate(site, wording):
    found = discovered(site.write("docs/a.md", f"# Heat\n\n{wording}{USES}"))
    assert [(name, each["abbreviation"]) for name, each in found.items()] == [("Cone slump scale", "CSS")]


@pytest.mark.parametrize(
    "wording",
    [
        "Pick a cone size standard (CSS, ABC, XYZ).",
        "Bring cups, saucers, CSS and tea.",
        "Try a cheap and simple glass or CSS.",
        "Use the CSS (CSS-2, say).",
    ],
)
def test_letters_that_fit_by_chance_make_no_short_form(site, wording):
    found = discovered(site.write("docs/a.md", f"# Heat\n\n{wording}{USES}"))
    assert "CSS" in found
    assert not any(each["abbreviation"] for each in found.values())


@pytest.mark.parametrize("answer", ["--accept", "--reject"])
def test_neither_half_nor_a_rewording_comes_back_after_review(site, answer):
    wording = "The *cone slump scale*, or CSS, is a table of heats. Old books say CSS (cone softening series)."
    site.write("docs/a.md", f"# Heat\n\n{wording}{USES}").run("discover", "--write")
    assert "abbreviation: CSS\ndefinition: |\n  A table of heats.\n" in site.read("terms/cone-slump-scale.yml")
    assert site.run("review", answer, "cone-slump-scale").returncode == 0
    assert discovered(site) == {}
    assert json.loads(site.run("suggest", "--kind", "acronym", "--format", "json").stdout) == []


def test_a_draft_with_no_definition_keeps_the_sentences_for_the_reviewer(site):
    site.write("docs/a.md", "# Heat\n\nThis is called a **kiln**.").run("discover", "--write")
    assert site.read("terms/kiln.yml") == (
        "term: Kiln\nstatus: draft\n# For the reviewer, from docs/a.md:3: This is called a kiln.\n"
    )


MODEL = """import json, sys
asked = json.load(sys.stdin)
open("asked.json", "w").write(json.dumps(asked))
print("<think>Hm.\\nAn oven?</think>\\n\\x1b[1;32mAn oven.\\x1b[0m\\x1b[?25h")
"""


def test_a_program_gets_the_teaching_section_and_examples_and_its_answer_is_cleaned(site):
    site.configure(WITH_DRAFTS)
    site.terms(*({"term": name, "definition": f"All about {name}."} for name in ("Clay", "Slip", "Grog")))
    site.write("docs/a.md", "# Early\n\nBuy a [[kiln]].").write("docs/heat.md", CHAPTER).write("model.py", MODEL)
    assert site.run("missing", "--draft-with", f'"{sys.executable}" model.py').returncode == 0
    asked = json.loads(site.read("asked.json"))
    assert asked["section"].startswith("Firing")
    assert asked["sentences"][0] == "An oven for clay is called a kiln."
    assert asked["prompt"].count("All about") == 2
    assert site.build().published()["kiln"]["definition"] == "An oven."


def test_a_command_that_is_not_found_stops_the_run_at_once(site):
    result = (
        site.terms("Clay").write("docs/a.md", "[[One]] and [[two]].").run("missing", "--draft-with", "no-such-model")
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert "The command 'no-such-model' was not found" in result.stderr


def test_a_chapter_is_not_the_old_glossary_once_its_drafts_are_accepted(site):
    chapter = "# Clay\n\n**Slip** is a runny kind of clay.\n\n**Grog** is a powder of old pots.\n\n**Glaze** is a hard coat of glass.\n"
    site.write("docs/clay.md", chapter + "\nThen we sat down and had some more. " * 15).run("discover", "--write")
    assert site.run("review", "--accept", "slip", "--accept", "grog", "--accept", "glaze").returncode == 0
    assert "old-glossary-page" not in [finding.code for finding in site.check(notes=True)]


def test_a_program_does_not_overwrite_a_quoted_definition_that_was_edited(site):
    site.configure(WITH_DRAFTS)
    site.terms("Slip").write("docs/heat.md", CHAPTER).write("model.py", MODEL).run("discover", "--write")
    site.write("terms/kiln.yml", site.read("terms/kiln.yml").replace("An oven", "My own oven"))
    site.run("missing", "--draft-with", f'"{sys.executable}" model.py')
    published = site.build().published()
    assert (published["kiln"]["definition"], published["glaze"]["definition"]) == ("My own oven for clay.", "An oven.")
