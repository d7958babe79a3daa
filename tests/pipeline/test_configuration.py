"""The names of the configuration file, and the places in it where glossgen can be listed."""

import os
from contextlib import chdir

import pytest
from support import commit

import glossgen
from glossgen.authoring.changes.plan import make_plan
from glossgen.authoring.changes.settings_edits import SettingsEditor

COMMANDS = [
    ["check", "--strict"],
    ["new", "Glaze", "--definition", "A coat."],
    ["rename", "kiln", "oven"],
    ["missing"],
    ["why", "kiln"],
    ["diff", "HEAD"],
    ["export", "--format", "csv"],
]
ENGINE_HOOK = """
from pathlib import Path

def on_post_build(config):
    Path(config.site_dir, "engine.txt").write_text(type(config).__module__.partition(".")[0])
"""


@pytest.fixture
def site(site):
    return site.terms("Kiln").write("docs/index.md", "# Home\n\nA kiln.")


def renamed(site, name="properdocs.yml"):
    (site.root / "mkdocs.yml").rename(site.root / name)
    return site


def grouped(site, members, name="group", **group):
    return site.configure(plugins=["search", {name: {"plugins": members, **group}}])


def assert_every_command_works(site):
    commit(site)
    for command in COMMANDS:
        done = site.run(*command)
        assert done.returncode == 0, (command, done.stdout, done.stderr)


@pytest.mark.parametrize("name", ["properdocs.yml", "properdocs.yaml"])
def test_commands_find_the_configuration_of_properdocs(site, name):
    assert_every_command_works(renamed(site, name))
    with chdir(site.root):
        assert [finding for finding in glossgen.check() if finding.severity != "note"] == []


def test_init_joins_a_properdocs_site(site):
    done = renamed(site.configure(plugins=["search"])).run("init", "--workflow")
    assert "Added glossgen to properdocs.yml" in done.stdout
    assert "glossgen[properdocs]" in done.stdout
    assert not (site.root / "mkdocs.yml").exists()


@pytest.mark.parametrize(("hidden", "engine"), [("nothing", "properdocs"), ("properdocs", "mkdocs")])
def test_properdocs_builds_its_own_file_if_it_is_installed(site, hidden, engine):
    renamed(site.configure(hooks=["hook.py"]).write("hook.py", ENGINE_HOOK))
    site.write("hide/sitecustomize.py", f"import sys\nsys.modules['{hidden}'] = None")
    path = os.pathsep.join(["hide", os.environ.get("PYTHONPATH", "")])
    done = site.spawn("build", "--strict", env=os.environ | {"PYTHONPATH": path})
    assert done.returncode == 0, done.stderr
    assert site.read("site/engine.txt") == engine


def test_zensical_builds_from_the_configuration_of_properdocs(site):
    assert renamed(site).build_on("zensical", "--strict").links() == ["kiln -> kiln"]


@pytest.mark.parametrize(("engine", "title"), [("mkdocs", "Test"), ("properdocs", "Proper")])
def test_each_engine_prefers_its_own_file(site, engine, title):
    site.write("properdocs.yml", "INHERIT: mkdocs.yml\nsite_name: Proper\n").build_on(engine)
    assert site.soup().title.text.strip().endswith(title)


@pytest.mark.parametrize("members", [["glossgen"], {"glossgen": {}}])
@pytest.mark.parametrize("enabled", [True, False])
def test_commands_work_in_a_group(site, members, enabled):
    assert_every_command_works(grouped(site, members, enabled=enabled))


@pytest.mark.parametrize("engine", ["mkdocs", "properdocs", "zensical"])
def test_a_group_builds_with_our_options(site, engine):
    grouped(site, [{"glossgen": {"path": "words"}}], "material/group", enabled=True).build_on(engine, "--strict")
    assert site.links() == ["kiln -> kiln"]
    assert "kiln" in site.published("words")


def test_check_reads_the_enabled_group_once_with_its_other_plugins(site):
    off = {"plugins": [{"glossgen": {"terms_dir": "elsewhere"}}]}
    on = {"enabled": True, "plugins": ["macros", "glossgen"]}
    site.configure(plugins=[{"group": off}, {"group": on}], extra={"name": "Nothing"})
    [finding] = site.write("docs/index.md", "A [[Kiln]] and [[{{ name }}]].").check()
    assert "No term is called 'Nothing'" in finding.message
    assert not site.output.exists()


def test_a_group_is_off_unless_it_is_enabled(site, caplog):
    grouped(site, ["glossgen"]).check()
    assert "in a group that is not enabled" in caplog.text


def test_init_leaves_a_group_alone(site):
    before = grouped(site, ["glossgen"], enabled=True).read("mkdocs.yml")
    assert site.run("init").returncode == 0
    assert site.read("mkdocs.yml") == before


def test_settings_are_edited_within_a_group(site):
    head = "site_name: Test\nplugins:\n  - group:\n      enabled: !ENV CI  # slow\n      plugins:\n"
    site.write("mkdocs.yml", f"{head}        - ezglossary\n        - glossgen\n")
    editor = SettingsEditor(site.root / "mkdocs.yml")
    editor.set_path("words")
    assert editor.remove_plugin("ezglossary")
    make_plan(site.root, editor.edits).apply()
    assert site.read("mkdocs.yml") == f"{head}        - glossgen: {{path: words}}\n"
