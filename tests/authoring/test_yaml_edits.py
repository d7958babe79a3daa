"""Edits to term files in many styles, judged by PyYAML's own loader and not by the guard's."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.guard import Intent, guarded_plan
from glossgen.authoring.changes.yaml_edits import add_to_list, set_key
from glossgen.site.project import Project
from glossgen.terms.files.loader import load_glossary

# `@` stands for an anchor, and `%` for a comment; either may be left out.
ALIASES = [
    "aliases:%",
    "aliases: @[]%",
    "aliases: @[one, 'tw#o']%",
    "aliases: @[%\n    one,%\n  ]",
    "aliases: @one, two%",
    'aliases:%\n    @"one"%',
    "aliases: @>-%\n    one",
    "aliases: @%\n  - one%\n  -%\n    two",
    "aliases: @\n      - one\n  %\n      - two%",
    "aliases: *words%",
    "aliases:%\n    - *word%",
    "aliases: *word%",
    "<<: *lender%",
    "<<: [*lender]",
    "status: draft%",
]
DEFINITIONS = ["definition: Text.%", "definition: |%\n    Text # kept\n\n    More.\n", "definition: 'a\n    b'%"]
IN_BRACES = ["aliases: @[one]", "aliases: @[]", "aliases: @one", "aliases: *words", "aliases: ", "<<: *lender"]
LENDER = "- &lender\n  term: Lender\n  definition: d\n  aliases: &words [&word lent, more]\n"
BORROWER = "- {term: Borrower, definition: d, avoid: *own}\n"


@st.composite
def term_files(draw):
    if draw(st.integers(0, 4)):
        lines = ["term: Kiln%", draw(st.sampled_from(DEFINITIONS)), draw(st.sampled_from(ALIASES))]
        entry = "- " + "\n  ".join(draw(st.permutations(lines))) + "\n"
    else:
        pairs = ["term: Kiln", "definition: d", draw(st.sampled_from(IN_BRACES))]
        entry = "- {" + draw(st.sampled_from([", ", ",%\n   "])).join(draw(st.permutations(pairs))) + "}%\n"
    entry = entry.replace("@", draw(st.sampled_from(["", "&own "])))
    entry = re.sub("%", lambda found: draw(st.sampled_from(["", f"  # note {found.start()}"])), entry)
    text = LENDER + entry + (BORROWER if "&own" in entry and draw(st.booleans()) else "")
    text += draw(st.sampled_from(["", "\n# note 0", "...\n"]))
    return draw(st.sampled_from(["", "\ufeff"])) + text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


@settings(max_examples=300)
@given(term_files(), st.sampled_from(["new", "a, b", "x: #y", "no", "it's [é]"]), st.booleans())
def test_an_edit_is_right_or_is_refused_for_a_shared_anchor(text, alias, flag_first):
    expected = yaml.safe_load(text)
    written = expected[1].get("aliases") or []
    aliases = [*([written] if isinstance(written, str) else written), alias]
    expected[1] = expected[1] | {"aliases": aliases, "autolink": False}
    with TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "terms").mkdir()
        (root / "terms/all.yml").write_bytes(text.encode())
        entry = load_glossary(root, ["terms"])[0].by_id["kiln"].span()
        changes = [add_to_list(entry, "aliases", [alias]), set_key(entry, "autolink", False)]
        intent = Intent(new_values={"kiln": {"aliases": aliases, "autolink": False}})
        try:
            plan = guarded_plan(Project(root / "mkdocs.yml", root, root), changes[:: -1 if flag_first else 1], intent)
        except ChangeRefused:
            assert "*own" in text
            return
    after = plan.files[0].after.decode()
    assert yaml.safe_load(after) == expected
    assert sorted(re.findall(r"# note \d+", after)) == sorted(re.findall(r"# note \d+", text))
    assert after.startswith(text[:2])
    assert after.count("\r\n") == (after.count("\n") if "\r" in text else 0)
