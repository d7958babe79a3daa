"""Asking the user's own program for a definition."""

import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Mapping
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any

from glossgen.findings import GlossgenError
from glossgen.terms.files.records import MAX_TEXT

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
        text = _unfenced(_THINKING.sub("", text).strip())
        definition = json.loads(text).get("definition") if text.startswith("{") else text
    except (ValueError, RecursionError):
        raise GlossgenError("The answer is neither UTF-8 text nor a JSON object.") from None
    if not isinstance(definition, str) or not any(map(str.isalpha, definition)) or "\0" in definition:
        raise GlossgenError("The answer holds no definition.")
    return definition


def _unfenced(text: str) -> str:
    """Strip a code fence from around the whole text, as language models like to add one."""
    if text.startswith(_FENCE) and text.endswith(_FENCE) and text.count(_FENCE) == 2:
        return text.removesuffix(_FENCE).partition("\n")[2].strip()
    return text
