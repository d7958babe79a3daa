"""A LaTeX glossary reads as TeX prints it, or the report says where it may not."""

import pytest
from support import DATA

KILN = r"\newglossaryentry{kiln}{name=kiln, description={%s}}"


def imported(site, text):
    done = site.write("a.tex", text).run("import", "a.tex")
    assert done.returncode == 0, done.stdout + done.stderr
    return {term["term"]: term["definition"] for term in site.build().published().values()}, done.stdout


SAMPLES = {
    "fraction-and-iffalse.tex": {"Kiln": "Load it 1/2 full.", "Frit": "Ground glass."},
    "footcite.tex": {"kiln": "an oven that hardens *pots* [doe:ovens]", "grog": "ground fired clay. [roe2001, 12]", "slip": "runny clay [poe1999]"},
}  # fmt: skip


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(site, name):
    terms, report = imported(site, (DATA / "doubts" / name).read_text("utf-8"))
    assert (terms, "0 to look at" in report) == (SAMPLES[name], True)


PREAMBLE = r"""\documentclass[a4paper]{article}
\usepackage[acronym]{glossaries}\makeglossaries\setacronymstyle{long-short}
\newcommand{\cone}[2][Orton]{#1 cone~#2% not #1
}
\newif\ifdraft
\newcommand\hot[1][1200]{#1 degrees}
\excludecomment{aside}
\newacronym[description=A chip.]{uc}{$\mu$C}{microcontroller}
"""
PRINTED = {
    "citations": (r"A\cites[see][3]{a}[p.~4]{b}, B\autocite*{c}\nocite{z} (\citep[cf.][]{d})", "A [see a, 3; b, p. 4], B [c] ([cf. d])"),
    "own macros": (r"\cone{6} or \cone[Seger]{7}", "Orton cone 6 or Seger cone 7"),
    "an own macro with only an option": (r"\hot, or \hot[900].", "1200 degrees, or 900 degrees."),
    "both branches": (r"It is \iffalse secret { \else hot\fi\iftrue.\else, long.\fi", "It is hot."),
    "nested conditions": (r"Hot\iffalse gone \ifx ab \else too \fi all\fi.", "Hot."),
    "a false condition over lines": ("Very\n\\if0\ncold\n\n\\fi\nhot.", "Very hot."),
    "comment environments": ("Hot.\n\\begin{comment}\n{ \\iffalse\n\\end{comment}\n\\begin{aside}Gone\\end{aside}", "Hot."),
    "no conditions": (r"$a \iff b$ \verb|\iffalse| on \verb|\fi|", r"$a \iff b$ `\iffalse` on `\fi`"),
    "letters and indices": (r"Stra\ss e, 10\textsuperscript{3} \textdegree C", "Straße, 10<sup>3</sup> °C"),
    "accents and quotes": (r"`Caf\'e', ``gar\c con'' --- na\"{\i}ve", "‘Café’, “garçon” — naïve"),
    "an address with a per cent sign": (r"\href{https://a.example/a%20b}{Maps}", "[Maps](https://a.example/a%20b)"),
    "a group that is no argument": (r"\emph{very} {\bf hot} [1] \gls{kiln} {x}", "*very* hot [1] [[kiln]] x"),
    "signs before braces": (r"5\%{} or\/ {\bf more}", "5% or more"),
    "markup within words": (r"The $n$th \emph{un}fired \gls{kiln}s, 5 $\mu$m", r"The $n$th *un*fired [[kiln]]s, 5 $\mu$m"),
}  # fmt: skip


@pytest.mark.parametrize("case", PRINTED)
def test_a_text_reads_as_it_is_printed_and_raises_no_note(site, case):
    typed, printed = PRINTED[case]
    terms, report = imported(site, PREAMBLE + "\\begin{document}" + KILN % typed + "\\printglossaries\\end{document}")
    assert (terms["kiln"], "0 to look at" in report) == (printed, True), report


def test_an_unknown_macro_with_several_arguments_is_kept_as_typed(site):
    _, report = imported(site, KILN % r"Load \sfrac[x]{1}{2} \hl{full}.")
    assert r"Load \sfrac[x]{1}{2} full." in site.page("glossary").text
    assert r"kept as typed: '\sfrac'" in report


def test_the_files_own_macro_may_define_entries(site):
    text = "\\newcommand{\\word}[2]{\\newglossaryentry{#1}{name=#1, description={#2}}}\n\\word{kiln}{Hot.}\n\\word{slip}{\\wet}"
    terms, report = imported(site, text)
    assert (terms, "a.tex:3: Unknown macros" in report) == ({"kiln": "Hot.", "slip": "wet"}, True)


def test_an_own_macro_that_lacks_an_argument_is_reported(site):
    _, report = imported(site, r"\newcommand{\cone}[1]{cone #1}" + KILN % r"At \cone 6.")
    assert r"or else their names: '\cone'" in report


def test_a_long_entry_without_its_last_argument_does_not_take_the_next(site):
    text = (
        "\\longnewglossaryentry{kiln}{name=kiln, description=Hot.}\n\n\\longnewglossaryentry*{slip}{name=slip}%\n{Wet.}"
    )
    assert imported(site, text)[0] == {"kiln": "Hot.", "slip": "Wet."}


def test_a_condition_that_only_tex_can_settle_is_reported(site):
    terms, report = imported(site, "\n\\ifdefined\\full\n" + KILN % "Hot." + "\\fi")
    assert (terms, r"a.tex:2: Every branch of these conditions was read: '\ifdefined'" in report) == ({"kiln": "Hot."}, True)  # fmt: skip


def test_the_proof_names_what_a_comma_cuts_off_on_its_own_line(site):
    _, report = imported(site, "\\iffalse\n\n\\fi\n\\newglossaryentry{kiln}{name=kiln,\ndescription=An oven, very hot}")
    assert "a.tex:5: These words are in no term file: very hot" in report


MULTIPLYING = "".join(rf"\newcommand{{\{'m' * n}}}{{{9 * (chr(92) + 'm' * (n + 1))}}}" for n in range(1, 12))
LIMITS = {
    "braces": (KILN % ("{" * 600 + "}" * 600), "limit of 32 levels"),
    "macros": (KILN % (r"\emph{" * 600 + "}" * 600), "limit of 32 levels"),
    "conditions": (r"\ifx " * 600, "limit of 32 levels"),
    "an open brace": (KILN % "{", "{ has no partner"),
    "an open formula": (KILN % "5$", "$ has no partner"),
    "an open condition": (r"\iffalse" + KILN % "Hot.", "ends within a false condition"),
    "macros that multiply": (MULTIPLYING + KILN % r"\m", "too much text"),
}


@pytest.mark.parametrize("case", LIMITS)
def test_a_file_beyond_the_limits_is_refused_with_its_place(site, case):
    text, cause = LIMITS[case]
    done = site.write("a.tex", "\n" + text).run("import", "a.tex")
    assert (done.returncode, "a.tex:2:" in done.stderr, cause in done.stderr) == (2, True, True), done.stderr
