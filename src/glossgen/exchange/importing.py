"""One import, from a reading of its source to a plan that is proved."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial

from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.plan import Plan, make_plan
from glossgen.exchange.exporters.export import Export, export_in
from glossgen.exchange.extraction import Extraction, Note
from glossgen.exchange.moving import Move
from glossgen.exchange.old_page import OldPage, old_pages
from glossgen.exchange.origin import Origin
from glossgen.exchange.proof.checks import Proof
from glossgen.exchange.proof.trial import Trial
from glossgen.exchange.prose.foreign_markup import dollars_as_text
from glossgen.exchange.reading import Reading
from glossgen.exchange.round_trip import WITH_PLAIN_TEXTS, exported_and_read
from glossgen.exchange.steps.chapters import Chapters
from glossgen.exchange.steps.conversion import Conversion
from glossgen.exchange.steps.counterparts import only_adds, pair_with_existing
from glossgen.exchange.steps.destinations import Destinations
from glossgen.exchange.steps.differences import Comparison
from glossgen.exchange.steps.identities import settle_identities
from glossgen.exchange.steps.links import Links
from glossgen.exchange.steps.placing import Placing
from glossgen.exchange.steps.unlinked_tooltips import unlinked_tooltips
from glossgen.findings import Place, fails
from glossgen.markup.page_renderer import PageRenderer
from glossgen.site.configuration import read_settings
from glossgen.site.project import Project
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status
from glossgen.terms.texts import with_markdown_changed
from glossgen.text.english import counted
from glossgen.text.paths import relative_name


@dataclass
class Outcome:
    """What an import would do. Its plan may be applied only if it has no objections."""

    placing: Placing
    plan: Plan
    site_plan: Plan
    """The part of the plan that is not term files."""
    objections: list[Note] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    sections_above: list[str] = field(default_factory=list)
    sections_below: list[str] = field(default_factory=list)
    """The titles of the sections that are no entry, and stay on the page below the entries."""
    to_do: list[str] = field(default_factory=list)


class Import:
    """Plans the term files and, if it `replaces`, the site's move. It writes nothing."""

    def __init__(
        self, origin: Origin, reading: Reading, project: Project, existing: Glossary, *, replaces: bool
    ) -> None:
        self._origin = origin
        self._format = reading.format
        self._extraction = reading.extraction
        self._project = project
        self._existing = existing
        self._replaces = replaces
        self._move = Move(origin, self._extraction, project, existing)
        if replaces:
            self._move.check_is_possible()

    @property
    def reads_a_page(self) -> bool:
        """Whether the source is shown on the site."""
        return self._project.config_file.is_file() and bool(self._move.page)

    @property
    def needs_plugins(self) -> bool:
        """Whether the site's plugins may change or hide the source, or a page in it."""
        return self.reads_a_page or self._move.is_a_folder_of_pages

    def outcome(self, renderer: PageRenderer, *, force: bool, progress: Callable[[], None]) -> Outcome:
        """Plan it all, and prove the plan. `progress` is called once an entry."""
        extraction = self._extraction
        privacy = self._keep_private(renderer)
        render = self._as_its_readers_had_it(renderer)
        pages = old_pages(extraction, render)
        moved_page = pages[0] if self._replaces and self._move.is_markdown else None
        for page in pages:
            page.hand_comments_to_entries()
        if moved_page:
            moved_page.hand_anchors_to_entries()
        if self.reads_a_page and not _draws_maths(self._project):
            for draft in extraction.drafts:
                draft.entry = with_markdown_changed(draft.entry, dollars_as_text)
        written_names = {draft.entry.term for draft in extraction.drafts}
        self._identify()
        project = self._move.moved_project if self._replaces else self._project
        shown_as = {str(self._origin.path): self._move.page} if self.reads_a_page else {}
        destinations = Destinations(project, shown_as)
        chapters = Chapters(project, destinations.site, destinations.page(str(self._origin.path)), renderer)
        links_of = partial(
            Links,
            existing=self._existing,
            project=project,
            destinations=destinations,
            chapters=chapters,
            from_folder=self._origin.path.is_dir(),
            moved_anchors=moved_page.anchors if moved_page else None,
        )
        export = export_in(None, project, self._existing)
        comparison = self._comparison(export, links_of, force=force)
        placing = Placing(extraction, project, comparison, force=force, replaces=self._replaces)
        extraction.drafts = placing.acceptable(extraction.drafts)
        links = links_of(extraction)
        conversion = Conversion(links, export.markdown)
        conversion.tidy(progress)
        conversion.place(placing)
        if extraction.lists_abbreviations:
            extraction.notes += unlinked_tooltips(written_names, chapters)

        changes, remainder = self._move.changes(moved_page, links.glossary) if self._replaces else ([], "")
        site_plan = make_plan(project.root, changes)
        # The term files go first, so that no entry is ever in neither place.
        plan = Plan(project.root, [*make_plan(project.root, placing.changes).files, *site_plan.files])
        outcome = Outcome(placing, plan, site_plan)
        trial = Trial(plan, project, destinations.site)
        outcome.objections += self._warnings(trial, placing, keeps_dead_links=bool(moved_page))
        proof = Proof(extraction, trial, destinations, placing.all_text, render, renderer.for_strangers())
        if self._replaces:
            outcome.objections += [*self._move.faults_of_the_settings(plan), *self._unpublished(trial)]
        if moved_page:
            outcome.objections += proof.of_a_move(moved_page, remainder, self._move.successor)
            outcome.notes = [*extraction.notes, *self._displaced(moved_page)]
            outcome.sections_above, outcome.sections_below = moved_page.sections_left
        else:  # the source stays, so what the term files lack need only be named
            outcome.notes = [*extraction.notes, *extraction.left_out, *proof.of_a_copy(pages)]
        outcome.to_do = self._move.to_do if self._replaces else privacy or list(self._move.left_undone())
        return outcome

    def _as_its_readers_had_it(self, renderer: PageRenderer) -> Callable[[str], str]:
        """What turns the source's Markdown into HTML."""
        if self.reads_a_page:
            return cache(partial(renderer.html, self._move.page))
        return cache(partial(renderer.for_strangers().html, str(self._origin.path)))

    def _identify(self) -> None:
        """Give the entries their ids and names. One that the project has keeps those, so it needs no word on them."""
        extraction = self._extraction
        earlier = len(extraction.notes)
        settle_identities(extraction)
        pair_with_existing(extraction, self._existing, self._project, keeps_anchors=self._replaces)
        known = {draft.place for draft in extraction.drafts if draft.counterpart}
        extraction.notes[earlier:] = [note for note in extraction.notes[earlier:] if note.place not in known]

    def _keep_private(self, renderer: PageRenderer) -> list[str]:
        """Make drafts of entries that the site does not publish, and give what the user is to be told."""
        private = self._move.private_entries(renderer)
        if not private:
            return []
        reason = next(iter(private.values()))
        if self._replaces:
            way_out = "Publish the page first, or import it without --replace, which makes drafts."
            raise ChangeRefused(f"The glossary would publish private entries, since {reason}. {way_out}")
        for draft in private:
            draft.entry = replace(draft.entry, status=Status.DRAFT)
        count = counted(len(private), "entry is a draft", "entries are drafts")
        others = ", and the like" if len(set(private.values())) > 1 else ""
        return [f"{count}, since {reason}{others}. Accept those to be published with 'glossgen review'."]

    def _unpublished(self, trial: Trial) -> Iterator[Note]:
        """The entries that readers see now, and that a build would leave out."""
        for draft in () if self._project.options.publish_drafts else self._extraction.drafts:
            term = trial.glossary.by_id.get(draft.entry.id, draft.entry)
            is_seen = term.definition if self._extraction.lists_abbreviations else self._move.page
            if is_seen and term.status is Status.DRAFT:
                cause = "is marked as a draft" if term.definition else "has no definition"
                yield Note(draft.place, f"'{term.term}' {cause}, so a build would leave it out.")

    def _comparison(self, export: Export, links_of: Callable[[Extraction], Links], *, force: bool) -> Comparison:
        """Take the project's own terms through the same steps as the source, to tell what was changed in it."""
        exported = exported_and_read(export, self._origin, self._format, self._extraction)
        settle_identities(exported)
        Conversion(links_of(exported), export.markdown).tidy(progress=lambda: None)
        terms = {draft.entry.id: draft.entry for draft in exported.drafts}
        is_complete = bool(self._extraction.exported_as) or (force and not only_adds(self._extraction))
        return Comparison(export, terms, is_complete, has_plain_texts=self._format in WITH_PLAIN_TEXTS)

    def _warnings(self, trial: Trial, placing: Placing, *, keeps_dead_links: bool) -> Iterator[Note]:
        """What a strict build would stop at in the new files, each at its entry in the source."""
        places = {relative_name(path, self._project.root): place for path, place in placing.places.items()}
        for finding in trial.findings():
            was_dead_before = keeps_dead_links and finding.code == "broken-link"
            if fails([finding], strict=True) and finding.file in places and not was_dead_before:
                yield Note(places[finding.file], f"A strict build would stop at {finding.file}: {finding.message}")

    def _displaced(self, page: OldPage) -> Iterator[Note]:
        for line in page.text_between_entries:
            yield Note(Place(page.source.name, line), "This text is in no entry, so it now stands below them all.")


def _draws_maths(project: Project) -> bool:
    """Whether an extension or a script of the site is one for formulas."""
    scripts = read_settings(project.config_file).get("extra_javascript")
    loaded = f"{project.markdown.names} {scripts}".lower()
    return "math" in loaded or "katex" in loaded
