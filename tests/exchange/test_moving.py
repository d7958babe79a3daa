import pytest
import yaml
from support import text_of

PAGE = """---
title: Words
---
# Words

Read [this][guide] first.

[A](#a) | [B](#b) | C | D

## A

### Anvil

A block. Not a [bit](#bit).

#### Sizes

Any.

## B

### <a name="tip"></a>Bit

The tip of a drill.

### Bolt {#pin}

A pin.

## Licence

Free.

[guide]: https://a.example/
"""


def anchors(site, url):
    return {tag.get("id") or tag["name"] for tag in site.page(url).select("[id], a[name]")}


@pytest.mark.parametrize(
    ("page", "url"), [("ref/words.md", "ref/words"), ("glossary.md", "glossary"), ("ref/index.md", "ref")]
)
@pytest.mark.parametrize("plugins", [None, ["search"], {"search": {}}])
def test_a_hand_linked_site_moves_in_one_command(site, page, url, plugins):
    settings = {"site_name": "Old", "nav": [{"Words": page}, "index.md"], "markdown_extensions": ["attr_list"], "validation": {"anchors": "warn"}}  # fmt: skip
    site.write_yaml("mkdocs.yml", settings | ({"plugins": plugins} if plugins else {}))
    site.write(f"docs/{page}", PAGE).write(
        "docs/index.md", f"An [anvil]({page}#anvil), [its sizes]({page}#sizes), [B]({page}#b), a bolt."
    )
    before = anchors(site.build(), url)
    shown = site.run("import", f"docs/{page}", "--replace", "--dry-run").stdout
    assert ("-### Anvil" in shown, site.read(f"docs/{page}")) == (True, PAGE)

    assert site.run("import", f"docs/{page}", "--replace").returncode == 0
    assert before <= anchors(site.build(), url)
    assert site.dead_links() == []
    assert site.links()[0] == "anvil -> anvil"
    assert site.links()[-1] == "bolt -> pin"
    assert text_of(site.page(url)).count("The tip of a drill") == 1
    assert site.page(url).find("a", string="this")["href"] == "https://a.example/"
    assert "Free." in site.read(f"docs/{page}")
    assert yaml.safe_load(site.read("mkdocs.yml"))["nav"] == settings["nav"]


def test_check_notices_the_old_page_and_replace_may_come_later(site):
    site.write("docs/glossary.md", PAGE).run("import", "docs/glossary.md")
    assert "old-glossary-page" in [finding.code for finding in site.check(notes=True)]
    assert site.run("import", "docs/glossary.md", "--replace").returncode == 0
    assert "old-glossary-page" not in [finding.code for finding in site.check(notes=True)]
    assert site.build().published()["anvil"]["former_ids"] == ["a", "sizes"]


def test_an_abbreviations_include_is_removed(site):
    snippets = {"pymdownx.snippets": {"auto_append": ["includes/abbr.md"]}}
    site.configure(plugins=["search"], markdown_extensions=["abbr", snippets]).write(
        "includes/abbr.md", "*[CPU]: It computes.\n"
    )
    site.write("docs/index.md", 'A CPU.\n\n--8<-- "includes/abbr.md"\n').run("import", "includes/abbr.md", "--replace")
    assert "abbr.md" not in site.read("mkdocs.yml") + site.read("docs/index.md")
    assert site.build().links() == ["CPU -> cpu"]


def test_ezglossary_is_replaced(site):
    site.configure(plugins=["search", {"ezglossary": {"strict": True}}])
    site.write("docs/words.md", "# Words\n\nhw:disk\n:   It spins.\n\nsw:disk\n:   A volume.\n\n::: hw\n")
    site.write("docs/index.md", "A <hw:disk>, a <sw:disk|volume>, `<hw:disk>` and <mailto:a>.")
    assert site.run("import", "docs/words.md", "--replace").returncode == 0
    assert site.read("docs/index.md") == "A [[disk]], a [[disk-2|volume]], `<hw:disk>` and <mailto:a>."
    assert yaml.safe_load(site.read("mkdocs.yml"))["plugins"] == ["search", {"glossgen": {"path": "words"}}]
    assert len(site.build().published("words")["disk"]["former_ids"][0]) == 32
