"""No file of the terms folder is passed over in silence, and none from outside it is shown."""

import os
import shutil
from pathlib import Path
from tempfile import mkdtemp

import pytest
from support import Site, commit

from glossgen.terms.files.loader import load_glossary

SLIP = "term: Slip\ndefinition: Liquid clay.\n"
SECRET = "password: hunter2\n"


@pytest.fixture
def inner(tmp_path):
    site = Site(tmp_path / "repository").terms("Kiln")
    commit(site)
    (tmp_path / "private").mkdir()
    (tmp_path / "private/secret.yml").write_text(SECRET)
    return site.write(".env", SECRET)


@pytest.mark.parametrize(
    ("link", "target", "code"),
    [
        ("x.yml", "../../private/secret.yml", "unreadable-file"),
        ("x.yml", "../.env", "unreadable-file"),
        ("x.yml.txt", "../../private/secret.yml", "ignored-file"),
        ("shared", "../../private", "ignored-file"),
        ("shared", "../gone", "ignored-file"),
        ("loop.yml", "loop.yml", "unreadable-file"),
    ],
)
def test_a_link_that_leads_outside_is_refused_unquoted(inner, link, target, code):
    (inner.root / "terms" / link).symlink_to(target)
    done = inner.run("check", "--strict")
    assert done.returncode == 1
    assert f"terms/{link}:1:1: " in done.stdout
    assert f"[{code}]: This link leads" in done.stdout
    assert "password" not in done.stdout + done.stderr


def test_the_folder_itself_may_lie_outside_only_if_the_site_says_so(inner):
    shutil.rmtree(inner.root / "terms")
    (inner.root / "terms").symlink_to("../private")
    assert [(f.file, f.code) for f in inner.check()] == [("terms", "unreadable-file")]
    inner.write("../private/secret.yml", SLIP).configure({"terms_dir": "../private"})
    assert list(inner.build().published()) == ["secret"]


def test_linked_folders_and_files_are_read_once(inner):
    inner.write("shared/slip.yml", SLIP).write("terms/sub/clay.yml", "term: Clay\ndefinition: Earth.\n")
    inner.write("other/a.yml", "term: Glaze\ndefinition: A coat.\n")
    for link, target in {"shared": "../shared", "again": "sub", "sub/up": "..", "glaze.yml": "../other/a.yml"}.items():
        (inner.root / "terms" / link).symlink_to(target)
    assert list(inner.build().published()) == ["clay", "glaze", "kiln", "slip"]
    commit(inner)
    assert "No term changes." in inner.run("diff", "HEAD").stdout


@pytest.mark.parametrize("mode", [0o000, 0o444])
def test_an_unreadable_folder_is_an_error(mode):
    root = Path(mkdtemp())  # pytest's own folders are closed to other users
    root.chmod(0o755)
    Site(root).terms("Kiln").write("terms/closed/slip.yml", SLIP)
    (root / "terms/closed").chmod(mode)
    user = os.geteuid()
    try:
        os.seteuid(user or 65534)  # root may read anything
        glossary, findings = load_glossary(root, ["terms"])
    finally:
        os.seteuid(user)
        (root / "terms/closed").chmod(0o755)
        shutil.rmtree(root)
    assert [term.id for term in glossary.terms] == ["kiln"]
    assert [(f.file, f.severity, f.message) for f in findings] == [
        ("terms/closed", "error", "Cannot read the folder: Permission denied.")
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [("slip", SLIP), ("slip.md", "# Slip\n\nLiquid clay."), ("slip.txt", SLIP), ("slip.yml.txt", SLIP), ("slip.yml~", SLIP), ("slip.json", '[{"term": "Slip"}]')],
)  # fmt: skip
def test_a_term_under_another_ending_is_reported(site, name, text):
    findings = site.terms("Kiln").write(f"terms/{name}", text).check()
    assert [(f.file, f.code) for f in findings] == [(f"terms/{name}", "ignored-file")]


def test_files_that_belong_there_are_left_in_peace(site):
    assert site.terms("Kiln").run("init").returncode == 0
    for name in ("README.md", "LICENSE", "all.yml~", "all.yml.orig", ".#all.yml"):
        site.write(f"terms/{name}", SLIP)
    assert site.write("terms/source.csv", "Term,Definition\n").write("terms/a.png", b"\0").check() == []


def test_names_that_differ_only_in_case(site):
    site.write("terms/FLOPS.yml", "term: FLOPS\ndefinition: A rate.\n")
    [finding] = site.write("terms/Flops.yml", "term: FLOPs\ndefinition: A count.\n").check()
    assert (finding.file, finding.code) == ("terms/Flops.yml", "file-name-clash")
    assert "terms/FLOPS.yml" in finding.message


def test_commands_write_no_name_that_another_system_cannot_hold(site):
    site.write("terms/FLOPS.yml", "term: FLOPS\ndefinition: A rate.\n")
    assert site.run("new", "FLOPs", "-d", "A count.").stdout == "Created terms/flops-2.yml\n"
    assert site.run("new", "Port", "--id", "aux.port", "-d", "A hole.").stdout == "Created terms/aux-term.port.yml\n"
    assert site.run("rename", "FLOPS", "AUX-term.port").returncode == 0
    assert sorted(site.build().published()) == ["AUX-term.port", "aux.port", "flops"]


@pytest.mark.parametrize(
    ("name", "text"), [("notes.md", "# Notes\n\nAsk about slip."), ("TODO", "- slip"), ("plan.md", "# What is left\n")]
)
def test_a_file_that_is_plainly_no_term_is_only_a_note(site, name, text):
    site.terms("Kiln").write("docs/index.md", "A kiln.").write(f"terms/{name}", text).build()
    assert [(each.code, each.severity) for each in site.check(notes=True)] == [("other-file", "note")]
