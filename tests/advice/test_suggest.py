import json

import yaml


def advice(site, kind):
    found = json.loads(site.run("suggest", "--format", "json").stdout)
    assert all(suggestion["evidence"] for suggestion in found)
    return {suggestion["id"]: yaml.safe_load(suggestion["yaml"]) for suggestion in found if suggestion["kind"] == kind}


def test_everyday_words_are_turned_off_or_scoped_unless_on_topic(site):
    about_mutexes = {"definition": "It concerns a mutex."}
    site.terms(
        "Mutex", "Return", {"term": "Lock", **about_mutexes}, {"term": "Block", **about_mutexes}, "Idle time (IT)"
    )
    for number in range(3):
        site.write(f"docs/threads/{number}.md", "A mutex is a lock. Callers block.")
        site.write(f"docs/town/{number}.md", "We return to the block. Ask IT.")
    assert advice(site, "everyday-word") == {
        "return": {"autolink": False},
        "block": {"scope": ["threads/*"]},
        "idle-time": {"skip_phrases": ["IT"]},
    }


def test_aliases_from_labels_and_brackets(site):
    site.terms({"term": "Matmul", "aliases": "GEMM"}, "Page table entry", "TLB")
    text = "[[matmul|matrix product]], [matrix product](glossary/index.md#matmul), [[matmul|this one]] [[matmul|this one]] [[matmul|once only]].\n"
    site.write("docs/index.md", text + "A page table entry (PTE) sits in a translation lookaside buffer (TLB).")
    assert advice(site, "alias") == {
        "matmul": {"aliases": ["GEMM", "matrix product"]},
        "page-table-entry": {"aliases": ["PTE"]},
        "tlb": {"aliases": ["translation lookaside buffer"]},
    }


def test_frequent_acronyms_with_no_entry(site):
    site.terms("TLB").write(
        "docs/index.md", "Direct memory access (DMA), DMA, DMAs. TLB TLB TLB. NEVER NEVER NEVER. `XYZ XYZ XYZ` MMU"
    )
    assert advice(site, "acronym") == {
        "dma": {"term": "Direct memory access", "abbreviation": "DMA", "status": "draft"}
    }


def test_the_section_that_explains_a_term(site):
    site.terms("Mutex").write("docs/a.md", "# A\n\n## Intro\n\nmutex mutex mutex\n\n## Mutexes\n\nA mutex excludes.")
    assert advice(site, "chapter") == {"mutex": {"chapters": ["a.md#mutexes"]}}
    assert yaml.safe_load(site.run("suggest").stdout.rpartition("\n\n")[0]) == {"chapters": ["a.md#mutexes"]}


def test_evidence_quotes_each_section(site):
    site.terms("Return").write("docs/index.md", "## One\n\nWe return home.\n\n## Two\n\nThey return too.")
    evidence = json.loads(site.run("suggest", "--format", "json").stdout)[0]["evidence"]
    assert evidence == ["docs/index.md:3:4: We return home.", "docs/index.md:7:6: They return too."]
