import os

import pytest

from glossgen.authoring.changes.change import ChangeRefused, CreateFile, MoveFile
from glossgen.authoring.changes.plan import make_plan
from glossgen.authoring.changes.yaml_edits import mapping_at, remove_pair, set_key
from glossgen.terms.files.loader import load_glossary
from glossgen.terms.files.yaml_tree import pair_of


def entries(site):
    glossary, _ = load_glossary(site.root, ["terms"])
    return [term.span() for term in glossary.terms]


def contents(site):
    return {path.name: path.read_bytes() for path in (site.root / "terms").iterdir()}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("term: A\nsee: b  # why\ndefinition: d\n", "term: A\ndefinition: d\naliases: [x, 'y: z']\n"),
        ("term: A\naliases:\n  - old\nsee: b\n# end", "term: A\naliases: [x, 'y: z']\n# end"),
        ("term: A\naliases: old  # ours\nsee: b\n", "term: A\naliases: [x, 'y: z']  # ours\n"),
        ("term: A\ndefinition: d\nsee: b\n", "term: A\ndefinition: d\naliases: [x, 'y: z']\n"),
        ("- see: b\n  term: A\n- term: B\n", "- term: A\n  aliases: [x, 'y: z']\n- term: B\n"),
        ("- {term: A, see: b}\n", "- {term: A, aliases: [x, 'y: z']}\n"),
        ("\ufeff# top\r\nterm: A\r\nsee: b\r\nid: a\r\n", "\ufeff# top\r\nterm: A\r\nid: a\r\naliases: [x, 'y: z']\r\n"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_keys_are_set_and_removed_and_every_other_byte_stays(site, before, after, encoding):
    mark = "\ufeff" if encoding != "utf-8" and before[0] != "\ufeff" else ""
    entry = entries(site.write("terms/a.yml", (mark + before).encode(encoding)))[0]
    mapping = mapping_at(entry)
    removal = remove_pair(mapping, *pair_of(mapping, "see"))
    make_plan(site.root, [removal, set_key(entry, "aliases", ["x", "y: z"])]).apply()
    assert contents(site)["a.yml"].decode(encoding) == mark + after


@pytest.mark.parametrize(
    ("encoding", "mark", "bad"),
    [("utf-8", "", b"\xe9"), ("utf-8", "\ufeff", b"\xe9"), ("utf-16-be", "\ufeff", b"\xdc\0")],
)
def test_a_byte_that_is_no_text_is_found_in_any_encoding(site, encoding, mark, bad):
    site.write("terms/a.yml", f"{mark}term: A\nsee: b".encode(encoding) + bad + "\n".encode(encoding))
    _, [finding] = load_glossary(site.root, ["terms"])
    assert (finding.code, finding.line, finding.column) == ("unreadable-file", 2, 7)
    assert f"Byte 0x{bad[0]:02X} is not {encoding.upper()} text" in finding.message


def test_a_plan_can_be_shown_without_being_applied(site):
    [entry] = entries(site.write("terms/a.yml", "term: A\nsee: b\n"))
    [file] = make_plan(site.root, [set_key(entry, "see", "c")]).files
    assert file.diff() == ["@@ -2 +2 @@", "-see: b", "+see: c"]
    assert site.read("terms/a.yml") == "term: A\nsee: b\n"


@pytest.mark.parametrize("edited", ["before planning", "before applying"])
def test_nothing_is_written_if_a_file_has_changed_since_it_was_read(site, edited):
    site.write("terms/a.yml", "term: A\nsee: b\n").write("terms/b.yml", "term: B\nsee: a\n")
    changes = [set_key(entry, "autolink", False) for entry in entries(site)]
    plan = make_plan(site.root, changes)
    before = contents(site.write("terms/b.yml", "term: B\nsee: c\n"))
    with pytest.raises(ChangeRefused, match=r"b\.yml has changed since it was read"):
        (plan if edited == "before applying" else make_plan(site.root, changes)).apply()
    assert contents(site) == before


@pytest.mark.parametrize(
    ("obstacle", "reason"),
    [
        (lambda terms: CreateFile(terms / "b.yml", "x"), "already exists"),
        (lambda terms: MoveFile(terms / "a.yml", terms / "b.yml"), "already exists"),
        (lambda terms: CreateFile(terms / "b.yml/c.yml", "x"), "cannot be written"),
    ],
)
def test_nothing_is_written_unless_everything_can_be(site, obstacle, reason):
    before = contents(site.write("terms/a.yml", "term: A\nsee: b\n").write("terms/b.yml", "term: B\nsee: a\n"))
    with pytest.raises(ChangeRefused, match=reason):
        make_plan(site.root, [set_key(entries(site)[0], "id", "z"), obstacle(site.root / "terms")]).apply()
    assert contents(site) == before


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and file modes")
def test_a_link_and_a_files_mode_are_kept(site):
    real = site.write("real.yml", "term: A\nsee: b\n").root / "real.yml"
    real.chmod(0o664)
    (site.root / "terms").mkdir()
    (site.root / "terms/a.yml").symlink_to(real)
    make_plan(site.root, [set_key(entries(site)[0], "see", "c")]).apply()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("term: A\nsee: c\n", 0o664)
