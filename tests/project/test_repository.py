"""Our own site, our package and our structure."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import REPOSITORY, own_site, program

import glossgen
from glossgen.findings import SEVERITIES


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return own_site(tmp_path_factory.mktemp("own")).build()


def test_our_site_is_whole(own):
    terms = [term for term in own.published().values() if not term["see"]]
    assert sum(bool(term["used_in"]) for term in terms) >= 0.9 * len(terms)
    assert sum(bool(term["read_first"]) for term in terms) >= 0.7 * len(terms)
    assert "attention" in own.published()["kv-cache"]["read_first"]
    assert own.dead_links() == []


def test_our_home_page_leads_to_all_that_a_reader_can_get(own):
    addresses = {link["href"] for link in own.page().select("article a")}
    assert {"glossary/", "glossary/path/", "glossary/propose/", "abbreviations/"} <= addresses
    assert len(own.page("abbreviations").select(".glossgen-abbreviations tr")) > 30
    assert own.page("glossary").select("a[href$='terms/attention/']")
    assert own.page("attention").select(".glossgen-key-terms")


def test_two_builds_give_the_same_bytes(own):
    def built(seed):
        shutil.rmtree(own.output)
        assert own.spawn("build", program="mkdocs", env=os.environ | {"PYTHONHASHSEED": seed}).returncode == 0
        return {path: path.read_bytes() for path in own.output.rglob("*") if path.is_file()}

    assert built("1") == built("2")


def test_the_wheel_builds_a_site_on_its_own(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=REPOSITORY, check=True
    )
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "lib")
    done = site.terms("Disk").spawn(
        "build", "--strict", program="mkdocs", env=os.environ | {"PYTHONPATH": str(folder / "lib")}
    )
    assert done.returncode == 0, done.stderr
    assert site.page("glossary").select("#disk")
    assert (folder / "lib/glossgen/templates/entry.html").exists()


def test_the_architecture_names_every_folder():
    package = REPOSITORY / "src/glossgen"
    folders = [path.parent.relative_to(package).as_posix() for path in package.glob("*/**/__init__.py")]
    document = (REPOSITORY / "docs/architecture.md").read_text("utf-8")
    assert "pipeline/mkdocs" in folders
    assert [folder for folder in folders if f"`{folder}/`" not in document] == []


def test_the_script_passes_its_unit_tests():
    node = program("node", how="Install Node.js 20 or later.")
    done = subprocess.run([node, "--test", *REPOSITORY.glob("tests/js/*.test.js")], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_public_api():
    assert glossgen.__all__ == ["Finding", "GlossgenError", "check"]


def test_the_manual_lists_every_finding_with_its_severity():
    rows = re.findall(
        r"^\| `([\w-]+)` \| (error|warning|note|off) \|", (REPOSITORY / "docs/findings.md").read_text("utf-8"), re.M
    )
    assert dict(rows) == SEVERITIES


def test_every_package_that_we_import_is_declared():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    for_users = project["optional-dependencies"].keys() - {"test", "bench", "lint"}
    extras = [name for extra in for_users for name in project["optional-dependencies"][extra]]
    declared = {canonicalize_name(Requirement(name).name) for name in (*project["dependencies"], *extras)}
    source = "".join(path.read_text("utf-8") for path in (REPOSITORY / "src").rglob("*.py"))
    imported = set(re.findall(r"^ *(?:import|from) (\w+)[\w.]*(?: import |$)", source, re.M))
    outside = imported - sys.stdlib_module_names - {"glossgen"}
    providers = packages_distributions()
    assert "markupsafe" in outside
    assert [name for name in outside if not declared & set(map(canonicalize_name, providers[name]))] == []
