"""The advice on everyday words, which needs a model: loading it, and doing without."""

from collections.abc import Iterator
from functools import cached_property
from importlib.util import find_spec

from glossgen.authoring.advice.everyday import EverydayWords, Likeness
from glossgen.authoring.advice.suggestion import Suggestion
from glossgen.cli.terminal import echo_line
from glossgen.findings import GlossgenError
from glossgen.teaching.corpus import Corpus
from glossgen.text.progress import tracked

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_LIBRARIES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")
_WITHOUT_THE_EXTRA = (
    "With the extra 'embeddings' (pip install \"path/to/glossgen[embeddings]\"), suggest also finds the phrases and"
    " pages in which a name means something else."
)
_NOT_ENGLISH = "The default model reads only English. For advice on everyday words, name a multilingual --model."


class EverydayWordAdviser:
    """Gives the advice on everyday words, loading the model when it is needed.

    A model that the user named must load. Without the default one, the other advice goes on.
    """

    def __init__(self, model: str | None) -> None:
        self._model = model
        self._said: set[str] = set()

    def suggestions(self, corpus: Corpus) -> Iterator[Suggestion]:
        """The suggestions on everyday words. No model is fetched for a site that has no doubtful word."""
        if not all(map(find_spec, _LIBRARIES)):
            self._do_without(_WITHOUT_THE_EXTRA)
            return
        words = EverydayWords(corpus)
        if words.terms and corpus.language != "en" and not self._model:
            self._do_without(_NOT_ENGLISH)
        elif words.terms and (likeness := self._likeness):
            for term in tracked(words.terms, "Comparing uses"):
                yield from words.suggestions(term, likeness)

    @cached_property
    def _likeness(self) -> Likeness | None:
        from glossgen.authoring.advice.embeddings import SentenceModel

        try:
            return SentenceModel(self._model or DEFAULT_MODEL).likeness
        except GlossgenError as error:
            self._do_without(f"{error} So there is no advice on everyday words. --model takes a folder too.")
            return None

    def _do_without(self, message: str) -> None:
        if self._model:
            raise GlossgenError(message)
        if message not in self._said:
            self._said.add(message)
            echo_line(message, err=True)
