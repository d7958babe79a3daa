import os

import pytest
from support import text_of

TERMS = [
    {"term": "Cache", "category": "Memory", "chapters": "index.md#start", "translations": {"es": {"term": "Caché", "definition": "No es una red."}}},
    {"term": "Network", "translations": {"es": {"term": "Red", "definition": "Nodos."}}},
    {"term": "Tape", "definition": "A red [[cache]]."},
]  # fmt: skip


def theme(language):
    return {"name": "material", "font": False, "language": language}


def test_a_site_in_one_other_language(site):
    site.configure({"labels": {"es": {"untranslated": "En inglés"}}}, theme=theme("es")).terms(*TERMS)
    site.write("terms/_categories.yml", "- category: Memory\n  translations: {es: {category: Memoria}}\n")
    site.write("docs/index.md", "## Start\n\nUna caché, network, [[Network|otra]].").build()
    assert site.links() == ["caché -> cache", "otra -> network"]
    page = site.page("glossary")
    assert site.links("glossary") == ["red -> network", "cache -> cache", "Caché -> cache"]
    assert text_of(page.select_one("#tape").parent) == "Tape En inglés A red cache. Leer antes: Caché Ruta de lectura"
    assert text_of(page.select_one("[lang=en][dir=ltr]")) == "A red cache."
    assert "CategoríaMemoria" in text_of(page)


@pytest.mark.parametrize("structure", ["suffix", "folder"])
def test_static_i18n(site, structure):
    languages = [
        {"locale": "en", "name": "English", "default": True},
        {"locale": "es", "name": "Español"},
        {"locale": "ar", "name": "ع"},
    ]
    site.configure(
        plugins=["search", "glossgen", {"i18n": {"docs_structure": structure, "languages": languages}}]
    ).terms(*TERMS)
    (site.root / "docs/index.md").unlink()
    english, spanish = ("index.md", "index.es.md") if structure == "suffix" else ("en/index.md", "es/index.md")
    site.write(f"docs/{english}", "# Home\n\n## Start\n\nA cache.").write(
        f"docs/{spanish}", "# Casa\n\n## Inicio\n\nUna [caché](glossary/index.md#cache)."
    ).build()
    assert (site.links(), site.links("es")) == (["cache -> cache"], ["caché -> cache"])
    assert site.page("es").select_one(".glossgen-term")["href"] == "../es/glossary/#cache"
    assert site.published("es/glossary")["cache"]["used_in"] == [{"page": "index.md", "section": "inicio"}]
    assert site.page("ar/glossary").select_one(".glossgen")["dir"] == "rtl"
    assert site.soup("glossary").select_one("a[hreflang=es]")["href"].endswith("es/glossary/")
    assert site.dead_links() == []
    site.write(f"docs/{spanish}", "[[Nada]]")
    assert [finding.file for finding in site.check()] == [f"docs/{spanish}"]


@pytest.mark.parametrize(
    ("language", "names", "letters"),
    [("sv", ["Öl", "Zon", "Åt", "Apa", "Älg", "3D"], "# A Z Å Ä Ö"), ("cs", ["Chyba", "Index", "Cena", "Hra"], "C H CH I"), ("de", ["Zug", "Öl", "Oase"], "O Z")],
)  # fmt: skip
def test_order_follows_the_language(site, language, names, letters):
    page = site.configure(theme=theme(language)).terms(*names).build().page("glossary")
    assert " ".join(map(text_of, page.select("h2"))) == letters


@pytest.mark.parametrize("language", ["tr", "az"])
def test_dotted_and_dotless_i(site, language):
    names = {"İşlik": "shop", "Isı": "heat", "Kır": "field", "Kir": "dirt", "Irmak": "river", "Ingress": "ingress"}
    terms = [{"term": name, "id": term_id} for name, term_id in names.items()]
    terms.append({"term": "ılık su", "id": "water", "see_also": ["işlik", "ISI"], "skip_phrases": ["Ilık su içi"]})
    site.configure({"autolink": "all"}, theme=theme(language)).terms(*terms)
    site.write("docs/index.md", "İŞLİK, işlik, ISI, ısı, KIR, KİR, ırmak, ingress, Ilık su.")
    site.write("docs/a.md", "isi, İSİ, ışlık, irmak, ilik su, ILIK SU İÇİ.")
    site.write("docs/b.md", "[[işlik]], [[ISI]], [[KIR]], [[KİR]], [[ırmak]], [[INGRESS]], [[Ilık su]].").build()

    def linked(page):
        return " ".join(link.partition("-> ")[2] for link in site.links(page))

    assert linked("") == "shop shop heat heat field dirt river ingress water"
    assert linked("a") == ""
    assert linked("b") == "shop heat field dirt river ingress water"
    assert {"İşlik", "Isı"} <= {text_of(link) for link in site.page("glossary").select_one("#water").parent.select("a")}


def test_an_english_site_keeps_its_own_i(site):
    site.configure({"autolink": "all"}).terms({"term": "İzmir", "id": "city"}, "Index")
    site.write("docs/index.md", "İzmir, İzmir's, INDEX, ındex, [[INDEX]].")
    assert site.build().links() == ["İzmir -> city", "İzmir -> city", "INDEX -> index", "INDEX -> index"]


def test_without_icu_the_build_says_so(site):
    site.configure(theme=theme("sv")).terms("Öl").write("hidden/icu.py", "raise ImportError")
    done = site.spawn("build", "--strict", program="mkdocs", env=os.environ | {"PYTHONPATH": "hidden"})
    assert done.returncode == 0
    assert "glossgen[icu]" in done.stderr


def test_check_lists_what_is_untranslated(site):
    listed = site.write("docs/index.md", "## Start").terms(*TERMS).run("check", "--untranslated", "es").stdout
    assert listed.count("note[untranslated]") == 1
    assert "'Tape' has no 'es' translation of: term, definition" in listed
