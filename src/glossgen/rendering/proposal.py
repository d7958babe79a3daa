"""The form for a new term. `propose.js` describes the same data."""

import json

from glossgen.corpus.corpus import Corpus
from glossgen.rendering.entries import Entries
from glossgen.rendering.views import Link, ProposePage
from glossgen.site.edit_links import new_file_address
from glossgen.site.project import Project
from glossgen.site.sitemap import ROOT, Target

SCRIPT = "assets/propose.js"

_SCRIPT_LABELS = ("exists", "near_duplicate", "similar", "not_a_term", "too_complex", "too_long", "copied")


def propose_page(project: Project, entries: Entries, corpus: Corpus) -> ProposePage:
    """The variables of `propose.html`. Names are as the term files have them, whatever the site's language."""
    glossary = corpus.glossary.original or corpus.glossary
    data = {
        "terms": [{"id": term.id, "names": list(dict.fromkeys((term.term, *term.names)))} for term in glossary.terms],
        "taken": [*glossary.by_id, *(path.stem for path in project.terms_dir.glob("*.yml"))],
        "forge": new_file_address(project.edit_url(f"{project.own_source.path}/NAME")),
        "labels": {name: entries.labels[name] for name in _SCRIPT_LABELS},
    }
    return ProposePage(
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")),
        categories=[group.name for group in entries.layout.named_categories],
        chapters=[Link(corpus.title(Target(page.path)), page.path) for page in corpus.chapters],
        folder=project.own_source.path,
        script=ROOT + project.language_folder + entries.layout.path(SCRIPT),
    )
