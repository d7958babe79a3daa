"""Work that hundreds of small builds would repeat, with the same result each time."""

import sys
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader


def compile_each_template_once(patch):
    """Compiling the theme's templates and ours is over half of a small build."""
    compile_template = Environment.compile
    compiled = {}

    def compile_once(environment, source, name=None, filename=None, **options):
        if filename is None or options:
            return compile_template(environment, source, name, filename, **options)
        key = (type(environment), environment.finalize, *environment.extensions, name, filename, source)
        if key not in compiled:
            compiled[key] = compile_template(environment, source, name, filename)
        return compiled[key]

    patch.setattr(Environment, "compile", compile_once)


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
