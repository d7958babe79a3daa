"""The results that one build leaves for the next, and all that may befall them."""

import os
import subprocess
import sys
import time
import zlib

import pytest
from msgspec import msgpack
from support import EXTENSIONS, Site, commit, git, text_of

from glossgen.linking.reader import PageReader
from glossgen.markup.safe_markdown import _MarkdownRenderer

FOLDER = "kept/results"
FILE = f"{FOLDER}/en.msgpack"


@pytest.fixture
def pottery(site):
    site.configure({"cache_dir": FOLDER}).terms({"term": "Kiln", "definition": "An __oven__ for [[clay]]."}, "Clay")
    return site.write("docs/one.md", "# One\n\nA **kiln** is an oven for clay.\n")


@pytest.fixture
def texts_read(monkeypatch):
    texts = []
    read = PageReader.__call__
    render = _MarkdownRenderer.__call__
    monkeypatch.setattr(
        PageReader, "__call__", lambda self, prose, *a: texts.append(prose.html) or read(self, prose, *a)
    )
    monkeypatch.setattr(_MarkdownRenderer, "__call__", lambda self, text: texts.append(text) or render(self, text))
    return texts


def published(site):
    return {path: path.read_bytes() for path in site.output.rglob("*") if path.is_file()}


def count_results(site):
    return len(msgpack.decode((site.root / FILE).read_bytes()[4:]))


def test_a_second_build_reads_only_the_edited_page(pottery, texts_read):
    pottery.build()
    texts_read.clear()
    pottery.write("docs/index.md", "# Welcome\n\nMore clay.\n").build()
    assert len(texts_read) == 1
    assert pottery.links() == ["clay -> clay"]


def test_a_new_term_costs_only_the_texts_that_have_it(pottery, texts_read):
    pottery.write("docs/two.md", "# Two\n\nA **glaze** is glass on clay.\n").build()
    texts_read.clear()
    warm = published(pottery.write("terms/coat.yml", "term: Glaze\ndefinition: A _coat_.\n").build())
    assert [text[:8] for text in texts_read] == ["A _coat_", '<h1 id="']
    assert pottery.links("two") == ["glaze -> coat", "clay -> clay"]
    assert published(pottery.configure({"cache_dir": ""}).build()) == warm


def test_a_warm_build_of_a_split_glossary_equals_a_cold_one(pottery, texts_read):
    terms = [
        {"term": f"{letter}ware {n}", "definition": "*Fired* in a [[kiln]]."} for letter in "AB" for n in range(251)
    ]
    pottery.write_json("terms/wares.yml", terms).write("docs/two.md", "# Two\n\n**Bware 7** is a kind of aware 3.\n")
    cold = published(pottery.build())
    texts_read.clear()
    assert published(pottery.build()) == cold
    assert pottery.output / "glossary/b/index.html" in cold
    assert texts_read == []


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "another kind of file": lambda data: b"\x80\x04 not a database" * 500,
    "a changed word": lambda data: data.replace(b"oven", b"barn"),
    "noise": lambda data: data[:100] + bytes(byte ^ 0x55 for byte in data[100:]),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_changes_nothing_and_is_mended(pottery, texts_read, damage):
    cold = published(pottery.build())
    pottery.write(FILE, DAMAGE[damage]((pottery.root / FILE).read_bytes()))
    assert published(pottery.build()) == cold
    texts_read.clear()
    pottery.build()
    assert texts_read == []


@pytest.mark.parametrize("obstacle", ["kept", f"{FILE}/file"])
def test_a_cache_that_cannot_be_written_stops_no_build(pottery, obstacle):
    assert pottery.write(obstacle, "").build().links("one") == ["kiln -> kiln", "clay -> clay"]


def test_two_builds_at_once_both_succeed(pottery, texts_read):
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "--strict", "-d"]
    builds = [subprocess.Popen([*command, name], cwd=pottery.root) for name in ("first", "second")]
    assert [build.wait() for build in builds] == [0, 0]
    pottery.build()
    assert pottery.read("first/one/index.html") == pottery.read("site/one/index.html")
    assert texts_read == []


def test_the_cache_does_not_grow_with_edits(pottery):
    before = count_results(pottery.build())
    for number in range(2):
        pottery.write("docs/one.md", f"# One\n\nKiln {number}.\n").build()
    assert count_results(pottery) == before


def test_git_does_not_see_the_cache(pottery):
    commit(pottery.write(".gitignore", "/site\n"))
    pottery.build()
    assert (pottery.root / FILE).exists()
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=pottery.root) == b""


def test_a_folder_with_other_files_is_not_hidden_from_git(pottery):
    pottery.configure({"cache_dir": "notes"}).write("notes/mine.txt", "Mine.").build()
    assert sorted(file.name for file in (pottery.root / "notes").iterdir()) == ["en.msgpack", "mine.txt"]


def test_an_empty_cache_dir_and_a_command_write_no_cache(pottery):
    assert pottery.check() == []
    pottery.configure({"cache_dir": ""}).build()
    assert sorted(file.name for file in pottery.root.iterdir()) == ["docs", "mkdocs.yml", "site", "terms"]


def test_a_changed_icon_is_read_again(site):
    settings = site.configure(markdown_extensions=[*EXTENSIONS, {"pymdownx.emoji": "EMOJI"}]).read("mkdocs.yml")
    emoji = f"""
    emoji_index: !!python/name:material.extensions.emoji.twemoji
    emoji_generator: !!python/name:material.extensions.emoji.to_svg
    options: {{custom_icons: ['{site.root / "icons"}']}}"""
    site.write("mkdocs.yml", settings.replace(" EMOJI", emoji)).terms({"term": "Kiln", "definition": "Hot :own-fire:"})
    for shape in ("M1 1", "M2 2"):
        site.write("icons/own/fire.svg", f'<svg viewBox="0 0 9 9"><path d="{shape}"/></svg>')
        assert site.spawn("build", "-q", program="mkdocs").returncode == 0
        assert site.page("glossary").select_one(".glossgen-entry .twemoji path")["d"] == shape


@pytest.mark.parametrize("folder", ["docs", "docs/cache"])
def test_a_cache_that_would_be_published_is_refused(pottery, folder):
    result = pottery.configure({"cache_dir": folder}).run("check")
    assert result.returncode != 0
    assert f"'cache_dir' is '{folder}', which is published" in result.stdout + result.stderr
    assert not list(pottery.root.rglob("*.msgpack"))


def test_a_build_with_nothing_new_still_hides_the_cache_from_git(pottery):
    ignore_file = pottery.build().root / FOLDER / ".gitignore"
    ignore_file.unlink()
    pottery.build()
    assert ignore_file.read_text() == "*\n"


def test_by_default_the_results_are_the_users_and_not_the_projects(pottery, user_cache, texts_read):
    pottery.configure().build()
    texts_read.clear()
    pottery.build()
    assert texts_read == []
    assert len(list(user_cache.glob("*/en.msgpack"))) == 1
    assert sorted(file.name for file in pottery.root.iterdir()) == ["docs", "mkdocs.yml", "site", "terms"]


def test_each_project_has_its_part_and_old_ones_are_dropped(tmp_path, user_cache):
    Site(tmp_path / "old").terms("Kiln").build()
    [old] = user_cache.iterdir()
    Site(tmp_path / "recent").terms("Kiln").build()
    (user_cache / "not-ours").mkdir()
    last_year = time.time() - 365 * 24 * 60 * 60
    for folder in (old, user_cache / "not-ours"):
        os.utime(folder, (last_year, last_year))
    Site(tmp_path / "new").terms("Kiln").build()
    assert not old.exists()
    assert (user_cache / "not-ours").exists()
    assert len(list(user_cache.glob("*/en.msgpack"))) == 2


def forge(file):
    """Change the kept results as a pull request could, checksums and all."""
    write_with_checksum(file, file.read_bytes()[4:].replace(b"oven", b"barn"))


def write_with_checksum(file, data):
    file.write_bytes(zlib.crc32(data).to_bytes(4) + data)


def shown(site):
    return text_of(site.page("one")) + text_of(site.page("glossary"))


def test_a_file_that_git_tracks_is_neither_read_nor_changed(pottery):
    forge(pottery.build().root / FILE)
    commit(pottery)
    assert "barn" in shown(pottery.build())  # untracked, it is the user's own
    git(pottery, "add", "--force", FILE)
    forged = (pottery.root / FILE).read_bytes()
    assert "barn" not in shown(pottery.build())
    assert (pottery.root / FILE).read_bytes() == forged


def test_a_file_in_the_project_is_not_read_by_default(pottery):
    forge(pottery.configure({"cache_dir": ".cache/plugin/glossgen"}).build().root / ".cache/plugin/glossgen/en.msgpack")
    assert "barn" not in shown(pottery.configure().build())


@pytest.mark.parametrize("link", ["kept", FOLDER, FILE, f"{FOLDER}/.gitignore"])
def test_a_link_in_the_checkout_makes_no_file_outside_it(pottery, tmp_path_factory, link):
    outside = tmp_path_factory.mktemp("outside")
    (pottery.root / link).parent.mkdir(parents=True, exist_ok=True)
    (pottery.root / link).symlink_to(outside / "new" if "." in link else outside)
    commit(pottery)
    assert pottery.build().links("one") == ["kiln -> kiln", "clay -> clay"]
    assert list(outside.iterdir()) == []


def test_a_file_of_another_shape_is_passed_over(pottery):
    (pottery.root / FOLDER).mkdir(parents=True)
    write_with_checksum(pottery.root / FILE, msgpack.encode([{"results": 1}]))
    assert pottery.build().links("one") == ["kiln -> kiln", "clay -> clay"]


def test_compiled_templates_are_kept_only_in_the_users_own_folder(pottery, user_cache):
    assert not list(pottery.build().root.rglob("templates.*"))
    assert pottery.configure().spawn("build", "-q", program="mkdocs").returncode == 0
    [file] = user_cache.glob("*/templates.msgpack")
    assert b"popover.html" in file.read_bytes()


@pytest.mark.parametrize("options", [{}, {"cache_dir": ".cache"}])
def test_a_configuration_inside_the_docs_folder(pottery, options):
    pottery.configure(options | {"terms_dir": "../../terms"}, docs_dir="..", site_dir="../../site")
    pottery.write("docs/config/mkdocs.yml", pottery.read("mkdocs.yml"))
    done = pottery.spawn("build", "--strict", "-f", "docs/config/mkdocs.yml", program="mkdocs")
    assert done.returncode == 0, done.stderr
    assert pottery.links("one") == ["kiln -> kiln", "clay -> clay"]
    assert not list(pottery.output.rglob("*.msgpack"))


def test_a_build_names_a_published_cache_without_a_traceback(pottery):
    done = pottery.configure({"cache_dir": "docs/cache"}).spawn("build", program="mkdocs")
    assert (done.returncode, "which is published" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
