"""CPU time and peak memory of builds, against the same site linked by hand and against the last release."""

import argparse
import compileall
import platform
import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import guides
import textbook
from synthetic import make_book, write_site
from timing import BY_HAND, LAST_RELEASE, Usage, compare, installed, measure, use_one_core

import glossgen

Writer = Callable[[Path, str], None]
"""Writes a site into a folder, for a tool."""
Versions = dict[str, Path | None]
"""The folder of each version of glossgen to time, by its name. None is the one that is installed."""

CASES: dict[str, Callable[[], Writer]] = {
    "realistic": lambda: partial(write_site, make_book(2000, 200, markup=True)),
    "plain": lambda: partial(write_site, make_book(2000, 200), file_per_letter=True),
    "small": lambda: partial(write_site, make_book(200, 30, markup=True)),
    "large": lambda: partial(write_site, make_book(10_000, 500)),
}


def sites_of(case: str) -> Iterator[tuple[str, Writer]]:
    if case in CASES:
        yield case, CASES[case]()
    elif case == "long":
        for megabytes in (1.25, 2.5, 5):
            words = int(megabytes * 140_000)
            book = make_book(2000, 1, words=words, mentions=words // 50)
            yield f"One chapter of {megabytes} MB", partial(write_site, book)
    elif case == "everywhere":
        for pages in (125, 250, 500):
            book = make_book(200, pages, words=300, everywhere=True)
            yield f"A term on each of {pages} pages", partial(write_site, book)
    else:
        kind = textbook if is_textbook(case) else guides
        yield Path(case).name, partial(kind.write_site, Path(case).resolve())


def is_textbook(case: str) -> bool:
    return Path(case, "terms").is_dir()


def build(root: Path, package: Path | None = None, before: Callable[[], None] = lambda: None) -> Usage:
    before()
    return measure(root, "mkdocs", "build", "-q", package=package)


def time_site(title: str, write: Writer, versions: Versions, rounds: int, *, with_edits: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        roots = {name: Path(folder, name) for name in (BY_HAND, *versions)}
        for name, root in roots.items():
            write(root, "hand" if name == BY_HAND else "glossgen")

        def time_after(state: str, prepare: Callable[[str], None]) -> None:
            jobs = {name: partial(build, roots[name], versions[name], partial(prepare, name)) for name in versions}
            compare(f"{title}, {state}", {BY_HAND: partial(build, roots[BY_HAND]), **jobs}, rounds)

        time_after("cold", lambda name: shutil.rmtree(roots[name] / ".cache", ignore_errors=True))
        if not with_edits:
            time_after("unchanged", lambda name: None)
            return
        edits = {name: textbook.Edits(roots[name]) for name in versions}
        for name, package in versions.items():
            build(roots[name], package)
        for what, edit in textbook.EDITS.items():
            time_after(f"after {what}", lambda name, edit=edit: edit(edits[name]))


def common_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--against", nargs="*", default=[LAST_RELEASE], metavar="REVISION")
    return parser.parse_args()


def prepared_versions(revisions: list[str], folder: Path) -> Versions:
    compileall.compile_dir(Path(glossgen.__file__).parent, quiet=1)  # as installing it would
    versions: Versions = {"glossgen": None, **{each: installed(each, folder / each) for each in revisions}}
    use_one_core()
    print(f"Python {platform.python_version()}, {platform.machine()}")
    return versions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = f"any of {', '.join(CASES)}, long, everywhere, or the folder of a real book (see textbook.py and guides.py)"
    parser.add_argument("cases", nargs="*", default=list(CASES), help=names)
    args = common_arguments(parser)
    with tempfile.TemporaryDirectory() as folder:
        versions = prepared_versions(args.against, Path(folder))
        for case in args.cases:
            for title, write in sites_of(case):
                time_site(title, write, versions, args.rounds, with_edits=is_textbook(case))


if __name__ == "__main__":
    main()
