"""The style sheet and script that every page loads. Each is kept as several files and served as one."""

import posixpath
import re
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from rcssmin import cssmin
from rjsmin import jsmin

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the folder inside the package; a checkout has it at the top.
PACKAGED = next(folder for folder in (_PACKAGE / "templates", _PACKAGE.parents[1] / "templates") if folder.is_dir())

# The only forms of `import` and `export` that the script may use.
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(?P<module>\w+)\.js";\n', re.M)
_EXPORT = re.compile(r"^export (?P<declaration>(?:async function|function|const|class) (?P<name>\w+))", re.M)


class Asset(Struct, frozen=True):
    """A file to publish, by its path in the site."""

    path: str
    text: str


class _Module(NamedTuple):
    code: str
    exports: str
    """As an object literal, which is a pattern too."""


def style_sheet(folder: str, files: str = "[0-9]*.css", name: str = "assets/glossgen.css") -> Asset:
    """Join packaged CSS files in the order of their names, and minify them. The numbered ones are for every page."""
    parts = sorted((PACKAGED / "assets/css").glob(files))
    return Asset(posixpath.join(folder, name), cssmin("\n".join(part.read_text("utf-8") for part in parts)))


def script(folder: str, main: str = "main", name: str = "assets/glossgen.js") -> Asset:
    """Bundle a JavaScript module and its imports into one classic script.

    Modules fail on `file://`, and joining them here means that no user needs Node.
    """
    return Asset(posixpath.join(folder, name), module_as_expression(main) + ";")


def module_as_expression(name: str) -> str:
    """JavaScript that runs a module with all that it imports, and whose value is the module's exports.

    Each module has a scope of its own, within one that has all their exports. So no two of them may export one name.
    """
    modules: dict[str, _Module] = {}
    _add_module(name, modules)
    body = "".join(
        f"const {exports} = (() => {{\n{code}return {exports};\n}})();\n" for code, exports in modules.values()
    )
    return str(jsmin(f'(() => {{\n"use strict";\n{body}return {modules[name].exports};\n}})()'))


def _add_module(name: str, modules: dict[str, _Module]) -> None:
    """Add what the module imports, and then the module itself."""
    source = (PACKAGED / f"assets/js/{name}.js").read_text("utf-8")
    for imported in _IMPORT.finditer(source):
        if imported["module"] not in modules:
            _add_module(imported["module"], modules)
    names = ", ".join(exported["name"] for exported in _EXPORT.finditer(source))
    code = _EXPORT.sub(r"\g<declaration>", _IMPORT.sub("", source))
    modules[name] = _Module(code, f"{{ {names} }}")
