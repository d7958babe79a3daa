"""The only place that knows about reuse between builds.

A step is a class that is made from plain settings alone, and called with plain arguments. Its result is kept under a
hash of both, so no key is made by hand and none can miss an input.
"""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from types import FunctionType
from typing import ParamSpec, TypeVar

from msgspec import DecodeError, msgpack

from glossgen.text.result_store import ResultStore

_Settings = TypeVar("_Settings")
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_LIBRARIES = (
    "jinja2",
    "markdown",
    "math-core",
    "mkdocs-material",
    "pygments",
    "pymdown-extensions",
    "simplemma",
    "snowballstemmer",
)
"""The libraries that steps rely on."""
_PACKAGES = ("linking", "linking/english", "markup", "rendering", "terms", "text", "text/word_lists")
"""The folders of the code and data of ours that they use."""
_MODULES_OF_LIBRARIES = ("markdown.", "material.", "pymdownx.")


class Cache:
    """The results of the last build, and those of this one. With no file it keeps nothing."""

    def __init__(self, file: Path | None = None) -> None:
        self._store = ResultStore(file) if file else None

    def step(
        self, make: Callable[[_Settings], Callable[_Arguments, _Result]], settings: _Settings, result: type[_Result]
    ) -> Callable[_Arguments, _Result]:
        """The function that `make(settings)` gives, which is made and called only for results that are not kept."""
        store = self._store
        if store is None:
            return make(settings)
        try:
            hash_of_step = hashlib.sha256(_encode((version_of_the_code(), make.__name__, settings)))
        except (TypeError, UnicodeError):  # the settings are not plain data, as when they hold a site's own code
            return make(settings)
        function = cache(lambda: make(settings))
        decoder = msgpack.Decoder(result)

        def call(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
            hash_of_call = hash_of_step.copy()
            try:
                hash_of_call.update(_encode((arguments, named)))
            except UnicodeError:  # such as a file's name that is not UTF-8
                return function()(*arguments, **named)
            key = hash_of_call.digest()
            if kept := store.get(key):
                with suppress(DecodeError):
                    return decoder.decode(kept)
            fresh = function()(*arguments, **named)
            store.put(key, msgpack.encode(fresh))
            return fresh

        return call

    def save(self) -> None:
        """Replace the last build's results with those that this one used."""
        if self._store:
            self._store.save()


def _library_function(value: object) -> str:
    """The name of a function that a Markdown extension's settings hold. Raises `TypeError` for any other object."""
    if isinstance(value, str):  # a subclass, as some plugins make of a page's HTML
        return str.__str__(value)
    if isinstance(value, FunctionType) and f"{value.__module__}.".startswith(_MODULES_OF_LIBRARIES):
        return f"{value.__module__}.{value.__qualname__}"
    raise TypeError(f"{value!r} is not plain data.")


_encode = msgpack.Encoder(enc_hook=_library_function, order="deterministic").encode


@cache
def version_of_the_code() -> bytes:
    """A hash of all the code that steps run. The version's number stays the same from one commit to the next."""
    digest = hashlib.sha256(repr([sys.version, *map(version, _LIBRARIES)]).encode())
    for package in _PACKAGES:
        for file in sorted(Path(__file__).parents[1].glob(f"{package}/*.*")):
            digest.update(b"%d" % file.stat().st_size if file.suffix == ".gz" else file.read_bytes())
    return digest.digest()
