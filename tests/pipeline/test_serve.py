import pytest
from serving import serving
from support import wait_for


@pytest.mark.parametrize(
    "command",
    [
        "glossgen serve",
        "mkdocs serve --livereload --dirty",
        "glossgen serve --engine properdocs",
        "glossgen serve --engine zensical",
    ],
)
def test_serve_follows_edits_and_survives_a_broken_file(site, command):
    site.terms("Disk").write("docs/one.md", "# First chapter\n\nA disk and a tape.")
    with serving(site, *command.split()) as fetch:
        wait_for(lambda: 'id="disk"' in fetch("glossary/") and "Watching" in site.read("server.log"))

        site.write("docs/index.md", "# Home\n\nA disk too.")
        used = wait_for(lambda: '"index.md"' in (text := fetch("glossary/glossary.json")) and text)
        assert '"one.md"' in used

        site.write("terms/tape.yml", "term: Tape\ndefinition: a: b\n")
        wait_for(lambda: "terms/tape.yml:2" in site.read("server.log"))
        wait_for(lambda: 'id="disk"' in fetch("glossary/"))

        site.write("terms/tape.yml", "term: Tape\ndefinition: Slow.\n")
        wait_for(lambda: 'data-term="tape"' in fetch("one/"))
    assert "Traceback" not in site.read("server.log")
