"""An import publishes no entry that the site kept private, and hides none that it showed."""

import pytest

ENTRIES = "## Earnout\n\nA later payment.\n\n## Escrow\n\nMoney that is held.\n\n## Float\n\nMoney in transit.\n"
PAGE = f"# Words\n\n{ENTRIES}"
ENCRYPTION = {"encryptcontent": {"kdf_pow": 1}}
REMOVING_HOOK = "def on_files(files, **_):\n    files.remove(files.get_file_from_path('deal/words.md'))"

PRIVATE = {
    "draft_docs": ({"draft_docs": "deal/"}, {}, "is under draft_docs"),
    "exclude_docs": ({"exclude_docs": "words.md"}, {}, "is excluded from the site"),
    "password": ({"plugins": [ENCRYPTION]}, {"docs/deal/words.md": f"---\npassword: x\n---\n{PAGE}"}, "has a password"),
    "plugin not installed": ({"plugins": ["absent"]}, {"docs/deal/words.md": f"---\npassword: x\n---\n{PAGE}"}, "has a password"),
    "inherited password": ({"plugins": ["meta", ENCRYPTION]}, {"docs/deal/.meta.yml": "password: x"}, "a plugin hides"),
    "hook": ({"hooks": ["hook.py"]}, {"hook.py": REMOVING_HOOK}, "a plugin hides"),
    "included by a draft": (
        {"draft_docs": "next.md", "exclude_docs": "deal/", "markdown_extensions": ["pymdownx.snippets"]},
        {"docs/next.md": '--8<-- "docs/deal/words.md"\n'},
        "next.md is under draft_docs",
    ),
}  # fmt: skip


def files(site):
    return {
        path: path.read_bytes() for path in site.root.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    }


@pytest.mark.parametrize(("settings", "more", "reason"), PRIVATE.values(), ids=PRIVATE)
def test_a_private_page_is_not_moved(site, settings, more, reason):
    site.configure(**{"plugins": ["search"]} | settings)
    for name, text in ({"docs/deal/words.md": PAGE} | more).items():
        site.write(name, text)
    before = files(site)
    done = site.run("import", "docs/deal/words.md", "--replace")
    assert (done.returncode, reason in done.stderr) == (1, True), done.stdout + done.stderr
    assert files(site) == before


def test_without_replace_its_entries_are_drafts(site):
    done = site.configure(draft_docs="words.md").write("docs/words.md", PAGE).run("import", "docs/words.md")
    assert "3 entries are drafts, since words.md is under draft_docs" in done.stdout
    assert site.build().published() == {}
    assert site.run("review", "--accept", "escrow").returncode == 0
    assert list(site.build().published()) == ["escrow"]


def test_an_excluded_file_that_a_public_page_includes_is_moved(site):
    site.configure(exclude_docs="parts/", markdown_extensions=["pymdownx.snippets"]).write(
        "docs/parts/words.md", ENTRIES
    )
    done = site.write("docs/glossary.md", '# Words\n\n--8<-- "docs/parts/words.md"\n').run(
        "import", "docs/parts/words.md", "--replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(site.build().published()) == 3


def test_a_page_with_the_whole_sites_password_is_moved(site):
    site.configure(plugins=[{"encryptcontent": {"kdf_pow": 1, "global_password": "x"}}])
    assert site.write("docs/words.md", PAGE).run("import", "docs/words.md", "--replace").returncode == 0
    assert [
        path for path in site.build(strict=False).output.rglob("*.*") if b"later payment" in path.read_bytes()
    ] == []


def test_an_entry_that_a_build_would_leave_out_stops_the_move(site):
    done = site.write("docs/words.md", f"{PAGE}\n## Gift\n\n## Hedge\n\nA bet.\n").run(
        "import", "docs/words.md", "--replace"
    )
    assert (done.returncode, "words.md:15: 'Gift' has no definition" in done.stdout) == (1, True), done.stdout


@pytest.mark.parametrize("case", ["draft_docs", "exclude_docs", "password", "inherited password", "hook"])
def test_a_private_page_of_a_folder_becomes_a_draft(site, case):
    settings, more, reason = PRIVATE[case]
    site.configure(**settings | {"plugins": [*settings.get("plugins", ()), "glossgen"]})
    for name, text in ({"docs/deal/words.md": "# Earnout\n\nA later payment."} | more).items():
        site.write(name, text)
    done = site.write("docs/tariff.md", "# Tariff\n\nA tax.").run("import", "docs")
    assert (done.returncode, "1 entry is a draft" in done.stdout, reason in done.stdout) == (0, True, True), done.stdout
    assert list(site.build(strict=False).published()) == ["tariff"]


def test_a_password_is_never_imported_and_keeps_a_translation_private(site):
    site.write("old/kiln.md", "# Kiln\n\nAn oven.").write("old/kiln.fr.md", "---\npassword: sesame\n---\nUn four.")
    assert site.run("import", "old").returncode == 0
    assert ("status: draft" in site.read("terms/kiln.yml"), "sesame" in site.read("terms/kiln.yml")) == (True, False)


def test_hidden_text_stays_hidden_as_a_comment(site):
    page = PAGE.replace("A later", "A <span hidden>secret</span> later").replace("is held.", "is `<b hidden>held</b>`.")
    page += '\n<div style="display: none" markdown>\n\n## Gift\n\nA secret.\n\n</div>\n'
    done = site.write("docs/words.md", page).run("import", "docs/words.md", "--replace")
    assert done.returncode == 0, done.stdout
    terms = site.build().published("words")
    assert [" ".join(term["definition"].split()) for term in terms.values()] == [
        "A later payment.",
        "Money that is `<b hidden>held</b>`.",
        "Money in transit.",
    ]
    assert "# <span hidden>secret</span>" in site.read("terms/earnout.yml")
    assert "A secret." in site.read("docs/words.md")
