"""What a server loads before it forks. It runs nothing of glossgen's, so each command starts with empty caches."""

import pkgutil
from importlib import import_module
from pathlib import Path

import shortcuts

_MARKDOWN = "abbr admonition attr_list def_list fenced_code footnotes md_in_html tables toc".split()
_PYMDOWN = "arithmatex details emoji highlight keys superfences tabbed".split()
_EXTENSIONS = [*(f"markdown.extensions.{name}" for name in _MARKDOWN), *(f"pymdownx.{name}" for name in _PYMDOWN)]


def preload(program, patch, kept):
    if program == "zensical":
        _load_zensical()
    elif program == "glossgen":
        _load_commands()
    else:
        _load_engine(program, patch, kept)
    for name in _EXTENSIONS:
        import_module(name)
    import_module("markdown.util").get_installed_extensions()


def _load_commands():
    for name in ("main", "publish", "check"):
        import_module(f"glossgen.cli.{name}")
    import_module("filelock")
    _import_all("glossgen.pipeline.zensical")


def _load_zensical():
    for name in (
        "zensical.main",
        "zensical.config",
        "zensical.markdown.render",
        "glossgen.pipeline.zensical.extension",
    ):
        import_module(name)


def _load_engine(engine, patch, kept):
    if engine == "properdocs":
        import_module("properdocs.replacement")  # it must come before any plugin asks for MkDocs
    for name in ("click", f"{engine}.commands.build", f"{engine}.config.defaults", "material.plugins.search.plugin"):
        import_module(name)
    _import_all("glossgen.pipeline.mkdocs")
    shortcuts.compile_each_template_once(patch, kept)
    shortcuts.list_each_theme_once(patch)
    shortcuts.find_the_themes_once(patch, engine)
    material = Path(import_module(f"{engine}.utils").get_theme_dir("material"))
    import_module("jinja2").FileSystemLoader(material).list_templates()


def _import_all(package):
    for module in pkgutil.iter_modules(import_module(package).__path__):
        import_module(f"{package}.{module.name}")
