"""What we need to know of mkdocs-static-i18n, which builds the site once for each language."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from msgspec import Struct

from glossgen.pipeline.mkdocs.generated_file import GeneratedFile


class Languages(Struct, frozen=True):
    """A wrapper for the mkdocs-static-i18n plugin, with the few names that we use."""

    plugin: Any

    @property
    def current(self) -> str:
        """The language being built."""
        return str(self.plugin.current_language)

    @property
    def default(self) -> str:
        """The language at the site's root."""
        return str(self.plugin.default_language)

    @property
    def built(self) -> list[str]:
        """Every language of the site."""
        return list(self.plugin.build_languages)

    def switch_to(self, language: str) -> None:
        """Make the next reading of the site one in this language."""
        self.plugin.current_language = language

    def folder(self, language: str) -> str:
        """Where the language's pages go, such as `es/`."""
        return "" if language == self.default else f"{language}/"

    def place(self, path: str, counterpart: str, config: MkDocsConfig) -> GeneratedFile:
        """A generated page in the current language. The language switcher leads to `counterpart` in the others."""
        file = self._file(path, self.current, config)
        paths = dict.fromkeys(self.built, counterpart) | {self.current: path}
        vars(file).update(
            locale=self.current,
            locale_alternate_of=self.current,
            localization=None,
            alternates={language: self._file(other, language, config) for language, other in paths.items()},
        )
        return file

    def _file(self, path: str, language: str, config: MkDocsConfig) -> GeneratedFile:
        destination = self.folder(language) + File(path, None, config.site_dir, config.use_directory_urls).dest_uri
        if self.plugin.config.docs_structure == "folder":
            path = f"{language}/{path}"
        return GeneratedFile(path, None, config.site_dir, config.use_directory_urls, dest_uri=destination)


def languages_of(config: MkDocsConfig) -> Languages | None:
    """The site's languages, or None if it does not use mkdocs-static-i18n."""
    plugin = config.plugins.get("i18n")
    return Languages(plugin) if getattr(plugin, "current_language", None) else None


def foreign_language(file: File, config: MkDocsConfig) -> str:
    """The language of a page that stands in for its missing translation; else empty."""
    languages = languages_of(config)
    written_in = getattr(file, "locale", None)
    return str(written_in) if languages and written_in and written_in != languages.current else ""
