import os
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml


def test_rename_leaves_every_other_byte(site):
    other = "\ufeff# [[kv-old]] stays\r\n- term: Tape\r\n  see_also: [ 'kv-old' ]  # why\r\n  definition: |\r\n    [[kv-old|it]] `[[kv-old]]`\r\n"
    chapter = "[[kv-old]] [[kv-older]] [x](glossary/index.md#kv-old)\n\n    [[kv-old]]\n\n!!! note\n\n    [[kv-old]]\n"
    site.write("terms/kv-old.yml", "term: Store  # name\ndefinition: |\n  Text.\n\n# last\n").write(
        "terms/b.yml", other
    ).write("docs/a.md", chapter)
    assert "Would move" in site.run("rename", "kv-old", "kv-new", "--dry-run").stdout
    assert site.read("docs/a.md") == chapter
    site.run("rename", "kv-old", "kv-new")
    assert (
        site.read("terms/kv-new.yml") == "term: Store  # name\ndefinition: |\n  Text.\nformer_ids: [kv-old]\n\n# last\n"
    )
    assert (site.root / "terms/b.yml").read_bytes().decode() == other.replace("'kv-old'", "'kv-new'").replace(
        "kv-old|", "kv-new|"
    )
    assert (
        site.read("docs/a.md")
        == "[[kv-new]] [[kv-older]] [x](glossary/index.md#kv-new)\n\n    [[kv-old]]\n\n!!! note\n\n    [[kv-new]]\n"
    )
    assert site.run("rename", "kv-new", "tape").returncode == 2
    site.run("rename", "kv-new", "kv-old")
    assert "former_ids: [kv-new]" in site.read("terms/kv-old.yml")


def test_rename_inside_a_list_keeps_the_words_shown(site):
    site.write("terms/a.yml", "- {term: Disk, definition: d}\n").write("docs/index.md", "A [[disk]].")
    site.run("rename", "disk", "hard-drive")
    assert site.read("terms/a.yml") == "- {term: Disk, definition: d, id: hard-drive, former_ids: [disk]}\n"
    assert site.build().links() == ["disk -> hard-drive"]


def test_rename_leaves_other_senses_and_other_sites(site):
    site.terms({"term": "Port", "scope": "a.md"}, {"term": "Port", "id": "harbour", "scope": "b.md"})
    text = "[[port]] [x](https://a.example/glossary/#port)"
    site.write("docs/a.md", text).write("docs/b.md", text).run("rename", "port", "socket")
    assert (site.read("docs/a.md"), site.read("docs/b.md")) == (text.replace("[[", "[[socket|"), text)


def test_an_interrupted_rename_finishes_when_run_again(site):
    site.write("terms/new.yml", "term: Store\ndefinition: d\nformer_ids: [old]\n")
    site.write("docs/a.md", "[[new]]").write("docs/b.md", "[[old]]")
    assert site.run("rename", "old", "new").stdout == "Changed docs/b.md\n"
    assert site.read("docs/b.md") == "[[new]]"
    assert "Nothing is left" in site.run("rename", "old", "new").stdout


def test_a_rename_stopped_before_its_file_moved_finishes_too(site):
    site.write("terms/old.yml", "term: Store\ndefinition: d\nformer_ids: [old]\n").write("docs/a.md", "[[old]]")
    assert site.run("rename", "old", "new").returncode == 0
    assert (site.read("terms/new.yml"), site.read("docs/a.md")) == (
        "term: Store\ndefinition: d\nformer_ids: [old]\n",
        "[[new]]",
    )


def test_renames_at_once_lose_no_edit(site):
    site.terms(*({"term": f"Word {n}", "id": f"old-{n}"} for n in range(3)))
    site.write("docs/a.md", "[[old-0]] [[old-1]] [[old-2]]")
    with ThreadPoolExecutor() as pool:
        runs = pool.map(lambda n: site.spawn("rename", f"old-{n}", f"new-{n}"), range(3))
    assert [done.returncode for done in runs] == [0, 0, 0]
    assert site.read("docs/a.md") == "[[new-0]] [[new-1]] [[new-2]]"
    assert site.read("terms/all.yml").count("id: new-") == 3


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_chapters_in_linked_folders_are_included(site):
    site.terms({"term": "Store", "id": "old"}).write("elsewhere/a.md", "[[old]]")
    (site.root / "docs/linked").symlink_to(site.root / "elsewhere")
    site.run("rename", "old", "new")
    assert site.read("elsewhere/a.md") == "[[new]]"


def test_indented_code_in_a_definition_stays(site):
    site.write(
        "terms/a.yml",
        "- {term: Store, id: old, definition: d}\n- term: B\n  definition: |\n    [[old]]:\n\n        [[old]]\n",
    )
    site.run("rename", "old", "new")
    assert site.read("terms/a.yml").endswith("    [[new]]:\n\n        [[old]]\n")


@pytest.mark.parametrize("new", ["two words", "a/b", "x" * 301, "", "tape"])
def test_an_id_that_check_would_reject_is_refused(site, new):
    before = site.terms("Disk", "Tape").read("terms/all.yml")
    done = site.run("rename", "disk", new)
    assert (done.returncode, done.stderr[:6], site.read("terms/all.yml")) == (2, "Error:", before)


def test_only_links_that_lead_to_the_glossary_change(site):
    ours = [
        "[a](../glossary/index.md#ID)",
        "[a](<../glossary.md#ID> 'title')",
        '<a href="../../glossary/#ID">a</a>',
        "[a](/book/glossary/#ID)",
        "<https://a.example/book/glossary/index.html#ID>",
        "[[glossary/index.md#ID|a]]",
        "[label]: ../glossary/concepts.md#ID",
    ]
    others = [
        "[a](cuda-glossary.md#warp)",
        "[a](glossary.md#warp)",
        "[a](../other/glossary.md#warp)",
        "[a](../glossary/notes.md#warp)",
        "[a](https://a.example/book/other/glossary/#warp)",
        "[a](https://a.example/glossary/#warp)",
        "[a](#warp)",
    ]
    chapter = "\n\n".join(ours + others)
    definition = "[a](#ID) [a](glossary/index.md#ID) [a](other/glossary.md#warp) [a](part/cuda-glossary.md#warp)"
    site.configure(site_url="https://a.example/book/")
    site.terms("Warp", {"term": "Block", "definition": definition.replace("ID", "warp")})
    for page in ("part/cuda-glossary", "part/glossary", "other/glossary", "glossary/notes"):
        site.write(f"docs/{page}.md", "## Warp\n")
    site.write("docs/part/a.md", chapter.replace("ID", "warp")).write("docs/glossary.md", "See [it](#warp).")
    assert site.run("rename", "warp", "wave").returncode == 0
    assert site.read("docs/part/a.md") == chapter.replace("ID", "wave")
    assert site.read("docs/glossary.md") == "See [it](#wave)."
    assert yaml.safe_load(site.read("terms/all.yml"))[1]["definition"] == definition.replace("ID", "wave")


def test_shared_sources_are_left_and_named(site):
    shared = "term: Block\ndefinition: Of [[warp]].\n"
    site.configure({"terms_dir": ["common", "terms"]}).terms("Warp").write("common/block.yml", shared)
    assert "common/block.yml:2:18: Left as it is" in site.run("rename", "warp", "wave").stdout
    refused = site.run("rename", "block", "group")
    assert (refused.returncode, "shared glossary in common" in refused.stderr) == (1, True)
    assert site.read("common/block.yml") == shared
    assert set(site.build().published()) == {"block", "wave"}


def test_files_that_no_build_reads_are_passed_over(site):
    snippets = {"pymdownx.snippets": {"base_path": str(site.root)}}
    site.configure(exclude_docs="old/", markdown_extensions=[snippets]).terms({"term": "Store", "id": "old"})
    unread = {"docs/.trash/a.md": b"[[old]] caf\xe9", "docs/old/b.md": b"[[old]] caf\xe9", "docs/old/c.md": b"[[old]]"}
    for name, content in unread.items():
        site.write(name, content)
    site.write("docs/index.md", '--8<-- "docs/old/part.md"\n').write("docs/old/part.md", "[[old]]")
    assert site.run("rename", "old", "new").returncode == 0
    assert {name: (site.root / name).read_bytes() for name in unread} == unread
    assert (site.read("docs/old/part.md"), site.build().links()) == ("[[new]]", ["Store -> new"])


def test_a_rename_that_would_reach_another_term_is_refused(site):
    terms = "- {term: Disk, definition: d, id: &id disk}\n- {term: Tape, definition: d, avoid: *id}\n"
    done = site.write("terms/all.yml", terms).run("rename", "disk", "drive")
    assert (done.returncode, site.read("terms/all.yml")) == (1, terms)
    assert "terms/all.yml:2:3: The change would also alter 'avoid' of 'Tape'" in done.stderr


def test_an_id_that_is_the_name_in_lower_case_keeps_the_capital(site):
    site.terms({"term": "Store", "id": "kv"}).write("docs/index.md", "[[kv]]").run("rename", "kv", "store")
    assert site.build().links() == ["Store -> store"]


def test_a_new_name_keeps_the_id_the_references_and_the_links(site):
    site.terms("Hot room (HR)", {"term": "Clay", "see_also": ["Hot room (HR)", "HR"], "contrast": "hot rooms"})
    references = "[[Hot room]] [[hot rooms|they]] [[HR]] [[Hot room (HR)]] [[hot-room]]"
    site.write("docs/index.md", f"{references}\n\n# More\n\nA hot room.\n\n# Last\n\nA kiln.")
    assert "Would change" in site.run("rename", "hot-room", "--name", "Kiln", "--dry-run").stdout
    assert "is now 'Kiln', also called Hot room, HR." in site.run("rename", "hot-room", "--name", "Kiln").stdout
    words = ["Hot room", "they", "HR", "Hot room (HR)", "Kiln", "hot room", "kiln"]
    assert site.build().links() == [f"{each} -> hot-room" for each in words]
    assert site.read("docs/index.md").startswith(references.replace("[[Hot room (", "[[hot-room|Hot room ("))
    assert site.run("rename", "hot-room", "--name", "Kiln").stdout == "Nothing is left to change.\n"


@pytest.mark.parametrize(
    ("written", "name", "expected"),
    [
        ("term: Kiln  # why\n", "Oven: big", "term: 'Oven: big'  # why\nDEFaliases: [Kiln]\n"),
        ("term: kiln\n", "Kiln", "term: Kiln\nDEF"),
        ("term: Kiln\n", "Kiln (pottery)", "term: Kiln (pottery)\nDEF"),
        ("term: Kiln\naliases: [oven, stove]\n", "Oven", "term: Oven\naliases: [stove, Kiln]\nDEF"),
        ("term: Hot room (HR)\n", "Heated room", "term: Heated room\nDEFabbreviation: HR\naliases: [Hot room]\n"),
        ("term: Hot room (HR)\n", "Hot room (HR)", "term: Hot room (HR)\nDEF"),
        ("term: Hot room\nabbreviation: HR\n", "Fire box (FB)", "term: Fire box\nabbreviation: FB\nDEFaliases: [Hot room, HR]\n"),
        ("term: Hot room\nabbreviation: HR\n", "HR", "term: HR\nDEFaliases: [Hot room]\n"),
        ("term: Ox\ndisplay: '*Ox*'\nplural: Oxen\n", "Cow", "term: Cow\nDEFaliases: [Ox, Oxen]\n# For the name 'Ox':\n# display: '*Ox*'\n"),
    ],
)  # fmt: skip
def test_what_a_new_name_writes(site, written, name, expected):
    done = site.write("terms/a.yml", f"{written}definition: d\n").run("rename", "a", "--name", name)
    assert (done.stderr, site.read("terms/a.yml")) == ("", expected.replace("DEF", "definition: d\n"))


def test_an_id_and_a_name_change_together(site):
    site.write("terms/kiln.yml", "term: Kiln\ndefinition: d\n").write("docs/index.md", "[[kiln]] [[Kilns]]")
    site.run("rename", "kiln", "oven", "--name", "Oven")
    assert site.read("terms/oven.yml") == "term: Oven\ndefinition: d\naliases: [Kiln]\nformer_ids: [kiln]\n"
    assert site.build().links() == ["kiln -> oven", "Kilns -> oven"]


def test_a_reference_to_another_sense_keeps_its_term(site):
    site.terms("Port (sea)", "Socket").write("docs/index.md", "[[Port]]").run(
        "rename", "socket", "--name", "Port (net)"
    )
    assert site.build().links() == ["Port -> port-sea"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--name", "tape"], "run 'glossgen merge disk tape'"),
        (["--name", " "], "A name has 1 to 300"),
        (["--name", "Drive"], "docs/index.md:1:3: [[drive]] means a page. Write it as [[drive.md]] first."),
        (["drive"], "means a page"),
        (["Hard drive"], "give --name"),
        ([], "Give a new id, --name, or both."),
    ],
)
def test_a_rename_that_cannot_be_done_says_why(site, arguments, message):
    before = (
        site.terms("Disk", "Tape")
        .write("docs/drive.md", "# D")
        .write("docs/index.md", "[[drive]]")
        .read("terms/all.yml")
    )
    done = site.run("rename", "disk", *arguments)
    assert (done.returncode, site.read("terms/all.yml")) == (2, before)
    assert message in done.stderr
