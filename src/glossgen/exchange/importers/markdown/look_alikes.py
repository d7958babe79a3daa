"""What a reading leaves on its page although it looks like entries of another shape."""

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.importers.markdown.page import Section
from glossgen.exchange.importers.markdown.shape import Shape
from glossgen.exchange.pages.cleaning import plain_name
from glossgen.exchange.tally import Tally
from glossgen.findings import Place

_FEWEST_TO_NOTE = 3
_FEWEST_TO_OBJECT = 5


def voice_look_alikes(shape: Shape, extraction: Extraction, *, may_object: bool) -> None:
    """Report what was left on the page although it looks like entries.

    If that is as many as half the entries, the page has no one shape to read it by, and the reading may be refused.
    """
    found = [
        (place, name)
        for section in shape.page.sections
        for place, name in _in_section(section, shape)
        if (place.file, place.line) not in extraction.taken
    ]
    if len(found) < _FEWEST_TO_NOTE or not extraction.drafts:
        return
    tally = Tally()
    for place, name in found:
        tally.add(place, "These look like entries of another shape, and were not imported", name)
    extraction.notes += tally.notes()
    if may_object and len(found) >= max(_FEWEST_TO_OBJECT, len(extraction.drafts) / 2):
        some = ", ".join(f"'{name}' (line {place.line})" for place, name in found[:_FEWEST_TO_NOTE])
        extraction.objections.append(f"{len(found)} more entries have another shape: {some}. Give them all one shape.")


def _in_section(section: Section, shape: Shape) -> list[tuple[Place, str]]:
    if section is shape.page.title or any(each.is_about_the_page for each in (*section.ancestors, section)):
        return []
    forms = shape.bodies[section].forms
    if marked := [draft for draft, form in forms.items() if form.is_marked]:
        return [(draft.place, plain_name(draft.entry.term)) for draft in marked]
    is_a_headed_entry = section.level == shape.likeliest_level > 0 and section.has_text and not forms
    return [(section.heading.place, section.title)] if is_a_headed_entry else []
