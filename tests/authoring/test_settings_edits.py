import tomllib

import pytest

from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.plan import make_plan
from glossgen.authoring.changes.settings_edits import SettingsEditor
from glossgen.site.configuration import named_items, read_settings

PAGE = "# Words\n\n## Anvil\n\nA block.\n\n## Bit\n\nThe tip of a drill.\n\n## Bolt\n\nA pin.\n"
CHILD = "INHERIT: base.yml\nsite_name: A\n"
SNIPPETS = "pymdownx.snippets: {auto_append: [a.md, b.md], check_paths: true}"


def moved(site, name):
    """Take every step of an import, and give the plugins and extensions that result."""
    editor = SettingsEditor(site.root / name)
    editor.enable()
    assert editor.stop_appending("a.md".__eq__)
    editor.set_path("words")
    assert editor.remove_plugin("ezglossary")
    make_plan(site.root, editor.edits).apply()
    settings = read_settings(site.root / name)
    return named_items(settings["plugins"]), named_items(settings["markdown_extensions"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("plugins: [tags]\nplugins:\n  - search\n", "plugins: [tags]\nplugins:\n  - search\n  - glossgen\n"),
        ("extra: &e\n  plugins: [search, tags]\n<<: *e\n", "extra: &e\n  plugins: [search, tags]\n<<: *e\nplugins:\n  - search\n  - tags\n  - glossgen\n"),
        ("extra: {p: &p [search]}\nplugins: *p  # ours\n", "extra: {p: &p [search]}\nplugins: [search, glossgen]  # ours\n"),
        ("extra: &p {search: {}}\nplugins:\n  <<: *p\n", "extra: &p {search: {}}\nplugins:\n  <<: *p\n  glossgen: {}\n"),
        ("plugins: &p [search]\n", "plugins: &p [search, glossgen]\n"),
        ("plugins: &p []\n", "plugins: &p [glossgen]\n"),
        ("plugins:  # none yet\n", "plugins: [search, glossgen]  # none yet\n"),
    ],
)  # fmt: skip
def test_init_keeps_the_plugins_that_the_engine_reads(site, before, after):
    assert site.write("mkdocs.yml", f"site_name: A\n{before}").run("init").returncode == 0
    assert site.read("mkdocs.yml") == f"site_name: A\n{after}"


@pytest.mark.parametrize(
    ("base", "added"),
    [
        ("plugins:\n  search: {lang: de}\n", "plugins:\n  glossgen: {}\n"),
        ("plugins:\n  - search: {lang: !ENV [NO_SUCH_NAME, de]}\n", "plugins:\n  - search:\n      lang: !ENV [NO_SUCH_NAME, de]\n  - glossgen\n"),
        ("use_directory_urls: true\n", "plugins:\n  - search\n  - glossgen\n"),
    ],
)  # fmt: skip
def test_init_never_edits_an_inherited_file(site, base, added):
    done = site.write("base.yml", base).write("mkdocs.yml", CHILD).run("init")
    assert (site.read("base.yml"), site.read("mkdocs.yml")) == (base, CHILD + added)
    assert ("its own copy of 'plugins'" in done.stdout) == ("- search" in base)
    assert list(site.build().published()) == ["defined-term"]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ("plugins: &p [search]\nextra: {same: *p}\n", "mkdocs.yml:2:20: An edit here would change 'extra'"),
        ("plugins: !ENV [NO_SUCH_NAME, search]\n", "'plugins' is not written as a list or a mapping"),
    ],
)
def test_init_refuses_what_it_cannot_prove(site, settings, reason):
    done = site.write("mkdocs.yml", f"site_name: A\n{settings}").run("init")
    assert (done.returncode, site.read("mkdocs.yml")) == (1, f"site_name: A\n{settings}")
    assert reason in done.stderr
    assert not (site.root / "terms").exists()


@pytest.mark.parametrize(
    ("base", "own"),
    [
        ("plugins: [search, glossgen]\n", ""),
        ("plugins: {search: {}, glossgen: {propose: false}}\n", ""),
        ("plugins: {glossgen: {path: other}}\n", "plugins:\n  search: {}\n"),
        ("plugins: [search]\n", "plugins: [search]\nplugins: [search, glossgen: {propose: false}]\n"),
        ("{}\n", "extra: &o {propose: false}\nplugins:\n  - glossgen: *o\n"),
        ("{}\n", "extra: &o {path: other}\nplugins:\n  - glossgen:\n      <<: *o\n"),
    ],
)
def test_a_move_publishes_at_the_old_address(site, base, own):
    site.write("base.yml", base).write("mkdocs.yml", CHILD + own).write("docs/words.md", PAGE)
    extra = read_settings(site.root / "mkdocs.yml").get("extra")
    assert site.run("import", "docs/words.md", "--replace").returncode == 0
    assert site.build().page("words").select("#anvil")
    assert (site.read("base.yml"), read_settings(site.root / "mkdocs.yml").get("extra")) == (base, extra)


def test_a_path_from_the_environment_is_left_to_its_owner(site):
    settings = "site_name: A\nplugins:\n  - glossgen:\n      path: !ENV [NO_SUCH_NAME, glossary]\n"
    site.write("mkdocs.yml", settings).write("docs/words.md", PAGE)
    with pytest.raises(ChangeRefused, match="Set glossgen's option 'path' to 'words' yourself"):
        SettingsEditor(site.root / "mkdocs.yml").set_path("words")
    assert site.run("import", "docs/words.md", "--replace").returncode == 1
    assert (site.read("mkdocs.yml"), site.read("docs/words.md")) == (settings, PAGE)


@pytest.mark.parametrize("inherited", [False, True])
@pytest.mark.parametrize(
    "settings",
    [
        f"plugins: [search, ezglossary]\nmarkdown_extensions: [{SNIPPETS}]\n",
        f"plugins: {{ezglossary: {{}}, search: {{}}}}\nmarkdown_extensions: {{{SNIPPETS}}}\n",
        f"plugins:\n  search:\n  ezglossary:  # one\n    # two\n    strict: true\nmarkdown_extensions:\n  {SNIPPETS}\n",
        "plugins:\n- ezglossary:  # one\n    strict: true\n- search\nmarkdown_extensions:\n- pymdownx.snippets:\n"
        "    check_paths: true\n    auto_append:\n    - # two-fold\n      a.md\n    - b.md\n",
    ],
)
def test_every_step_in_every_style(site, settings, inherited):
    base, own = (settings, CHILD) if inherited else ("{}\n", CHILD + settings)
    plugins, extensions = moved(site.write("base.yml", base).write("mkdocs.yml", own), "mkdocs.yml")
    assert plugins == [("search", {}), ("glossgen", {"path": "words"})]
    assert extensions == [("pymdownx.snippets", {"auto_append": ["b.md"], "check_paths": True})]
    assert (site.read("base.yml"), site.read("mkdocs.yml").count("#")) == (base, own.count("#"))


@pytest.mark.parametrize(
    "plugins",
    [
        'plugins = ["search", "ezglossary"]  # one\n',
        'plugins = [\n  "search",\n  {ezglossary = {strict = true}},  # one\n]\n',
        "plugins = {search = {}, ezglossary = {}}  # one\n",
        "[project.plugins.search]\n[project.plugins.ezglossary]\nstrict = true\n\n# About the snippets\n",
        "[[project.plugins]]\nsearch = {}\n[[project.plugins]]\nezglossary = {}  # one\n",
    ],
)
@pytest.mark.parametrize("name", ["pymdownx.snippets", '"pymdownx.snippets"'])
def test_every_step_in_toml(site, plugins, name):
    text = (
        f'[project]\nsite_name = "A"\n{plugins}[project.markdown_extensions.{name}]\nauto_append = ["a.md", "#.md"]\n'
    )
    found, _ = moved(site.write("zensical.toml", text), "zensical.toml")
    assert found == [("search", {}), ("glossgen", {"path": "words"})]
    extensions = tomllib.loads(site.read("zensical.toml"))["project"]["markdown_extensions"]
    assert extensions == tomllib.loads(f'[{name}]\nauto_append = ["#.md"]')
    assert site.read("zensical.toml").count("#") == text.count("#")
