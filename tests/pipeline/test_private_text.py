"""The glossary publishes only what the site itself publishes."""

import json
import re
from contextlib import chdir

import pytest
from mkdocs.exceptions import Abort
from notebooks import ZENSICAL_HAS_NOTEBOOKS, notebook
from support import text_of

MARKED_WORD = re.compile(rb"zqxjvk([a-z]+)", re.I)  # a shorter mark turns up by chance in an encrypted page
EVERYTHING = {"term_pages": True, "key_terms": True}
ENCRYPTION = {"encryptcontent": {"kdf_pow": 1, "encrypted_something": {"md-nav--secondary": ["nav", "class"]}}}


def teaching(name, word):
    return f"The **{name}** is a sum of zqxjvk{word} million."


def marked_words(site):
    """The published files that have each marked word."""
    found = {}
    for file in filter(lambda path: path.is_file(), sorted(site.output.rglob("*"))):
        name = file.relative_to(site.output).as_posix()
        for word in set(MARKED_WORD.findall(name.encode() + b" " + file.read_bytes())):
            found.setdefault(word.decode().lower(), []).append(name)
    return found


def data_files(site):
    return "".join(path.read_text("utf-8") for path in site.output.glob("glossary/assets/data/*"))


# Each chapter is the only one to teach the term of its name, so it would be quoted.
UNPUBLISHED = {
    "drafts/bond.md": f"# Zqxjvkdrafttitle\n\n{teaching('bond', 'draftpage')}",
    "private/coupon.md": f"# Zqxjvkexcludedtitle\n\n{teaching('coupon', 'excludedpage')}",
    "blog/posts/debit.md": f"---\ndate: 2026-01-02\ndraft: true\n---\n# Zqxjvkposttitle\n\n{teaching('debit', 'post')}",
}
PROTECTED = {
    "earnout.md": f"---\npassword: open\n---\n# Deal\n\n## The earnout zqxjvkheading\n\n{teaching('earnout', 'password')}",
    "board/float.md": f"# Board\n\n{teaching('float', 'inheritedpassword')}",
    "board/.meta.yml": "password: board\n",
    "grant.md": f"# Staff\n\n<!-- staff -->\n\n{teaching('grant', 'hook')}\n\n<!-- /staff -->\n\nThe rest is for all to read.",
}
HOOK = """
import re
def on_page_content(html, **_):
    return re.sub("(?s)<!-- staff -->.*<!-- /staff -->", "", html)
"""
# The site publishes these, but in their own page alone.
UNSEARCHED = {
    "hedge": f"---\nsearch: {{exclude: true}}\n---\n# One\n\n{teaching('hedge', 'hedge')}",
    "lease": f"# Two\n\n## Terms {{ data-search-exclude }}\n\n{teaching('lease', 'lease')}",
    "margin": f"# Three\n\n{teaching('margin', 'margin')}\n{{ data-search-exclude }}",
    "option": "# Four\n\nThe **option** is a right <script>let zqxjvkoption</script> to buy.",
    "payroll": "# Five\n\nThe **payroll** is a list <!-- zqxjvkpayroll --> of wages.",
}
PRIVATE_TERMS = [
    {"term": "Quota", "definition": "A share. <!-- zqxjvkcomment -->\n\n[//]: # (zqxjvklabel)", "see_also": "zqxjvkdraftid"},
    {"term": "Royalty", "display": "Royalty <!-- zqxjvkdisplay -->", "definition": "A [[zqxjvkdraftid|fee]].\n\n> Due.\n>\n> [//]: # (zqxjvkquoted)"},
    {"term": "Rebate", "summary": "Less. <!-- zqxjvksummary -->", "fields": {"Note": "Paid. <!-- zqxjvkfield -->"}},
    {"term": "Zqxjvkdraftname", "id": "zqxjvkdraftid", "definition": "Zqxjvkdrafttext.", "category": "Zqxjvkdraftcategory", "status": "draft"},
]  # fmt: skip


@pytest.mark.parametrize("engine", ["mkdocs", "properdocs", "zensical"])
def test_no_marked_word_is_published(site, engine):
    plugins = ["search", "meta", "blog", {"glossgen": EVERYTHING}]
    settings = {"draft_docs": "drafts/", "exclude_docs": "private/", "site_url": "https://a.example/"}
    chapters = UNPUBLISHED | {f"{name}.md": text for name, text in UNSEARCHED.items()} | {"blog/index.md": "# Blog"}
    if engine != "zensical":  # it has neither passwords nor hooks
        plugins.append(ENCRYPTION)
        settings["hooks"] = ["hook.py"]
        chapters |= PROTECTED
    if engine != "zensical" or ZENSICAL_HAS_NOTEBOOKS:
        plugins.insert(0, {"mkdocs-jupyter": {"ignore": ["docs/lab/*.ipynb"], "include": ["*.ipynb"]}})
        chapters["lab/stake.ipynb"] = notebook(f"# Lab\n\n{teaching('stake', 'notebook')}")
    names = "bond coupon debit earnout float grant hedge lease margin option payroll stake tariff".split()
    site.configure(plugins=plugins, repo_url="https://github.com/a/b", edit_uri="edit/main/docs", **settings)
    site.terms(*names, *PRIVATE_TERMS).write("hook.py", HOOK).write(
        "terms/zqxjvkdraftfile.yml", "term: Usury\nstatus: draft"
    )
    for path, text in (chapters | {"tariff.md": f"# Open\n\n{teaching('tariff', 'public')}"}).items():
        site.write(f"docs/{path}", text)
    found = marked_words(site.build_on(engine))

    # What is public is quoted, so the others would have been.
    assert "glossary/terms/tariff/index.html" in found.pop("public")
    assert "zqxjvkpublic" in data_files(site)
    assert found.pop("notebook", []) in ([], ["lab/stake.ipynb"])  # the engine copies it, as any other file
    assert found == {name: [f"{name}/index.html"] for name in UNSEARCHED}


def deal(site, hook="", plugins=(), **options):
    site.configure(plugins=["search", {"glossgen": EVERYTHING | options}, *plugins], hooks=["hook.py"])
    site.write("hook.py", hook).write("docs/deal.md", f"# Deal\n\n{teaching('earnout', 'secret')}")
    return site.write("docs/open.md", f"# Open\n\n{teaching('tariff', 'public')}").terms("Earnout", "Tariff")


HIDING_HOOKS = {
    "content": "def on_page_content(html, page, **_):\n    return 'Locked.' if page.title == 'Deal' else html",
    "context": "def on_page_context(context, page, **_):\n    if page.title == 'Deal': page.content = 'Locked.'",
    "page": "def on_post_page(output, page, **_):\n    return 'Locked.' if page.title == 'Deal' else output",
    "no page": "def on_post_page(output, page, **_):\n    return '' if page.title == 'Deal' else output",
    "build": "def on_post_build(config):\n    open(config.site_dir + '/deal/index.html', 'w').write('Locked.')",
    "one word": "def on_post_page(output, page, **_):\n    return output.replace('zqxjvksecret', '#') if page.title == 'Deal' else output",
}


@pytest.mark.parametrize("hook", HIDING_HOOKS.values(), ids=HIDING_HOOKS)
def test_whenever_a_plugin_hides_a_page_it_is_not_quoted(site, hook):
    found = marked_words(deal(site, hook).build())
    assert set(found.get("secret", ())) <= {"search/search_index.json"}  # the search plugin's own copy of the page
    assert "glossary/terms/tariff/index.html" in found["public"]
    settings = json.loads(site.soup("open").select_one("meta[name=glossgen]")["content"])
    assert "zqxjvkpublic" in site.read(f"site/glossary/assets/data/{settings['search']}.js")


def test_a_protected_page_keeps_its_links_for_those_who_may_read_it(site):
    hook = "def on_page_context(context, page, **_):\n    if page.title == 'Deal': open(page.file.abs_src_path + '.txt', 'w').write(page.encryptcontent['html_to_encrypt'])"
    deal(site, "from mkdocs.plugins import event_priority\n@event_priority(90)\n" + hook, [ENCRYPTION])
    site.write("docs/deal.md", "---\npassword: open\n---\n# Deal\n\nThe earnout, and [[open.md]].").build(strict=False)
    assert 'data-term="earnout"' in site.read("docs/deal.md.txt")
    assert ">Open</a>" in site.read("docs/deal.md.txt")
    assert site.published()["earnout"]["used_in"] == []


@pytest.mark.parametrize("protection", ["site", "introduction"])
def test_a_protected_glossary_has_no_definition_in_clear(site, protection):
    encryption = {"encryptcontent": {"kdf_pow": 1} | ({"global_password": "all"} if protection == "site" else {})}
    deal(site, plugins=[encryption], key_terms=False).terms({"term": "Earnout", "definition": "A zqxjvkdefinition."})
    if protection == "introduction":
        site.write("docs/glossary/index.md", "---\npassword: open\n---\n# Words")
    site.write("terms/more.yml", "term: Zqxjvkname\nid: more\ncategory: Zqxjvkcategory\ndefinition: Money.")
    found = marked_words(site.build(strict=False))  # a weak password is a warning
    assert ("definition" in found, "category" in found) == (False, False)
    assert [path for path in found["name"] if path.endswith(".html")] == ["glossary/terms/more/index.html"]  # its title
    assert (site.output / "glossary/concepts/index.html").is_file()


def test_hidden_words_of_a_heading_are_not_in_its_title(site):
    page = (
        "# Deal\n\nText.\n\n## The earnout <span hidden>zqxjvksecret</span> { #earnout }\n\nThe **earnout** is a sum."
    )
    found = marked_words(deal(site).write("docs/deal.md", page).build())
    assert "The earnout" in text_of(site.page("glossary"))
    assert [path for path in found["secret"] if path.startswith("glossary")] == []


def test_a_glossary_that_is_hidden_in_part_fails_the_build(site, caplog):
    hook = "def on_post_page(output, page, **_):\n    return 'Locked.' if page.url == 'glossary/' else output"
    deal(site, hook).terms({"term": "Earnout", "definition": "A zqxjvkdefinition."})
    with pytest.raises(Abort):
        site.build()
    assert "Hide all of the glossary's pages, or none" in caplog.text
    assert set(marked_words(site).get("definition", ())) <= {"search/search_index.json", "deal/index.html"}


def test_a_plugin_that_only_changes_the_markup_hides_nothing(site):
    hook = "def on_post_page(output, **_):\n    return output.replace('<p>', '<p class=a><span>New</span> ').replace('</strong> ', '</strong>\\n')"
    assert "zqxjvksecret" in text_of(deal(site, hook).build().page("glossary/terms/earnout"))


@pytest.mark.skipif(not ZENSICAL_HAS_NOTEBOOKS, reason="This Zensical publishes no notebooks")
def test_on_zensical_a_notebook_runs_once_and_an_ignored_one_never(site):
    def running(name):
        return notebook({"cell_type": "code", "execution_count": None, "outputs": [], "source": f"print({name!r}, file=open({str(site.root / 'ran')!r}, 'a'))"})  # fmt: skip

    site.configure(plugins=["glossgen", {"mkdocs-jupyter": {"execute": True, "execute_ignore": ["docs/slow/*.ipynb"]}}])
    site.write("docs/a.ipynb", running("a")).write("docs/slow/b.ipynb", running("b")).terms("Disk")
    with chdir(site.root):
        assert site.build_on("zensical").build_on("zensical").read("ran") == "a\n"
