"""What we need to know of mkdocs-static-i18n, which builds the site once for each language."""

from dataclasses import dataclass
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File


@dataclass(frozen=True)
class Languages:
    plugin: Any

    @property
    def current(self) -> str:
        return str(self.plugin.current_language)

    @property
    def default(self) -> str:
        return str(self.plugin.default_language)

    @property
    def built(self) -> list[str]:
        return list(self.plugin.build_languages)

    def folder(self, language: str) -> str:
        return "" if language == self.default else f"{language}/"

    def place(self, path: str, config: MkDocsConfig) -> File:
        """A generated page in the current language, which the language switcher can find in the others."""

        def located(language: str) -> File:
            plain = File(path, None, config.site_dir, config.use_directory_urls)
            source = f"{language}/{path}" if self.plugin.config.docs_structure == "folder" else path
            destination = self.folder(language) + plain.dest_uri
            return File(source, None, config.site_dir, config.use_directory_urls, dest_uri=destination)

        file = located(self.current)
        alternates = {language: located(language) for language in self.built}
        vars(file).update(
            locale=self.current, locale_alternate_of=self.current, localization=None, alternates=alternates
        )
        return file


def languages_of(config: MkDocsConfig) -> Languages | None:
    plugin = config.plugins.get("i18n")
    return Languages(plugin) if getattr(plugin, "current_language", None) else None
