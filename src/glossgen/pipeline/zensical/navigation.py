"""Our pages in a navigation that awesome-nav makes. Zensical does not hand it over, so we edit the staged files."""

import glob
import posixpath
from collections.abc import Iterable, Mapping, Set
from pathlib import Path
from typing import Any

from glossgen.pipeline.awesome_nav import NavFiles
from glossgen.pipeline.zensical.stage import Stage
from glossgen.site.configuration import dump_settings
from glossgen.text.writing import write_file

_ALL_ELSE = {"glob": "*", "ignore_no_matches": True}


def join_awesome_nav(stage: Stage, views: Mapping[str, str], made_up: Set[str], title: str, index_page: str) -> None:
    """List the views with the glossary's own page, unless the author has placed another, and hide our other pages.

    `views` has the source of each by its title, the glossary's own page first.
    """
    filename = stage.understood["plugins"]["awesome_nav"]["config"]["filename"]
    files = NavFiles(stage.docs, filename, index_page)
    folder = posixpath.dirname(index_page) or "."
    if not {".", folder} <= files.settings.keys():
        return
    _, *others = views.values()
    if files.listings.keys().isdisjoint(others):
        _add_views(files, views, made_up, title, folder)
    unlisted = _patterns_for(made_up - set(views.values()), stage.docs)
    for each, settings in files.settings.items():
        _ignore(settings, unlisted, each)
        write_file(stage.docs / each / filename, dump_settings(settings))


def _add_views(files: NavFiles, views: Mapping[str, str], made_up: Set[str], title: str, folder: str) -> None:
    def items(start: str) -> list[Any]:
        paths = {name: posixpath.relpath(source, start) for name, source in views.items()}
        return [{name: path} if views[name] in made_up else path for name, path in paths.items()]

    own = next(iter(views.values()))
    top = files.settings["."].get("nav")
    if listing := files.listings.get(own):
        siblings, position = listing.siblings, listing.position
        together = [siblings[position], *items(listing.folder)[1:]]
        siblings[position : position + 1] = [{title: together}] if siblings is top else together
    elif isinstance(top, list) and own in made_up and folder not in files.listings:
        top.append({title: items(".")})
    else:  # the folder has its place, by name or by a pattern
        is_beside_the_folder = own == f"{folder}.md"
        inside = items(folder)[1:] if is_beside_the_folder else items(folder)
        files.settings[folder].setdefault("nav", [*inside, _ALL_ELSE])


def _patterns_for(pages: Set[str], docs: Path) -> list[str]:
    """Patterns for just these pages. Each slows Zensical down, so a folder that has no others gets only one."""
    others = {page.relative_to(docs) for page in docs.rglob("*.md")} - set(map(Path, pages))
    shared = {folder for page in others for folder in page.parents}
    patterns = set()
    for page in pages:
        whole = [folder for folder in Path(page).parents if folder not in shared]
        patterns.add(f"{glob.escape(whole[-1].as_posix())}/**" if whole else glob.escape(page))
    return sorted(patterns)


def _ignore(settings: dict[str, Any], patterns: Iterable[str], folder: str) -> None:
    """Keep pages from the plugin's patterns, which do not heed `not_in_nav`."""
    own = settings.get("ignore") or "$inherit"
    anchored = ["/" + posixpath.relpath(pattern, folder) for pattern in patterns]
    settings["ignore"] = [*(own if isinstance(own, list) else [own]), *anchored]
