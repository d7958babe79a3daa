"""Which of a site's Markdown extensions may run on text from term files."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from markdown import Extension

_PYTHON_MARKDOWN = (
    "abbr admonition attr_list codehilite def_list extra fenced_code footnotes legacy_attrs legacy_em nl2br"
    " sane_lists smarty tables"
)
_PYMDOWN = (
    "betterem blocks.admonition blocks.caption blocks.definition blocks.details blocks.html blocks.tab bracketspan"
    " caret critic details emoji escapeall extra fancylists highlight inlinehilite keys magiclink mark progressbar"
    " quotes saneheaders smartsymbols striphtml superfences tabbed tasklist tilde"
)
# These neither read files nor run code.
_HARMLESS = frozenset([*_PYTHON_MARKDOWN.split(), *(f"pymdownx.{name}" for name in _PYMDOWN.split())])
# These work on a whole page, or do what glossgen does itself, so no definition misses them.
_NOT_FOR_DEFINITIONS = frozenset(
    "glossgen.mathml md_in_html mdx_math meta pymdownx.arithmatex pymdownx.pathconverter toc wikilinks".split()
)
# The settings of SuperFences and InlineHilite that name functions of the site's own choosing.
_CUSTOM_CODE = ("custom_fences", "custom_inline")


@dataclass(frozen=True)
class MarkdownSetup:
    """A site's Markdown extensions with their settings, and those that its owner trusts beyond the harmless ones."""

    extensions: Sequence[str | Extension] = ()
    configs: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    trusted: Collection[str] = ()

    @property
    def names(self) -> list[str]:
        """The names of the extensions. One given as an instance has no name: a plugin added it for its own pages."""
        return [extension for extension in self.extensions if isinstance(extension, str)]

    def for_definitions(self) -> dict[str, dict[str, Any]]:
        """The extensions that may run, each with its settings."""
        allowed = {}
        for name in self.names:
            settings = dict(self.configs.get(name) or {})
            if self._is_trusted(name):
                allowed[name] = settings
            elif _module(name) in _HARMLESS:
                allowed[name] = _without_custom_code(settings)
        return allowed

    @property
    def reads_files(self) -> bool:
        """Whether a definition's HTML may depend on other files: through a trusted extension, or a folder of icons."""
        emoji = self.configs.get("pymdownx.emoji") or {}
        return bool(self.trusted) or "custom_icons" in (emoji.get("options") or {})

    def left_out(self) -> dict[str, str]:
        """What works in chapters and not in definitions: a description, by the extension to trust."""
        found = {}
        for name in self.names:
            if self._is_trusted(name) or _module(name) in _NOT_FOR_DEFINITIONS:
                continue
            if _module(name) not in _HARMLESS:
                found[name] = f"'{name}'"
            elif custom := _custom_code(self.configs.get(name) or {}):
                found[name] = f"the custom code of '{name}' ({', '.join(custom)})"
        return found

    def _is_trusted(self, name: str) -> bool:
        return _module(name) in map(_module, self.trusted)


def _module(name: str) -> str:
    """The extension's short module name: `markdown.extensions.abbr:AbbrExtension` becomes `abbr`."""
    return name.partition(":")[0].removeprefix("markdown.extensions.")


def _only_wraps(fence: Mapping[str, Any]) -> bool:
    """Whether a custom fence only puts its text in an element.

    SuperFences' own formats, which Mermaid uses, do. Any other may execute it.
    """
    return "format" not in fence or getattr(fence["format"], "__module__", "") == "pymdownx.superfences"


def _custom_code(settings: Mapping[str, Any]) -> list[str]:
    fences = [fence for key in _CUSTOM_CODE for fence in settings.get(key, ())]
    return [str(fence.get("name")) for fence in fences if not _only_wraps(fence)]


def _without_custom_code(settings: dict[str, Any]) -> dict[str, Any]:
    for key in _CUSTOM_CODE:
        if key in settings:
            settings[key] = [fence for fence in settings[key] if _only_wraps(fence)]
    return settings
