"""A temporary project, built by the real MkDocs."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import chdir, suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from bs4 import BeautifulSoup
from click.testing import CliRunner
from mkdocs.commands.build import build
from mkdocs.config import load_config

import glossgen
from glossgen.cli.main import main

REPOSITORY = Path(__file__).parents[1]
DATA = REPOSITORY / "tests/data"
WITH_DRAFTS = {"publish_drafts": True}
EXTENSIONS = [
    *("abbr", "admonition", "attr_list", "def_list", "footnotes", "md_in_html"),
    *("pymdownx.details", "pymdownx.superfences", "pymdownx.keys"),
    {"pymdownx.arithmatex": {"generic": True}},
    {"pymdownx.tabbed": {"alternate_style": True}},
]


class Site:
    def __init__(self, root):
        self.root = root
        self.output = root / "site"
        self.configure()
        self.write("docs/index.md", "# Welcome\n")

    def configure(self, options=None, **settings):
        config = {
            "site_name": "Test",
            "theme": {"name": "material", "font": False},
            "plugins": ["search", {"glossgen": options or {}}],
            "markdown_extensions": EXTENSIONS,
        }
        return self.write("mkdocs.yml", yaml.safe_dump(config | settings, allow_unicode=True))

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def write_yaml(self, name, data):
        return self.write(name, yaml.safe_dump(data, allow_unicode=True, sort_keys=False))

    def write_json(self, name, data):
        """JSON is YAML too, and far quicker to write."""
        return self.write(name, json.dumps(data, ensure_ascii=False))

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def terms(self, *terms):
        """A bare name, or a mapping with no `see`, gets a filler definition."""
        entries = [{"term": term} if isinstance(term, str) else term for term in terms]
        entries = [entry if "see" in entry else {"definition": "Filler.", **entry} for entry in entries]
        return self.write_yaml("terms/all.yml", entries)

    def build(self, strict=True):
        config = load_config(str(self.root / "mkdocs.yml"), strict=strict)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
        return self

    def build_on(self, engine, *flags):
        done = self.spawn("build", "--engine", engine, *flags)
        assert done.returncode == 0, done.stderr
        return self

    def check(self, *, notes=False):
        return [f for f in glossgen.check(self.root / "mkdocs.yml") if notes or f.severity != "note"]

    def run(self, *args):
        """One of our commands in this process, which saves a second over `spawn`."""
        with chdir(self.root), CliRunner().isolation() as (stdout, stderr, _):
            status = main([str(arg) for arg in args])
            sys.stdout.flush()
            sys.stderr.flush()
            return subprocess.CompletedProcess(args, status, stdout.getvalue().decode(), stderr.getvalue().decode())

    def spawn(self, *args, program="glossgen", **options):
        command = [sys.executable, "-m", program, *map(str, args)]
        return subprocess.run(command, cwd=self.root, capture_output=True, encoding="utf-8", timeout=300, **options)

    def soup(self, url=""):
        path = self.output / url
        return BeautifulSoup((path / "index.html" if path.is_dir() else path).read_text("utf-8"), "html.parser")

    def page(self, url=""):
        return self.soup(url).select_one("article, [role=main]")

    def links(self, url=""):
        return [f"{text_of(a)} -> {a['data-term']}" for a in self.page(url).select("a.glossgen-term")]

    def published(self, folder="glossary"):
        return {term["id"]: term for term in json.loads(self.read(f"site/{folder}/glossary.json"))["terms"]}

    def dead_links(self):
        pages = {path: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in self.output.rglob("*.html")}
        ids = {path: {tag["id"] for tag in soup.find_all(id=True)} for path, soup in pages.items()}
        dead = []
        for path, soup in pages.items():
            for tag in _links_in_the_content(soup):
                address = urlsplit(tag.get("href") or tag.get("src") or "")
                if address.scheme or address.netloc:
                    continue
                target = (path.parent / unquote(address.path)).resolve() if address.path else path
                target = target / "index.html" if target.is_dir() else target
                if not target.exists() or (address.fragment and unquote(address.fragment) not in ids[target]):
                    dead.append(f"{path.relative_to(self.output)}: {address.geturl()}")
        return dead


def _links_in_the_content(soup):
    """As `select` would find them, which is slow to look up each tag's ancestors."""
    found = [tag for part in soup.find_all("article") for tag in (*part.find_all(href=True), *part.find_all(src=True))]
    found += [tag for part in soup.find_all(role="main") for tag in part.find_all(href=True)]
    return {id(tag): tag for tag in found}.values()


def on_a_terminal(site, answers, *args):
    """Run one of our commands with these keys typed ahead, and return what the terminal shows."""
    ours, theirs = pytest.importorskip("pty").openpty()
    os.write(ours, answers.encode())
    command = [sys.executable, "-m", "glossgen", *args]
    subprocess.run(command, cwd=site.root, stdin=theirs, stdout=theirs, stderr=theirs, check=True, timeout=120)
    os.close(theirs)
    shown = b""
    with os.fdopen(ours, "rb", buffering=0) as terminal, suppress(OSError):  # on Linux the output ends in an error
        while chunk := terminal.read(4096):
            shown += chunk
    return shown.decode()


def git(site, *args):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", *identity, *args], cwd=site.root, check=True, capture_output=True)


def commit(site):
    git(site, "init")
    git(site, "add", ".")
    git(site, "commit", "-m", "Start")


def text_of(tag):
    return " ".join(tag.get_text().replace("¶", "").split())


def wait_for(condition, seconds=90):
    """Poll until a server has caught up. The limit only ends a hang; it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return result


def own_site(root):
    """A copy of this repository's own book and glossary."""
    site = Site(root)
    shutil.rmtree(root / "docs")
    for folder in ("book", "terms"):
        shutil.copytree(REPOSITORY / folder, root / folder)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    return site


class MissingProgram(pytest.skip.Exception):
    """A skip that the summary reports once, however many tests meet it."""


def program(*names, how):
    """The path of a program that a test needs. Without it the test skips, or fails in CI."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    reason = f"{names[0]} is not on PATH. {how}"
    if os.environ.get("GLOSSGEN_NO_SKIPS"):
        pytest.fail(reason)
    raise MissingProgram(reason)


# Playwright can neither touch nor turn off scripts in Debian's Firefox, so those tests run in Chromium alone.
in_both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def in_each_setup(first, *others):
    """Chromium tries every setup, and Firefox the first: what differs there is the browser, not the site."""
    cases = [("chromium", setup) for setup in (first, *others)] + [("firefox", first)]
    return pytest.mark.parametrize(("browser", "setup"), cases, indirect=["browser"])
