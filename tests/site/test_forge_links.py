"""Edit links and the form's addresses, from real clones."""

import json

import pytest
from support import Site, commit, git, text_of

GITHUB = "https://github.com/o/r"
GITLAB = "https://gitlab.com/g/sub/r"


def start(site, branch):
    git(site, "init", "--initial-branch", branch)
    commit(site)
    return site


def clone_of(site, folder, *flags):
    git(site, "clone", *flags, site.root.as_uri(), str(folder))
    clone = Site(folder)
    git(clone, "checkout", "--", ".")
    return clone


def edit_link(site):
    link = site.page("glossary").select(".glossgen-entry")[-1].select_one(".glossgen-edit a")
    return link and link["href"]


def new_file(site):
    return json.loads(site.page("glossary/propose").form["data-glossary"])["forge"]


def on_github(branch, folder="terms"):
    return f"{GITHUB}/new/{branch}?filename={folder}/{{name}}&value={{text}}"


def branch_notes(site):
    return [finding for finding in site.check(notes=True) if finding.code == "unknown-branch"]


@pytest.mark.parametrize("engine", ["mkdocs", "properdocs", "zensical"])
def test_with_only_repo_url_links_go_to_the_default_branch(site, tmp_path_factory, engine):
    start(site.configure(repo_url=GITHUB).terms("Disk"), "trunk")
    clone = clone_of(site, tmp_path_factory.mktemp("clone"))
    git(clone, "switch", "-c", "draft")
    clone.build_on(engine, "--strict")
    assert (edit_link(clone), new_file(clone)) == (f"{GITHUB}/edit/trunk/terms/all.yml", on_github("trunk"))


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_an_inherited_edit_uri_is_kept_although_it_equals_the_default(site, engine):
    site.write("base.yml", "edit_uri: edit/master/docs/").configure(repo_url=GITHUB, INHERIT="base.yml")
    start(site.terms("Disk"), "main").build_on(engine, "--strict")
    assert edit_link(site) == f"{GITHUB}/edit/master/terms/all.yml"


@pytest.mark.parametrize(
    ("repo_url", "link"),
    [
        (f"{GITHUB}.git", f"{GITHUB}/edit/main/my%20book/terms/all.yml#L3"),
        (f"{GITLAB}/", f"{GITLAB}/-/edit/main/my%20book/terms/all.yml#L3"),
        ("https://codeberg.org/o/r", "https://codeberg.org/o/r/src/branch/main/my%20book/terms/all.yml#L3"),
        ("https://bitbucket.org/o/r", "https://bitbucket.org/o/r/src/main/my%20book/terms/all.yml?mode=edit"),
        ("https://github.com/o", None),
        (f"{GITHUB}/tree/main/book", None),
        (f"{GITLAB}/-/tree/main", None),
        ("https://git.example/o/r", None),
    ],
)
def test_a_site_in_a_subfolder_on_each_forge(site, repo_url, link):
    book = Site(site.root / "my book").configure(repo_url=repo_url, docs_dir="text/en").terms("Disk", "Tape")
    book.write("text/en/index.md", "# Home")
    start(site, "main")
    assert edit_link(book.build()) == link
    assert not branch_notes(book)


def test_the_remote_at_repo_url_counts_before_a_fork(site, tmp_path_factory):
    start(site.configure(repo_url=GITHUB).terms("Disk"), "stable")
    clone = clone_of(site, tmp_path_factory.mktemp("clone"), "--origin", "upstream")
    git(site, "branch", "-m", "mine")
    git(clone, "remote", "add", "-f", "-m", "mine", "origin", str(site.root))
    git(clone, "remote", "set-url", "upstream", "git@github.com:O/r.git")
    assert edit_link(clone.build()) == f"{GITHUB}/edit/stable/terms/all.yml"


def test_a_recorded_branch_that_was_renamed_is_passed_over(site, tmp_path_factory):
    start(site.configure(repo_url=GITHUB).terms("Disk"), "master")
    clone = clone_of(site, tmp_path_factory.mktemp("clone"))
    git(site, "branch", "-m", "main")
    git(clone, "fetch", "--prune")
    assert edit_link(clone.build()) == f"{GITHUB}/edit/main/terms/all.yml"


@pytest.mark.parametrize(
    ("repo_url", "link"),
    [
        (GITHUB, f"{GITHUB}/blob/HEAD/terms/all.yml"),
        (GITLAB, f"{GITLAB}/-/blob/HEAD/terms/all.yml"),
        ("https://bitbucket.org/o/r", None),
    ],
)
def test_a_branch_in_doubt_is_a_note_and_never_a_guess(site, repo_url, link):
    start(site.configure(repo_url=repo_url).terms("Disk"), "main")
    git(site, "branch", "master")
    assert (edit_link(site.build(strict=True)), new_file(site)) == (link, "")
    [note] = branch_notes(site)
    assert site.read("mkdocs.yml").splitlines()[note.line - 1].startswith("repo_url")
    assert site.run("check", "--strict").returncode == 0


@pytest.mark.parametrize(
    ("event", "page"),
    [
        (json.dumps({"repository": {"html_url": GITHUB, "default_branch": "trunk"}}), "edit/trunk"),
        (json.dumps({"repository": {"html_url": f"{GITHUB}2", "default_branch": "trunk"}}), "blob/HEAD"),
        ('{"repository": null}', "blob/HEAD"),
        ("{", "blob/HEAD"),
    ],
)
def test_github_actions_names_the_branch_of_its_own_repository(site, monkeypatch, event, page):
    start(site.configure(repo_url=GITHUB).terms("Disk").write("event.json", event), "topic")
    monkeypatch.setenv("GITHUB_EVENT_PATH", str(site.root / "event.json"))
    assert edit_link(site.build()) == f"{GITHUB}/{page}/terms/all.yml"


def test_gitlab_ci_names_the_branch(site, monkeypatch):
    monkeypatch.setenv("CI_PROJECT_URL", GITLAB)
    monkeypatch.setenv("CI_DEFAULT_BRANCH", "trunk")
    assert edit_link(site.configure(repo_url=GITLAB).terms("Disk").build()) == f"{GITLAB}/-/edit/trunk/terms/all.yml"


@pytest.mark.parametrize(
    ("edit_uri", "in_git", "address"),
    [
        ("edit/release/1.0/book/docs/", True, on_github("release/1.0", "book/terms")),
        ("edit/dev/book/docs/", True, on_github("dev", "book/terms")),
        ("edit/release/1.0/book/docs/", False, ""),
        ("edit/main/book/docs/", False, on_github("main", "book/terms")),
        ("blob/dev/docs/", False, on_github("dev")),
    ],
)
def test_the_form_tells_a_slash_in_the_branch_from_a_folder(site, edit_uri, in_git, address):
    book = Site(site.root / "book").configure(repo_url=GITHUB, edit_uri=edit_uri).terms("Disk")
    if in_git:
        commit(site)
    assert new_file(book.build()) == address
    assert edit_link(book) == f"{GITHUB}/{edit_uri.removesuffix('docs/')}terms/all.yml"


def test_gitlabs_web_ide(site):
    ide = "https://gitlab.com/-/ide/project/g/sub/r/edit/release/1.0/-"
    site.configure(repo_url=GITLAB, edit_uri=f"{ide}/docs/").terms("Disk", "Tape").build()
    assert edit_link(site) == f"{ide}/terms/all.yml"
    assert new_file(site) == f"{GITLAB}/-/new/release/1.0/terms/?file_name={{name}}&content={{text}}"


@pytest.mark.parametrize("edit_uri", ["edit/main/", "https://gitlab.com/-/ide/project/g/r/edit/main/-/"])
def test_no_link_leads_above_the_top_of_the_pages_repository(site, edit_uri):
    site.configure(repo_url=GITHUB, edit_uri=edit_uri).terms("Disk").build()
    assert (edit_link(site), new_file(site)) == (None, "")


@pytest.mark.parametrize("settings", [{}, {"edit_uri": "edit/release/1.0/docs/"}])
def test_a_folder_outside_every_repository_has_no_link(site, settings):
    book = Site(site.root / "book").configure({"terms_dir": "../terms"}, repo_url=GITHUB, **settings)
    site.terms("Disk")
    assert edit_link(start(book, "main").build()) is None


@pytest.mark.parametrize(
    ("settings", "fork"),
    [
        ({"repo_url": GITLAB}, f"{GITLAB}/-/forks/new"),
        ({"repo_url": "https://git.example/o/r", "edit_uri": "-/edit/main/docs/"}, "https://git.example/o/r/-/forks/new"),
        ({"repo_url": GITHUB}, None),
    ],
)  # fmt: skip
def test_only_on_gitlab_does_the_form_ask_for_a_fork(site, settings, fork):
    form = start(site.configure(**settings).terms("Disk"), "main").build().page("glossary/propose").form
    assert (form.a and form.a["href"]) == fork
    assert ("you need a fork first" in text_of(form)) == bool(fork)


def share(site, tmp_path_factory, remote, *flags, branch="trunk"):
    shared = start(Site(tmp_path_factory.mktemp("shared")).terms("Drum", "Tape"), branch)
    git(shared, "branch", "next")
    start(site, "main")
    git(site, "-c", "protocol.file.allow=always", "submodule", "add", *flags, str(shared.root), "company")
    git(site, "-C", "company", "remote", "set-url", "origin", remote)
    return site.build()


BOTH = {"terms_dir": ["company/terms", "terms"]}
OWN_GITEA = {"repo_url": "http://git.example:3000/o/r", "edit_uri": "_edit/main/docs/"}
FILE = "trunk/terms/all.yml"


@pytest.mark.parametrize(
    ("remote", "settings", "link"),
    [
        ("https://me:secret@gitlab.example:8443/g/s/w.git", {}, f"https://gitlab.example:8443/g/s/w/-/edit/{FILE}#L3"),
        ("ssh://git@gitlab.example:2222/g/w.git", {}, f"https://gitlab.example/g/w/-/edit/{FILE}#L3"),
        ("ssh://git@ssh.github.com:443/c/w.git", {}, f"https://github.com/c/w/edit/{FILE}#L3"),
        ("git@github.com-work:c/w.git", {}, f"https://github.com/c/w/edit/{FILE}#L3"),
        ("git@codeberg.org:c/w.git", {}, f"https://codeberg.org/c/w/src/branch/{FILE}#L3"),
        ("http://gitea.example:3000/c/w", {}, f"http://gitea.example:3000/c/w/src/branch/{FILE}#L3"),
        ("https://me@bitbucket.org/c/w.git", {}, f"https://bitbucket.org/c/w/src/{FILE}?mode=edit"),
        ("ssh://git@git.example:2222/c/w.git", OWN_GITEA, f"http://git.example:3000/c/w/src/branch/{FILE}#L3"),
        ("git@git.example:c/w.git", {"repo_url": "https://git.example/o/r", "edit_uri": "edit/main/docs/"}, f"https://git.example/c/w/edit/{FILE}"),
        ("https://other.example/c/w.git", OWN_GITEA, None),
        ("https://bitbucket.example/scm/c/w.git", {}, None),
        ("git@github-work:c/w.git", {}, None),
        ("git@[git.example:2222]:c/w.git", {}, None),
        ("/srv/git/w.git", {}, None),
        ("git@github.com:c/w.git", {"repo_url": GITHUB, "edit_uri": ""}, None),
    ],
)  # fmt: skip
def test_a_shared_source_links_to_its_own_forge(site, tmp_path_factory, remote, settings, link):
    share(site.configure(BOTH, **settings).terms("Disk"), tmp_path_factory, remote)
    assert edit_link(site) == link


def test_a_submodule_links_to_the_branch_that_it_follows(site, tmp_path_factory):
    share(site.configure(BOTH).terms("Disk"), tmp_path_factory, GITHUB, "--branch", "next")
    assert edit_link(site) == f"{GITHUB}/edit/next/terms/all.yml#L3"


def test_bitbucket_has_no_address_for_a_slash_in_the_branch(site, tmp_path_factory):
    share(site.configure(BOTH).terms("Disk"), tmp_path_factory, "git@bitbucket.org:c/w.git", branch="release/1")
    assert edit_link(site) is None


def test_a_submodule_that_is_the_only_source_gets_the_new_terms(site, tmp_path_factory):
    site.configure({"terms_dir": "company/terms"}, repo_url=GITLAB, edit_uri="-/edit/main/docs/")
    share(site, tmp_path_factory, GITHUB)
    assert (edit_link(site), new_file(site)) == (f"{GITHUB}/edit/{FILE}#L3", on_github("trunk"))
