"""Beside the plugins that sites already run."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from mkdocs.exceptions import Abort
from support import EXTENSIONS, commit, text_of

both_engines = pytest.mark.parametrize("engine", ["mkdocs", "zensical"])


@pytest.fixture
def site(site):
    return site.terms({"term": "Hard disk", "definition": "It holds {{ 6 * 7 }} {% raw %} bytes."})


def using(site, *plugins, **settings):
    return site.configure(plugins=["search", "glossgen", *plugins], **settings)


@both_engines
def test_blog(site, engine):
    post = "---\ndate: 2026-01-02\ncategories: [News]\n---\n# Post\n\nA [[hard-disk|drive]].\n\n<!-- more -->\n\n## More\n\nA hard disk."
    using(site, "blog").write("docs/blog/index.md", "# Blog").write("docs/blog/posts/a.md", post).build_on(
        engine, "--strict"
    )
    assert site.links("blog/2026/01/02/post") == ["drive -> hard-disk", "hard disk -> hard-disk"]
    assert site.links("blog") == site.links("blog/category/news") == ["drive -> hard-disk"]
    assert len(site.published()["hard-disk"]["used_in"]) == 2
    assert site.dead_links() == []


@both_engines
def test_tags(site, engine):
    using(site, "tags").write("docs/tags.md", "# Tags\n\n<!-- material/tags -->").write(
        "docs/a.md", "---\ntags: [Hard disk]\n---\n# A\n\nA hard disk."
    )
    site.build_on(engine, "--strict")
    assert site.links("a") == ["hard disk -> hard-disk"]
    assert "Hard disk" in text_of(site.page("tags"))
    assert site.dead_links() == []


@both_engines
def test_offline(site, engine):
    using(site, "offline").write("docs/a.md", "A hard disk.").build_on(engine, "--strict")
    assert site.page("a.html").select_one(".glossgen-term")["href"] == "./glossary/index.html#hard-disk"
    assert site.dead_links() == []


@both_engines
def test_mkdocstrings_and_autorefs(site, engine):
    site.write("store.py", 'def wipe(disk):\n    """Wipe the hard disk, a [[hard-disk|drive]]."""\n')
    using(site, "autorefs", {"mkdocstrings": {"handlers": {"python": {"paths": ["."]}}}})
    site.write("docs/a.md", "# A\n\n::: store.wipe\n\n[hard disk wiper][store.wipe]").build_on(engine, "--strict")
    assert site.links("a") == ["hard disk -> hard-disk", "drive -> hard-disk"]
    assert site.dead_links() == []


@both_engines
def test_macros_run_in_chapters_and_never_in_definitions(site, engine):
    using(site, "macros", extra={"thing": "hard disk"}).write("docs/a.md", "A {{ thing }}.").build_on(
        engine, "--strict"
    )
    assert site.links("a") == ["hard disk -> hard-disk"]
    assert "{{ 6 * 7 }} {% raw %}" in text_of(site.page("glossary"))


@both_engines
@pytest.mark.parametrize(
    ("plugins", "line"), [(["include-markdown"], '{% include-markdown "../part.md" %}'), ([], '--8<-- "part.md"')]
)
def test_included_text(site, engine, plugins, line):
    using(site, *plugins, markdown_extensions=[*EXTENSIONS, "pymdownx.snippets"]).write("part.md", "A [[Hard disk]].")
    assert site.write("docs/a.md", line).build_on(engine, "--strict").links("a") == ["Hard disk -> hard-disk"]


@both_engines
def test_awesome_nav_sets_the_order(site, engine):
    using(site, "awesome-nav").write(
        "docs/.nav.yml", "nav: [index.md, b.md, a.md, {glob: '*', ignore_no_matches: true}]"
    )
    site.write("docs/a.md", "A hard disk.").write("docs/b.md", "A hard disk.").build_on(engine, "--strict")
    assert [use["page"] for use in site.published()["hard-disk"]["used_in"]] == ["b.md", "a.md"]
    assert len(site.soup().select(".md-nav--primary a[href$='glossary/concepts/']")) == 1


VIEWS = "glossary/ glossary/concepts/ glossary/chapters/"


@both_engines
@pytest.mark.parametrize(
    ("own_page", "nav", "menu"),
    [
        ("glossary.md", "glossary.md, '*'", f"{VIEWS} a/ b/"),
        ("glossary.md", "{Part: [glossary.md, b.md]}, a.md", f"{VIEWS} b/ a/"),
        ("glossary/index.md", "b.md, glossary, a.md", f"b/ {VIEWS} a/"),
        ("", "b.md, glossary, a.md", f"b/ {VIEWS} a/"),
        ("", "b.md, {Words: glossary/index.md}, a.md", f"b/ {VIEWS} a/"),
        ("", "b.md, a.md", f"b/ a/ {VIEWS}"),
        ("", "glossary/concepts.md, b.md, glossary/index.md, a.md", "glossary/concepts/ b/ glossary/ a/"),
    ],
)
def test_awesome_nav_places_the_views_with_the_glossary(site, engine, own_page, nav, menu):
    site.configure(plugins=[{"glossgen": {"term_pages": True}}, "awesome-nav"])
    site.write("docs/.nav.yml", f"nav: [index.md, {nav}]")
    for page in filter(None, ("a.md", "b.md", own_page)):
        site.write(f"docs/{page}", "# Title\n\nA hard disk.")
    links = site.build_on(engine, "--strict").soup().select(".md-nav--primary a.md-nav__link")
    assert [link["href"].removeprefix("./") for link in links][1:] == menu.split()


def test_print_site(site):
    using(site, "print-site", site_url="https://a.example/").write(
        "docs/index.md", "# Home\n\nA hard disk, [[z#end]]."
    ).write("docs/z.md", "# Z\n\n## The last {#end}")
    page = site.build_on("mkdocs").page("print_page")
    assert page.select_one(page.select_one(".glossgen-term")["href"]).name.startswith("h")
    assert "A hard disk, The last." in text_of(page)
    assert "It holds" in text_of(page)


def test_print_site_prints_every_letter_of_a_split_glossary(site):
    using(site, "print-site", site_url="https://a.example/")
    site.write_json("terms/many.yml", [{"term": f"Word {n}", "definition": f"Number {n}."} for n in range(501)])
    printed = text_of(site.build_on("mkdocs").page("print_page"))
    assert (printed.count("It holds"), printed.count("Number 500.")) == (1, 1)


def test_mike(site):
    using(site, site_url="https://a.example/docs/").write("docs/a.md", "A hard disk.")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command in (
        "git init",
        "git config user.name Test",
        "git config user.email test@example.org",
        "git commit --allow-empty -m Start",
        "mike deploy 1.0",
        "git worktree add pages gh-pages",
    ):
        subprocess.run(command.split(), cwd=site.root, env=environment, check=True, capture_output=True)
    site.output = site.root / "pages/1.0"
    assert site.links("a") == ["hard disk -> hard-disk"]
    assert site.dead_links() == []


def test_a_hook_can_change_and_index_the_pages_of_a_split_glossary(site):
    hook = """
from pathlib import Path

pages = []

def on_page_content(html, page, **_):
    pages.append(page)
    return html.replace("Aterm 7<", "Changed<")

def on_post_build(config):
    Path(config.site_dir, "indexed.txt").write_text("".join(page.content for page in pages), "utf-8")
"""
    site.terms(*(f"{letter}term {n}" for letter in "AB" for n in range(300)))
    using(site.write("hook.py", hook), hooks=["hook.py"]).build()
    assert "Changed" in site.page("glossary/a").select_one("#aterm-7").text
    assert "Bterm 299" in site.read("site/indexed.txt")


@pytest.mark.parametrize("engine", ["mkdocs", "properdocs", "zensical"])
def test_rss_feeds_hold_the_authors_words_and_none_of_ours(site, engine):
    using(site, "rss", site_url="https://a.example/", site_description="A book.")
    site.write("docs/index.md", "# Welcome\n\nA [[hard-disk]], or [[hard-disk|drive]].")
    commit(site.write("docs/glossary/index.md", "# Words\n\nOur words."))
    assert site.run("check", "--strict").returncode == 0
    feed = json.loads(site.build_on(engine, "--strict").read("site/feed_json_updated.json"))
    assert sorted(item["title"] for item in feed["items"]) == ["Welcome", "Words"]
    for file in site.output.glob("feed_*"):
        assert "A Hard disk, or drive." in file.read_text("utf-8")
        assert "glossgen" not in file.read_text("utf-8")
    assert site.links() == ["Hard disk -> hard-disk", "drive -> hard-disk"]


@both_engines
def test_the_contents_show_a_headings_reference_to_a_page_by_its_title(site, engine):
    site.write("docs/z.md", "# The last").write("docs/a.md", "# A\n\n## Before [[z.md]]").build_on(engine, "--strict")
    assert {text_of(link) for link in site.soup("a").select(".md-nav--secondary a")} == {"Before The last"}


SOURCE_HOOK = """
import subprocess
from pathlib import Path

def on_page_markdown(markdown, page, config, **_):
    source = Path(page.file.abs_src_path)
    assert source.read_text("utf-8").strip() == markdown.strip()
    subprocess.run(["git", "log", source], cwd=Path(config.config_file_path).parent, check=True)

def on_page_context(context, page, **_):
    assert "draft" not in page.meta
"""
LANGUAGES = [{"locale": "en", "name": "English", "default": True}, {"locale": "de", "name": "Deutsch"}]


@pytest.mark.parametrize("plugins", [[], [{"i18n": {"languages": LANGUAGES}}]])
def test_a_hook_can_read_the_source_and_history_of_every_page(site, plugins):
    using(site, *plugins, hooks=["hook.py"]).write("hook.py", SOURCE_HOOK).write(".gitignore", "site\n__pycache__")
    commit(site)
    assert site.check() == []
    site.build()
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=site.root) == b""


def test_what_a_plugin_prints_stays_out_of_a_commands_output(site):
    hook = "def on_page_markdown(markdown, **_):\n    print('No history.')"
    done = using(site, hooks=["hook.py"]).write("hook.py", hook).run("missing", "--format", "json")
    assert json.loads(done.stdout) == []
    assert "No history." in done.stderr


def test_no_source_is_written_unless_a_plugin_asks(site):
    assert not list(site.build().root.glob(".cache/**/*.md"))


LATE_HOOK = """
from mkdocs.plugins import event_priority

@event_priority(-200)
def {event}(*given, **named):
    files = named.get("files") or given[0]
    chapter = files.get_file_from_path("fire.md")
    files.remove(chapter)
    files.append(chapter)
"""


def with_a_late_hook(site, event):
    site.terms("Kiln").write("docs/fire.md", "# Fire\n\nA **kiln** is an oven.")
    return using(site.write("hook.py", LATE_HOOK.format(event=event)), hooks=["hook.py"])


def test_a_chapter_that_a_hook_puts_after_our_pages_still_counts(site):
    assert with_a_late_hook(site, "on_files").build().published()["kiln"]["introduced"]["page"] == "fire.md"


def test_a_chapter_that_is_read_after_our_pages_fails_the_build(site, caplog):
    with pytest.raises(Abort):
        with_a_late_hook(site, "on_nav").build()
    assert "fire.md was read after the glossary's pages" in caplog.text
