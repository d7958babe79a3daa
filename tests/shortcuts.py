"""Work that hundreds of small builds would repeat, with the same result each time."""

import gc
import marshal
import os
import sys
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from jinja2 import Environment, FileSystemLoader


def compile_each_template_once(patch, kept):
    """Compiling the theme's templates and ours is over half of a small build. Processes share the folder `kept`."""
    compile_template = Environment.compile
    compiled = {}

    def compile_once(environment, source, name=None, filename=None, **options):
        if filename is None or options:
            return compile_template(environment, source, name, filename, **options)
        classes = map(_full_name, (type(environment), environment.template_class))
        key = (*classes, *environment.extensions, name, filename, source)
        if key not in compiled:
            file = kept / sha256(repr(key).encode()).hexdigest()
            compiled[key] = _kept_code(file, lambda: compile_template(environment, source, name, filename))
        return compiled[key]

    patch.setattr(Environment, "compile", compile_once)


def _full_name(definition):
    return f"{definition.__module__}.{definition.__qualname__}"


def _kept_code(file, make):
    if not file.exists():
        unfinished = file.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(marshal.dumps(make()))
        unfinished.replace(file)
    return marshal.loads(file.read_bytes())


def find_the_themes_once(patch, engine="mkdocs"):
    """MkDocs forgets the installed themes with each configuration, and reads every package's entry points again."""
    patch.setattr(import_module(f"{engine}.utils").get_themes, "cache_clear", lambda: None)


def list_each_theme_once(patch):
    """MkDocs lists Material's 14,000 icons for every build, only to leave them out as hidden files."""
    list_templates = FileSystemLoader.list_templates

    def names_in(folder):
        return [name for name in list_templates(FileSystemLoader(folder)) if not name.startswith(".icons/")]

    names_in_installed = cache(names_in)

    def list_once(loader):
        names = set()
        for folder in loader.searchpath:
            is_installed = Path(folder).is_relative_to(sys.prefix)
            names.update(names_in_installed(folder) if is_installed else names_in(folder))
        return sorted(names)

    patch.setattr(FileSystemLoader, "list_templates", list_once)


def keep_bytecode(patch, folder):
    """Where Python is told to write none, each command that a test starts would compile all of glossgen."""
    if sys.dont_write_bytecode:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("PYTHONPYCACHEPREFIX", str(folder))


def collect_garbage_seldom():
    """Each full collection would walk every imported module and every test."""
    gc.freeze()
    gc.set_threshold(50_000)
