"""The packaged templates, kept compiled from one build for the next."""

from jinja2.bccache import Bucket, BytecodeCache

from glossgen.site.cache_folder import cache_file
from glossgen.site.project import Project
from glossgen.text.cache import version_of_the_code
from glossgen.text.result_store import ResultStore


class CompiledTemplates(BytecodeCache):
    """Jinja checks that a template's source is the same. Its own cache would let a damaged file stop a build."""

    def __init__(self, store: ResultStore) -> None:
        self.store = store

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.store.get(_key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.store.put(_key(bucket), bucket.bytecode_to_string())


def _key(bucket: Bucket) -> bytes:
    return version_of_the_code() + bucket.key.encode()


def compiled_templates(project: Project) -> CompiledTemplates | None:
    """The project's compiled templates. They are code, so they are kept only in the user's own cache folder."""
    file = cache_file(project, "templates") if project.options.cache_dir is None else None
    return CompiledTemplates(ResultStore(file)) if file else None
