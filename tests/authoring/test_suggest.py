import json

import yaml


def advice(site, kind):
    found = json.loads(site.run("suggest", "--format", "json").stdout)
    assert all(suggestion["evidence"] for suggestion in found)
    return {suggestion["id"]: yaml.safe_load(suggestion["yaml"]) for suggestion in found if suggestion["kind"] == kind}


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
