"""What we need to know of mkdocs-static-i18n, which builds the site once for each language."""

from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from glossgen.pipeline.mkdocs.generated_file import GeneratedFile


def i18n_plugin(config: MkDocsConfig) -> Any:
    """The plugin, or None if the site does not use it."""
    plugin = config.plugins.get("i18n")
    return plugin if getattr(plugin, "current_language", None) else None


def language_folder(i18n: Any, language: str) -> str:
    """Where the language's pages go, such as `es/`."""
    return "" if language == i18n.default_language else f"{language}/"


def new_file(path: str, counterpart: str, config: MkDocsConfig) -> GeneratedFile:
    """A generated page in the current language. The language switcher leads to `counterpart` in any others."""
    i18n = i18n_plugin(config)
    if i18n is None:
        return GeneratedFile(path, None, config.site_dir, config.use_directory_urls)

    def file_in(language: str, path: str) -> GeneratedFile:
        destination = language_folder(i18n, language) + File(path, None, "", config.use_directory_urls).dest_uri
        if i18n.config.docs_structure == "folder":
            path = f"{language}/{path}"
        return GeneratedFile(path, None, config.site_dir, config.use_directory_urls, dest_uri=destination)

    current = i18n.current_language
    file = file_in(current, path)
    paths = dict.fromkeys(i18n.build_languages, counterpart) | {current: path}
    alternates = {language: file_in(language, other) for language, other in paths.items()}
    vars(file).update(locale=current, locale_alternate_of=current, localization=None, alternates=alternates)
    return file


def foreign_language(file: File, config: MkDocsConfig) -> str:
    """The language of a page that stands in for its missing translation; else empty."""
    i18n = i18n_plugin(config)
    written_in = getattr(file, "locale", None)
    return str(written_in) if i18n and written_in and written_in != i18n.current_language else ""
