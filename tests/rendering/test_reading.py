"""What a reader finds in an entry, in the contents and on a term's page."""

import re
import shutil

import pytest
from support import REPOSITORY, text_of

from glossgen.rendering import assets
from glossgen.rendering.labels import load_labels

ON_GITHUB = {"repo_url": "https://github.com/o/r", "edit_uri": "edit/main/docs/"}


def labels_in(element):
    return [text_of(label) for label in element.select("dt")]


def test_an_entry_leads_with_its_place_and_relations_and_folds_the_rest(site):
    kiln = {"term": "Kiln", "aliases": "Oven", "see_also": "Slip", "category": "Tools", "chapters": ["a.md", "a.md#heat", "b.md"]}  # fmt: skip
    site.configure(**ON_GITHUB).terms(kiln, "Slip").write("docs/a.md", "# A\n\nA kiln.\n\n## Heat\n\nIts kiln.")
    entry = site.write("docs/b.md", "# B\n\nThe kiln.").build().page("glossary").select_one("#kiln").parent
    fold = entry.details.extract()
    assert (labels_in(entry), fold.has_attr("open")) == (["Introduced in", "See also"], False)
    assert labels_in(fold) == ["Also called", "Category", "Explained", "Used in", "Across the site"]
    assert all(words in text_of(fold) for words in ("A › HeatB", "○ where it is explained", "Edit this entry"))
    dot, *rings = fold.select("svg circle")
    assert [ring["cx"] == dot["cx"] for ring in rings] == [True, False]


def test_every_explaining_chapter_of_a_long_book_has_a_ring(site):
    for number in range(39):
        site.write(f"docs/{number:02}.md", "A kiln.")
    site.terms({"term": "Kiln", "chapters": ["03.md", "04.md", "05.md", "06.md"]}).build()
    assert len(site.page("glossary/concepts").select("#kiln circle[fill=none]")) == 3


@pytest.mark.parametrize(("depth", "titles"), [(6, ["K", "Kiln", "S", "Slip"]), ("1-2", ["K", "S"])])
def test_the_contents_list_the_terms_as_deep_as_the_site_allows(site, depth, titles):
    site.configure(markdown_extensions=[{"toc": {"toc_depth": depth}}]).terms("Kiln", "Slip").build()
    assert [text_of(link) for link in site.soup("glossary").select(".md-sidebar--secondary a")] == titles


def test_a_term_page_quotes_sentences_as_they_are_shown(site):
    site.configure({"term_pages": True}, markdown_extensions=["footnotes", "glossgen.mathml"])
    site.terms({"term": "Kiln", "definition": "It takes $n^2$ or 10<sup>3</sup> hours."})
    chapter = (
        "# A\n\nFirst. A *kiln[^1] holds 10<sup>3</sup> [pots](index.md), or $n^2$. Then* more.\n\n[^1]: Hot.\n\n"
        "## Sizes\n\n| Tool | Use |\n|-|-|\n| A kiln is what we fire the pots in. | Heat |\n"
    )
    site.write("docs/a.md", chapter).build()
    sentence, cell = site.page("glossary/terms/kiln").select("blockquote, li")
    assert str(sentence.p).startswith("<p>A <em>kiln holds 10<sup>3</sup> pots, or <span")
    assert (bool(sentence.select("math msup")), text_of(cell)) == (True, "A › Sizes")
    assert "It takes n^2 or 10³ hours." in str(site.soup("glossary/terms/kiln").head)


def test_a_term_page_does_not_repeat_the_whole_navigation(site):
    for number in range(60):
        site.write(f"docs/part-{number // 20}/{number}.md", f"# Chapter {number}\n\n{'A very long and hot ' * 30}kiln.")
    site.configure({"term_pages": True}).terms("Kiln").build()
    links = [text_of(link) for link in site.soup("glossary/terms/kiln").select(".md-nav--primary a.md-nav__link")]
    assert links == ["Welcome", "Part 0", "Part 1", "Part 2", "A to Z", "Concept to page", "Page to concept"]
    assert (site.output / "glossary/terms/kiln/index.html").stat().st_size < 30_000


def test_a_link_that_a_reader_may_not_see_does_not_use_up_its_sections_link(site):
    folded = '??? note\n    A kiln, a kiln.\n\n=== "One"\n    A kiln.\n\n=== "Two"\n    A kiln.\n\n'
    site.terms("Kiln").write("docs/index.md", f"{folded}A kiln, a kiln.\n\n{folded}").build()
    holders = [link.parent.parent for link in site.page().select("a.glossgen-term")]
    assert [each.name for each in holders] == ["details", "div", "div", "article"]


def test_the_forms_buttons_have_their_labels(site):
    site.configure(**ON_GITHUB).terms("Kiln").build()
    assert "Copy" in [text_of(button) for button in site.page("glossary/propose").select("button")]


def test_every_label_that_a_template_names_exists():
    source = "".join(path.read_text("utf-8") for path in (REPOSITORY / "templates").glob("*.html"))
    named = set(re.findall(r"\blabels\.(\w+)", source))
    assert "copy" in named
    assert named <= load_labels("en", {}).keys()


@pytest.mark.parametrize("value", ["labels.pop", "entry.term.title", "entry.aliases", "more", "entry.nothing"])
def test_a_misnamed_value_in_a_packaged_template_fails_the_build(site, tmp_path_factory, monkeypatch, value):
    packaged = shutil.copytree(REPOSITORY / "templates", tmp_path_factory.mktemp("package") / "templates")
    (packaged / "entry.html").write_text(f"{{{{ {value} }}}}")
    monkeypatch.setattr(assets, "PACKAGED", packaged)
    with pytest.raises(Exception, match=r"which is no text|has no attribute 'nothing'"):
        site.terms("Kiln").build()


def test_a_quotation_is_one_whole_sentence_and_stands_once(site):
    chapter = "# A\n\nIt is hot.  \nHeat a kiln (e.g. `K2`).  \nThen wait.\n\n## Again\n\nHeat a kiln (e.g. `K2`).\n"
    site.configure({"term_pages": True}).terms("Kiln").write("docs/a.md", chapter).build()
    [quotation] = site.page("glossary/terms/kiln").select("blockquote")
    assert str(quotation.p).startswith("<p>Heat a kiln (e.g. <code>K2</code>).<br")


def test_pages_that_mkdocs_would_call_index_have_titles(site):
    site.configure({"term_pages": True}, markdown_extensions=[{"toc": {"baselevel": 2}}]).terms("Kiln")
    site.write("docs/firing/index.md", "# Heat\n\nA **kiln** is an oven.").build()
    assert text_of(site.page("glossary").select_one(".glossgen-facts dd")).startswith("Heat")
    assert text_of(site.soup("glossary/terms/kiln").title) == "Kiln - Test"


def test_an_abbreviation_is_spelt_out_only_in_running_text(site):
    text = '!!! note "SSD note"\n    Wait for SSD Ready to show.\n\nSay "SSD". Then fit an SSD.'
    site.configure({"expand_abbreviations": True}).terms("Solid-state drive (SSD)").write("docs/index.md", text).build()
    assert text_of(site.page()).endswith(
        'SSD note Wait for SSD Ready to show. Say "SSD". Then fit a solid-state drive (SSD).'
    )


def test_a_sentence_with_many_formulas_is_quoted_from_its_start(site):
    site.configure({"term_pages": True}, markdown_extensions=["glossgen.mathml"]).terms("Kiln")
    site.write("docs/index.md", f"# Heat\n\nTake the sum of {' and '.join(['$a_1^2$'] * 8)} for each kiln.").build()
    assert text_of(site.page("glossary/terms/kiln").blockquote).startswith("Take the sum of")


def test_a_sentence_that_leads_into_a_formula_list_or_code_is_not_quoted(site):
    sections = (
        "The heat of a kiln is this sum:\n\n$$\na + b\n$$",
        "The heat of a kiln is given by\n\n$$\na + b\n$$",
        "**Every kiln has these three parts:**[^1]\n\n- A door\n\n[^1]: Or four.",
        "To light the kiln by hand, run\n\n```\nlight\n```",
        "The maker of this kiln wrote:\n\n> Wait.\n\nA kiln cools slowly.\n\n- Go home",
    )
    site.configure({"term_pages": True}, markdown_extensions=["footnotes", "glossgen.mathml"]).terms("Kiln")
    site.write("docs/a.md", "# A" + "".join(f"\n\n## Step {n}\n\n{text}" for n, text in enumerate(sections)))
    page = site.build().page("glossary/terms/kiln")
    assert [each.p.contents[0] for each in page.select("blockquote")] == ["A kiln cools slowly."]
    assert [text_of(each) for each in page.select("li")] == [f"A › Step {n}" for n in range(4)]


def test_a_long_name_has_a_capital_only_if_it_is_known_to(site):
    cases = [
        ("Slow-drying clay (SDC)", "!!! note\n    Slow work pays.", "slow-drying clay (SDC)"),
        ("Wet glaze (WG)", "## Notes on Wet\n\nAsk the Wet Trades Guild.", "wet glaze (WG)"),
        ("Multilayer slip (MLS)", "", "multilayer slip (MLS)"),
        ("Gaussian cooling curve (GCC)", "", "Gaussian cooling curve (GCC)"),
        ("Fourier heat map (FHM)", "See notes#fourier too.", "Fourier heat map (FHM)"),
        ("Turing test tile (TTT)", "", "TTT"),
        ("Firing and Cooling log (FCL)", "", "FCL"),
        ("Royal Pottery Works (RPW)", "", "Royal Pottery Works (RPW)"),
        ("Hidden Markov kiln (HMK)", "It has hidden Markov states.", "hidden Markov kiln (HMK)"),
        ("Seger cone chart (SCC)", "We owe it to Seger.", "Seger cone chart (SCC)"),
        ("Orton cone table (OCT)", "", "OCT"),
        ("Java clay body (JCB)", "", "JCB"),
        ("New York clay (NYC)", "", "NYC"),
    ]
    site.configure({"expand_abbreviations": True}).terms(
        *({"term": name, "definition": "Known."} for name, _, _ in cases)
    )
    for number, (name, before, _) in enumerate(cases):
        site.write(f"docs/{number}.md", f"{before}\n\nThen try the {name.split('(')[1][:-1]} again.")
    site.build()
    shown = [text_of(site.page(str(number)).select("p")[-1]) for number in range(len(cases))]
    assert shown == [f"Then try the {words} again." for _, _, words in cases]
