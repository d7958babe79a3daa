"""The form for a new term. `propose.js` describes the same data."""

import json
from pathlib import PurePath

from glossgen.rendering.contents import Contents
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import Extra, PagePlan
from glossgen.rendering.strips import name_with_part
from glossgen.rendering.views import Link, Variables
from glossgen.site.sitemap import ROOT
from glossgen.terms.model import Term

SCRIPT = "assets/propose.js"

_SCRIPT_LABELS = (
    *("exists", "other_meaning", "near_duplicate", "similar"),
    *("not_a_term", "ambiguous", "too_complex", "too_long", "copied"),
)


def plans(layout: Layout) -> list[PagePlan]:
    """The form's page, if readers may propose a term."""
    return [PagePlan(layout.form_page, Extra.PROPOSE)] if layout.form_page else []


def content(site: Contents, plan: PagePlan, most: int) -> Variables:
    """The variables of `propose.html`. Names are as the term files have them, whatever the site's language."""
    project = site.project
    entries = site.entries
    corpus = site.corpus
    glossary = corpus.glossary.original or corpus.glossary
    files = {path.stem for path in project.terms_dir.glob("*.yml")}
    if everything := corpus.glossary.with_drafts:
        files -= {PurePath(everything.by_id[each].span().source.name).stem for each in corpus.glossary.left_out_ids}
    forge = project.forge_links.new_file_url(project.own_source.path)
    data = {
        "terms": list(map(_known, glossary.terms)),
        "taken": [*glossary.by_id, *sorted(files)],
        "forge": forge,
        "labels": {name: entries.labels[name] for name in _SCRIPT_LABELS},
    }
    return {
        "data": json.dumps(data, ensure_ascii=False, separators=(",", ":")),
        "categories": [group.name for group in entries.layout.named_categories],
        # A chapter's `url` is its path.
        "chapters": [Link(name_with_part(corpus, [page.path]), page.path) for page in corpus.chapters],
        "folder": project.own_source.path,
        "has_forge": bool(forge),
        "fork_url": project.forge_links.fork_url(project.own_source.path),
        "script": ROOT + project.language_folder + entries.layout.path(SCRIPT),
    }


def _known(term: Term) -> dict[str, object]:
    names = filter(None, (term.term, *term.names, term.title, term.plural))
    known: dict[str, object] = {"id": term.id, "names": list(dict.fromkeys(names))}
    if term.case_sensitive is not None:
        known["keepsCase"] = term.case_sensitive
    return known
