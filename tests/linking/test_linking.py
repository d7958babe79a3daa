import pytest
from support import text_of

CASES = {
    "code": (["Queue"], "`queue` <code>queue</code>\n\n```\nqueue\n```\n\n    queue\n\nA queue.", ["queue -> queue"]),
    "heading, then its text": (["Queue"], "## The queue\n\nA queue.", ["queue -> queue"]),
    "maths": (["QK"], "$a_{QK}$, \\(QK\\) and\n\n$$\nQK\n$$", []),
    "prices are prose": (["Disk"], "From $5 a disk to $10.", ["disk -> disk"]),
    "addresses": (["Disk"], "https://a.example/disk, www.a.example/disk, disk@a.example, disk.py", []),
    "paths": (["Disk", ".NET", "Model 3"], "a.example/disk /var/disk/x ~/.disk ASP.NET Model 3,000, tape/disk", ["disk -> disk"]),
    "relative and windows paths": (["Disk", "Tape"], "a-b/disk/main.py, src/disk/ or C:\\\\Temp\\\\disk, but tape/reel/spool", ["tape -> tape"]),
    "marked as no glossary": (["Disk"], 'A <span class="no-glossary">*disk*</span>.\n\nA disk.\n{.no-glossary}\n\nDisks.', ["Disks -> disk"]),
    "lists in a name": (["IPv4/IPv6 address", "A/B test", "Price/earnings ratio"], "An IPv6 address, a test, a price ratio.", ["IPv6 address -> ipv4-ipv6-address"]),
    "irregular plurals": (["Bookshelf", "Foreman", "Criteria", "Spectrum", "O"], "bookshelves foremen criterion spectra omen",
                          ["bookshelves -> bookshelf", "foremen -> foreman", "criterion -> criteria", "spectra -> spectrum"]),
    "korean": ([{"term": "속도", "id": "speed"}, {"term": "버스", "id": "bus"}, "RAM"], "캔버스, 버스킹, 속도에서는 RAM이", ["속도 -> speed", "RAM -> ram"]),
    "katakana": ([{"term": "キー", "id": "key"}, {"term": "サーバ", "id": "server"}], "スキーとキーボード、サーバーのキーを", ["サーバ -> server", "キー -> key"]),
    "vowel marks": ([{"term": "كتاب", "id": "book"}], "هذا كِتَابٌ", ["كِتَابٌ -> book"]),
    "references in raw html": (["Disk", "Tape"], '<p title="[[Disk]]">[[tape|reel]] [[!disk]]</p>\n\nA <b title="[[Disk]]">x</b>', ["reel -> tape"]),
    "alternatives": (["TX / RX", "Read / write lock"], "RX, TX, read a write lock", ["RX -> tx-rx", "write lock -> read-write-lock"]),
    "camel case": (["PageTable", "NumPy"], "pagetable, page-table, num py", ["page-table -> pagetable"]),
    "links": (["Disk"], '[a disk](index.md) <a href="#x">disk</a> ![disk](https://a.example/a.png "disk")', []),
    "keys and tabs": (["Enter", "Debian"], '++enter++ <kbd>Enter</kbd>\n\n=== "Debian"\n\n    Text.', []),
    "scripts and comments": (["Disk"], "<script>if (a<b) disk('<p>')</script>\n\n<!-- disk -->", []),
    "raw html": (["Disk"], '<div title="a > disk">A disk.</div>', ["disk -> disk"]),
    "unclosed anchor": (["Disk"], '<a name="top">A disk, [x](index.md)', ["disk -> disk"]),
    "case": (["US", "LoRA", "Mutex", "R"], "Let us lora a r MUTEX in the US with LoRA.", ["MUTEX -> mutex", "US -> us", "LoRA -> lora"]),
    "case overridden": ([{"term": "Go", "case_sensitive": True}, {"term": "DevOps", "case_sensitive": False}], "go devops Go", ["devops -> devops", "Go -> go"]),
    "title case with hyphens": (["All-Gather"], "An all-gather.", ["all-gather -> all-gather"]),
    "plurals": (["Policy", "Batch", "CPU", "Matrix", "Degree of freedom"], "policies batches CPUs matrices degrees of freedom",
                ["policies -> policy", "batches -> batch", "CPUs -> cpu", "matrices -> matrix", "degrees of freedom -> degree-of-freedom"]),
    "singulars": (["Logits", "Windows", "Dynamics"], "A logit, a window, dynamic.", ["logit -> logits"]),
    "possessive": (["Disk"], "The disk’s head.", ["disk -> disk"]),
    "a name beats a plural": (["Weight", "Weights"], "The weights.", ["weights -> weights"]),
    "compounds": (["Disk", "CPU"], "A disk-like, on-disk, CPU-bound job.", ["CPU -> cpu"]),
    "dashes are no hyphens": (["Disk", "Disk queue"], "A disk - queue.", ["disk -> disk"]),
    "symbols": (["C", "C#", "R&D", ".NET", "--force"], "C++ or C#, R&D, .NET, force, --force",
                ["C# -> c-sharp", "R&D -> r-and-d", ".NET -> dot-net", "--force -> force"]),
    "a closing sign as a name": ([{"term": ",", "id": "comma"}, "Disk"], "Type , for a disk. Done.", [", -> comma", "disk -> disk"]),
    "through formatting": (["Disk", "SSD cache"], "**Disk**ette, an SSD cache.\n\n*[SSD]: Drive", ["SSD cache -> ssd-cache"]),
    "no-break space": (["Page table"], "A page&nbsp;table.", ["page table -> page-table"]),
    "not across cells": (["Page table"], "| page | table |\n|-|-|\n| a | b |", []),
    "other scripts": (["キャッシュ", "कैश", "Café"], "このキャッシュは कैशिंग कैश cafe\u0301", ["キャッシュ -> キャッシュ", "कैश -> कैश", "cafe\u0301 -> café"]),
    "an everyday name hides the shorter": (["Cache", {"term": "Warm cache", "autolink": False}], "A warm cache.", []),
    "senses with no scope": (["Port (network)", "Port (hardware)"], "A port, [[Port (network)|it]].", ["it -> port-network"]),
    "a scoped sense wins": ([{"term": "Port", "id": "a"}, {"term": "Port", "id": "b", "scope": "index.md"}], "A port, [[Port]].", ["port -> b", "Port -> b"]),
    "references": (["Page table", "Disk"], "[[page tables]] [[page-table]] [[disk]] [[Disk|a **fast** one]]",
                   ["page tables -> page-table", "Page table -> page-table", "disk -> disk", "a fast one -> disk"]),
    "a reference is the first use": (["Disk"], "[[Disk]] and disk.", ["Disk -> disk"]),
    "a former id": ([{"term": "Disk", "former_ids": "hdd"}], "[[hdd]]", ["Disk -> disk"]),
    "a reference inside a link": (["Disk"], "[see [[Disk]]](index.md)", []),
    "an author's own link": (["Disk"], "[it](glossary/index.md#disk) and disk", ["it -> disk"]),
}  # fmt: skip


@pytest.mark.parametrize(("terms", "text", "links"), CASES.values(), ids=CASES)
def test_links(site, terms, text, links):
    site.terms(*terms).write("docs/index.md", f"# Page\n\n{text}\n").build()
    assert site.links() == links


@pytest.mark.parametrize(("mode", "count"), [("section", 2), ("page", 1), ("all", 4), (False, 0)])
def test_modes_change_links_but_not_uses(site, mode, count):
    site.configure({"autolink": mode}).terms("Disk")
    site.write("docs/index.md", "# P\n\n## A\n\ndisk disk\n\n## B\n\ndisk disk\n\n## C\n\n[[!disk]]").build()
    assert len(site.links()) == count
    assert site.published()["disk"]["used_in"] == [{"page": "index.md", "section": s} for s in "ab"]


def test_a_page_sets_its_own_mode(site):
    site.terms("Disk").write("docs/index.md", "---\nglossgen: {autolink: off}\n---\ndisk [[Disk]]").build()
    assert site.links() == ["Disk -> disk"]


@pytest.mark.parametrize("text", ["x[[i]]", "[[1, 2]]", 'df[["a"]]', "[[ -f x ]]", "[[]]", "[[TOC]]", "[[:alpha:]]"])
def test_brackets_that_are_no_reference(site, text):
    site.terms("Disk").write("docs/index.md", text).build()
    assert text in text_of(site.page())


def test_brackets_in_code_stay_under_inlinehilite(site):
    site.configure(markdown_extensions=["pymdownx.inlinehilite"])
    site.terms({"term": "Disk", "definition": "See `[[tool.disk]]`."}).write(
        "docs/index.md", "# A\n\n`[[Disk]]`"
    ).build()
    assert "[[Disk]]" in text_of(site.page())
    assert "[[tool.disk]]" in text_of(site.page("glossary"))


def test_page_references_show_current_titles_even_of_later_pages(site):
    site.terms({"term": "Disk", "definition": "See [[zoo#big-cats]]."})
    site.write("docs/index.md", "[[zoo]], [[z/zoo.md#big-cats]], [[zoo|there]]")
    site.write("docs/z/zoo.md", "# Animals & us\n\n## Big *cats*\n").build()
    assert "Animals & us, Big cats, there" in text_of(site.page())
    assert "See Big cats." in text_of(site.page("glossary"))
    assert site.dead_links() == []


def test_definitions_link_others_but_not_themselves(site):
    site.terms({"term": "Disk", "definition": "A disk has a queue, a queue."}, "Queue").build()
    assert site.links("glossary") == ["queue -> queue"]


@pytest.mark.parametrize("directory_urls", [True, False])
def test_links_are_right_from_any_depth(site, directory_urls):
    site.configure({"path": "ref/words"}, use_directory_urls=directory_urls, site_url="https://a.example/sub/")
    site.terms(
        {"term": "Disk", "definition": "[x](a/b/c.md#d) ![x](i.png) [y](#queue)", "chapters": "a/b/c.md"}, "Queue"
    )
    site.write("docs/i.png", "x").write("docs/a/b/c.md", "# C\n\n## D\n\nA disk.").build()
    assert site.links("a/b/c" if directory_urls else "a/b/c.html") == ["disk -> disk"]
    assert site.dead_links() == []


@pytest.mark.parametrize(("missing", "severities"), [("warn", ["warning"]), ("error", ["error"]), ("allow", [])])
def test_undefined_references(site, missing, severities):
    site.configure({"missing": missing}).terms("Disk").write(
        "docs/index.md", "---\na: b\n---\n`[[Disc]]`\n\nA [[Disc]]."
    )
    findings = site.check()
    assert [f.severity for f in findings] == severities
    assert all((f.file, f.line, f.column) == ("docs/index.md", 6, 3) and "'Disk'" in f.message for f in findings)
    if missing != "error":
        assert text_of(site.build(strict=False).page().select_one(".glossgen-missing")) == "Disc"


def test_a_name_is_no_part_of_a_number(site):
    site.configure({"autolink": "all"}).terms("4G", "5G", "IPv4", "PM2", "500 V", "Level 1")
    numbers = "2,5G 2.5G 2x2,5G 2,**5G** ٢٫5G PM2,5 1,500 V 1'500 V 1&#8239;500 V Level 1,000 Level 1&nbsp;000"
    site.write("docs/index.md", numbers).write(
        "docs/a.md", "4G,5G or 4G, 5G or IPv4,5G or 2&nbsp;5G or Level 1, 2."
    ).build()
    assert site.links() == []
    assert [link.partition(" ->")[0] for link in site.links("a")] == [
        "4G",
        "5G",
        "4G",
        "5G",
        "IPv4",
        "5G",
        "5G",
        "Level 1",
    ]
