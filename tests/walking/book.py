"""The small book that the walk reads, published in one setup."""

from support import Site

PROSE = (
    "It is written out at some length here, as a definition in a real book would be, and so it takes several lines. "
)
TERMS = [
    {"term": "Key-value cache", "id": "kv", "abbreviation": "KVC", "aliases": "attention memory", "category": "Memory",
     "chapters": "part/one.md#sizes", "broader": "cache", "needs": ["token", "cache"], "see_also": "token", "translations": {"ar": {"term": "ذاكرة المفاتيح"}},
     "definition": "Keeps $2n$ vectors in `float16` for each [[Token]]. See [the start](index.md).\n\nIt is evicted."},
    {"term": "Token", "definition": "A piece of text.", "category": "Text", "chapters": "index.md", "translations": {"ar": {"term": "رمز"}}},
    {"term": "Cache", "definition": "A fast store.", "category": "Memory", "fields": {"Unit": "bytes"}},
    {"term": "Décodeur", "definition": "It reads a cache.", "status": "deprecated"},
    {"term": "Attention store", "see": "kv"},
]  # fmt: skip
CHAPTERS = {
    "index.md": "# Home\n\nA cache. Read [on](part/one.md).",
    "part/one.md": f"# One\n\n{PROSE * 12}\n\n## Sizes\n\n{PROSE * 30}\n\nA KVC grows. The [[kv]] holds 10<sup>3</sup> keys.\n\n"
    f"| a | b |\n|-|-|\n| some text | [[Token]] |\n\n{PROSE * 12}",
    "two.md": f"# Two\n\n{PROSE * 6}\n\n## Reading\n\nA [[token]] goes into the [[kv]].\n\n<!-- glossgen: term cache -->",
}
LANGUAGES = [{"locale": "en", "name": "English", "default": True}, {"locale": "ar", "name": "العربية"}]
# A glossary is split by its size. Spaces reach that size without hundreds of term pages to build.
PADDING = " " * 18_000


def publish_book(root, setup):
    """Gives the folder of the built site."""
    site = Site(root).configure(**_settings(setup)).terms(*TERMS, *_fillers(setup))
    for name, text in CHAPTERS.items():
        site.write(f"docs/{name}", text)
    strict = not setup.has("translated")  # MkDocs warns that its own themes have no Arabic
    if setup.engine == "mkdocs":
        site.build(strict=strict)
    else:
        site.build_on(setup.engine, *(["--strict"] if strict else []))
    return site.output


def _fillers(setup):
    """Enough, and of unlike heights, that an entry can be several screens from another under the same letter."""
    padding = PADDING if setup.has("split") else " "
    names = [f"{word} {number}" for word in ("Kiln", "Loom") for number in range(1, 9)]
    return [{"term": name, "definition": f"A tool.{padding}{PROSE * (1 + n % 3)}"} for n, name in enumerate(names)]


def _settings(setup):
    options = {
        "autolink": setup.autolink,
        "term_pages": setup.has("term_pages"),
        "key_terms": setup.has("key_terms"),
        "expand_abbreviations": setup.has("expand"),
        "propose": setup.has("propose"),
        "source_language": "en",
        "path": "reference/words" if setup.has("moved") else "glossary",
    }
    plugins = ["search", {"glossgen": options}]
    if setup.has_language_switch:
        plugins.append({"i18n": {"languages": LANGUAGES}})
    return {
        "site_url": "https://book.example/" + ("a/book/" if setup.has("subpath") else ""),
        "use_directory_urls": not setup.has("flat"),
        "repo_url": "https://github.com/o/r",
        "edit_uri": "edit/main/docs/",
        "theme": _theme(setup),
        "plugins": plugins,
    }


def _theme(setup):
    language = "ar" if setup.has("translated") and not setup.has_language_switch else "en"
    if setup.theme != "material":
        return {"name": setup.theme, "locale": language, "highlightjs": False}
    features = ["navigation.instant"] if setup.has("instant") else []
    return {"name": "material", "language": language, "font": False, "features": features}
