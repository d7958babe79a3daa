"""Several sources, term pages, spelt-out abbreviations, and the links that help a contributor."""

import json

import pytest
from support import Site, commit, git, text_of

SHARED = [
    {"term": "Disk", "definition": "Theirs. Unlike a [[Drum]].", "see_also": "Tape", "chapters": "elsewhere.md"},
    {"term": "Drum", "definition": "Old."},
    {"term": "Tape", "definition": "Long."},
    {"term": "Cache", "definition": "Theirs."},
]
JSON_LD = "script[type='application/ld+json']"
ON_GITHUB = {"repo_url": "https://github.com/o/site", "edit_uri": "edit/main/docs/"}


def test_a_local_entry_overrides_only_when_it_says_so_and_a_source_can_be_cut_down(site):
    site.configure({"terms_dir": [{"path": "shared", "only_used": True}, "terms"]}).write_yaml("shared/a.yml", SHARED)
    site.write("docs/index.md", "Disks and `tape`.").terms({"term": "Cache", "definition": "Ours."})
    assert "overrides: true" in next(finding.message for finding in site.check() if finding.code == "duplicate-id")
    terms = site.terms({"term": "Cache", "definition": "Ours.", "overrides": True}).build().published()
    assert {id: term["definition"][:5] for id, term in terms.items()} == {
        "cache": "Ours.",
        "disk": "Their",
        "drum": "Old.",
    }
    assert site.run("new", "Reel", "-d", "Round.").stdout == "Created terms/reel.yml\n"


def test_findings_edit_links_and_diff_know_a_submodule(site, tmp_path_factory):
    shared = Site(tmp_path_factory.mktemp("shared")).write_yaml("words/a.yml", SHARED[1:])
    commit(shared)
    commit(site.configure({"terms_dir": ["company/words", "terms"]}, **ON_GITHUB).terms("Own"))
    git(site, "-c", "protocol.file.allow=always", "submodule", "add", str(shared.root), "company")
    git(site, "-C", "company", "remote", "set-url", "origin", "git@github.com:co/words.git")
    git(site, "commit", "-am", "Share")
    assert "No term changes" in site.run("diff", "HEAD").stdout
    edits = [link["href"] for link in site.build().page("glossary").select(".glossgen-edit a")]
    assert edits[0].startswith("https://github.com/co/words/edit/") and edits[0].endswith("/words/a.yml#L5")
    assert edits[2] == "https://github.com/o/site/edit/main/terms/all.yml"
    site.write("company/words/b.yml", "term: Odd\ndefinition: A [[nothing]].")
    assert site.check()[0].message.endswith("This file belongs to https://github.com/co/words.")


@pytest.mark.parametrize("engine", ["mkdocs", "properdocs", "zensical"])
def test_term_pages_and_expansion_on_each_engine(site, engine):
    site.configure({"term_pages": True, "expand_abbreviations": True}, site_url="https://a.example/")
    drive = {
        "term": "Solid-state drive (SSD)",
        "id": "ssd",
        "definition": "No `</script>` tape.",
        "broader": "Drive",
        "contrast": "Drum",
    }
    site.terms(drive, "Drive", "Drum", "Tape").write("docs/index.md", "# Home\n\nBuy an SSD.").build_on(
        engine, "--strict"
    )
    assert "Buy a solid-state drive (SSD)." in text_of(site.page())
    page = site.page("glossary/terms/ssd")
    assert [text_of(each) for each in page.select(".glossgen-neighbours a")] == ["Drive", "Drum", "Tape"]
    assert "Buy an SSD." in text_of(page.select_one("blockquote"))
    data = json.loads(site.soup("glossary/terms/ssd").head.select_one(JSON_LD).string)
    assert (data["description"], data["url"]) == ("No </script> tape.", "https://a.example/glossary/terms/ssd/")
    assert len(json.loads(site.soup("glossary").head.select_one(JSON_LD).string)["hasDefinedTerm"]) == 4
    assert site.page("glossary").select_one("a[href$='terms/ssd/']")
    assert not site.soup().select("nav a[href*='terms/']")
    assert site.dead_links() == []


def test_abbreviations_are_spelt_out_once_and_read_well(site):
    pages = {
        "SSDs are fast. An SSD is.": "Solid-state drives (SSDs) are fast. An SSD is.",
        "An [[SSD]] and a GPU-bound SSD.": "A solid-state drive (SSD) and a GPU-bound SSD.",
        "A solid state drive, or SSD.": "A solid state drive, or SSD.",
        "Use a URL, and an MDP.": "Use a uniform resource locator (URL), and a Markov decision process (MDP).",
        "Not the SSD's case but a **UPS**.": "Not the SSD's case but an uninterruptible power supply (UPS).",
    }
    names = ("Solid-state drive (SSD)", "Graphics processing unit (GPU)", "Uniform resource locator (URL)", "Markov decision process (MDP)", "Uninterruptible power supply (UPS)")  # fmt: skip
    site.configure({"expand_abbreviations": True}).terms(*names)
    for number, text in enumerate(pages):
        site.write(f"docs/{number}.md", text)
    site.build()
    assert [text_of(site.page(str(number)).p) for number in range(len(pages))] == list(pages.values())


def test_a_red_reference_offers_the_form_unless_the_site_turns_it_off(site):
    site.configure({"missing": "allow"}, **ON_GITHUB).terms("Disk").write("docs/index.md", "A [[Page table]].").build()
    assert site.page().select_one(".glossgen-missing a")["href"] == "./glossary/propose/?term=Page%20table"
    site.configure({"missing": "allow", "propose": False}, **ON_GITHUB).build()
    assert not site.page().select(".glossgen-missing a") and not (site.output / "glossary/propose").exists()


def test_a_word_list(site):
    site.terms(
        {"term": "Hessian-free solver (HFS)", "avoid": "bad", "definition": "It has no Hessian."}, "Softmax", "C++"
    )
    assert site.run("export", "--format", "words").stdout.split() == ["free", "Hessian", "HFS", "softmax", "solver"]


def test_an_abbreviation_is_spelt_out_only_in_a_plural_that_is_known(site):
    names = ("Slow drying shelf (SDS)", "Long fettling knife (LFK)", "Young only child (YOC)", "Weak visual stimulus (WVS)", "Long time series (LTS)", "Automatic test equipment (ATE)", "System on a chip (SoC)", "Byte pair tokenizer (BPT)", "Hourly firing log (HFL)", "Hall effect sensor (HES)")  # fmt: skip
    pages = {
        "Two SDSs, LFKs, YOCs and WVSs.": "Two slow drying shelves (SDSs), long fettling knives (LFKs), young only children (YOCs) and weak visual stimuli (WVSs).",
        "Two LTSs or ATEs, then one LTS.": "Two LTSs or ATEs, then one long time series (LTS).",
        "Two SoCs and BPTs.": "Two systems on a chip (SoCs) and byte pair tokenizers (BPTs).",
        "Keep an HFL.": "Keep an hourly firing log (HFL).",
        "As found by Hall, an HES works.": "As found by Hall, a Hall effect sensor (HES) works.",
    }
    site.configure({"expand_abbreviations": True}).terms(*names)
    for number, text in enumerate(pages):
        site.write(f"docs/{number}.md", text)
    site.build()
    assert [text_of(site.page(str(number)).p) for number in range(len(pages))] == list(pages.values())
