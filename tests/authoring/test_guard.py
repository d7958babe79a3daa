import ast

import pytest
from support import REPOSITORY

from glossgen.authoring.changes.change import ChangeRefused, CreateFile, EditSpan
from glossgen.authoring.changes.guard import Intent, guarded_plan
from glossgen.authoring.changes.yaml_edits import set_key
from glossgen.pipeline.engines import load_project
from glossgen.site.sitemap import map_of_folder
from glossgen.terms.files.loader import load_glossary
from glossgen.text.source import Span

TERMS = "- term: Kiln\n  definition: An oven.  # ours\n- term: Slip\n  definition: Clay.\n"


def replacing(old, new):
    def change(kiln):
        source = kiln.span().source
        start = source.text.index(old)
        return EditSpan(Span(source, start, start + len(old)), new)

    return change


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        (replacing("An oven.", "A stove."), r"all\.yml:1:3: The change would also alter 'definition' of 'Kiln'"),
        (replacing("Clay.", "Mud."), r"all\.yml:3:3: The change would also alter 'definition' of 'Slip'"),
        (replacing("# ours", ""), r"all\.yml:2:25: The change would lose this comment"),
        (replacing("Slip", "Slop"), "take away the id of 'Slip'"),
        (replacing("Clay.", "Clay.\n- {term: Grog, see: slip}"), "also add 'Grog'"),
        (replacing("Clay.", "Clay.\n  see_also: [gone]"), r"error at terms/all\.yml:6:14: No term is called 'gone'"),
        (replacing("Clay.", "Clay.\n  chapters: gone.md"), "There is no page 'gone.md'"),
        (replacing("Clay.", "[Clay."), "would cause an error"),
    ],
)
def test_what_a_plan_does_besides_its_intent_is_refused(site, slip, reason):
    project = load_project(site.write("terms/all.yml", TERMS).root / "mkdocs.yml")
    kiln = load_glossary(site.root, ["terms"])[0].by_id["kiln"]
    meant = set_key(kiln.span(), "autolink", False)
    intent = Intent(new_values={"kiln": {"autolink": False}})
    pages = map_of_folder(project.docs_dir)
    assert len(guarded_plan(project, [meant], intent, pages).files) == 1
    with pytest.raises(ChangeRefused, match=reason):
        guarded_plan(project, [meant, slip(kiln)], intent, pages)


def test_a_plan_that_fails_of_its_intent_is_refused(site):
    project = load_project(site.write("terms/all.yml", TERMS).root / "mkdocs.yml")
    with pytest.raises(ChangeRefused, match="'autolink' of 'Kiln'"):
        guarded_plan(project, [CreateFile(site.root / "a.txt", "")], Intent(new_values={"kiln": {"autolink": False}}))


def test_an_error_that_was_there_stops_nothing_but_a_new_one_does(site):
    site.terms("Port (network)", {"term": "Dock", "see_also": ["Port", "gone"]})
    assert site.run("new", "Gona").returncode == 0
    done = site.run("new", "Port (harbour)")
    assert (done.returncode, "'Port' names several terms" in done.stderr) == (1, True)
    assert not (site.root / "terms/port-harbour.yml").exists()


def test_only_the_guard_and_the_import_make_a_plan():
    source = REPOSITORY / "src/glossgen"
    makers = {
        path.relative_to(source).as_posix()
        for path in source.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("make_plan", "Plan")
    }
    others = {name for name in makers if not name.startswith(("exchange/", "cli/import"))}
    assert others == {"authoring/changes/guard.py", "authoring/changes/plan.py"}
