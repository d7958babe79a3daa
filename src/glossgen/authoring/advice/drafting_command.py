"""Asking the user's own program for a definition."""

import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.excerpts import Excerpts, excerpts_of
from glossgen.authoring.advice.wanted import Wanted
from glossgen.findings import GlossgenError
from glossgen.markup.html_tokens import plain_text
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.terms.files.records import MAX_TEXT
from glossgen.terms.model import Status

_PROMPT = """\
Write a glossary definition of "{name}" in one or two sentences, in the sense and the language of the book quoted below.
Do not open by repeating the name. Answer with the definition alone.

The section that teaches it:
{section}

Sentences that say most of it:
{sentences}{examples}
Now write the definition of "{name}".
"""
_MOST_SENTENCES = 5
_EXAMPLES = 2
_LONGEST_SECTION = 6000
_WORDS_OF_A_GOOD_EXAMPLE = 25
_MOST_BYTES = 4 * MAX_TEXT
_FENCE = "```"
_THINKING = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*", re.S)
"""All up to the end of a model's reasoning, whose start some leave out, or a reasoning that never ends."""
_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
"""An escape sequence that sets a colour, moves the cursor or names the window."""
_CANNOT_RUN = (126, 127, 9009)
"""The statuses with which a POSIX shell and Windows' say that they could not start a program."""


class NoSuchCommand(GlossgenError):
    """The error for a drafting command that cannot be started, which no other term would fare better with."""


def requests_for(wanted: Sequence[Wanted], book: Book) -> Iterator[dict[str, Any]]:
    """The JSON object for each term, in order: a prompt, and the parts that it was made of."""
    examples = _examples(book.corpus)
    listed = "".join(f"{each['term']}: {each['definition']}\n" for each in examples)
    for item, excerpts in zip(wanted, _excerpts(wanted, book), strict=True):
        quoted = [each.sentence for each in excerpts.quotations]
        sentences = list(dict.fromkeys([*quoted, *item.places.values()]))[:_MOST_SENTENCES]
        section = _section_text(excerpts.place, book.corpus)
        prompt = _PROMPT.format(
            name=item.name,
            section=section,
            sentences="".join(f"- {sentence}\n" for sentence in sentences),
            examples=f"\nOther entries of the glossary, to show its style:\n{listed}" if listed else "",
        )
        yield {"prompt": prompt, **item.as_json(), "section": section, "sentences": sentences, "examples": examples}


def _excerpts(wanted: Sequence[Wanted], book: Book) -> list[Excerpts]:
    """Each term's excerpts, in order. The chapters are linked again only if some name has no entry."""
    of_names: dict[str, Excerpts] = {}
    if names := [item.name for item in wanted if not item.stub]:
        terms, references = book.with_names(names)
        of_names |= {name: excerpts_of(term, references) for name, term in zip(names, terms, strict=True)}
    return [excerpts_of(item.stub, book.references) if item.stub else of_names[item.name] for item in wanted]


def _section_text(place: Target | None, corpus: Corpus) -> str:
    if place is None or place.page not in corpus.pages:
        return ""
    page = corpus.pages[place.page]
    start, end = page.analysis.prose.section_around(page.section_starts.get(place.section, 0))
    return plain_text(page.analysis.prose.html[start:end]).replace("¶", "")[:_LONGEST_SECTION]


def _examples(corpus: Corpus) -> list[dict[str, str]]:
    """Published entries of an ordinary length."""
    texts = corpus.definitions.texts
    published = [term for term in corpus.glossary.terms if term.status is Status.PUBLISHED and term.definition]
    entries = [{"term": term.term, "definition": plain_text(texts[term].summary)} for term in published]
    entries.sort(key=lambda entry: abs(len(entry["definition"].split()) - _WORDS_OF_A_GOOD_EXAMPLE))
    return entries[:_EXAMPLES]


def ask(command: str, request: Mapping[str, Any], seconds: float) -> str:
    """Run the drafting command and return its definition.

    The term reaches it only as JSON on standard input, never through the shell.
    """
    with TemporaryFile() as given, TemporaryFile() as output:
        given.write(json.dumps(request).encode() + b"\n")
        given.seek(0)
        process = subprocess.Popen(command, shell=True, stdin=given, stdout=output, start_new_session=True)
        try:
            _wait(process, output, seconds)
        finally:
            _stop(process)
        output.seek(0)
        return _definition_in(output.read(_MOST_BYTES + 1))


def _wait(process: subprocess.Popen[bytes], output: IO[bytes], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while process.poll() is None:
        if time.monotonic() > deadline:
            raise GlossgenError(f"The command timed out after {seconds:g} seconds.")
        if os.fstat(output.fileno()).st_size > _MOST_BYTES:
            return
        time.sleep(0.02)
    if process.returncode in _CANNOT_RUN:
        raise NoSuchCommand(f"The command {process.args!r} was not found, or cannot be run.")
    if process.returncode:
        raise GlossgenError(f"The command exited with status {process.returncode}.")


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        return
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    process.wait()


def _definition_in(answer: bytes) -> str:
    if len(answer) > _MOST_BYTES:
        raise GlossgenError(f"The answer is longer than the limit of {MAX_TEXT:,} characters.")
    try:
        text = _TERMINAL_CODE.sub("", answer.decode("utf-8-sig"))
        text = _THINKING.sub("", text).strip()
        # Language models like to put a code fence around their whole answer.
        if text.startswith(_FENCE) and text.endswith(_FENCE) and text.count(_FENCE) == 2:
            text = text.removesuffix(_FENCE).partition("\n")[2].strip()
        definition = json.loads(text).get("definition") if text.startswith("{") else text
    except (ValueError, RecursionError):
        raise GlossgenError("The answer is neither UTF-8 text nor a JSON object.") from None
    if not isinstance(definition, str) or not any(map(str.isalpha, definition)) or "\0" in definition:
        raise GlossgenError("The answer holds no definition.")
    return definition
