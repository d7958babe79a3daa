"""A small sentence-embedding model, run by ONNX Runtime. Import this only if the extra `embeddings` is installed."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache
from tokenizers import Tokenizer

from glossgen.findings import GlossgenError

_WEIGHTS = "onnx/model.onnx"
_TOKENIZER = "tokenizer.json"
_MOST_TOKENS = 256
_SECONDS_FOR_AN_ANSWER = 10


class SentenceModel:
    """A sentence-embedding model that says how alike two texts are in meaning. It embeds each text once."""

    def __init__(self, name: str) -> None:
        """Load the model. `name` is a folder, or else a repository of the Hugging Face hub."""
        fetch = _from_a_folder if Path(name).is_dir() else _from_the_hub
        try:
            tokenizer = Tokenizer.from_file(fetch(name, _TOKENIZER))
            self._session = onnxruntime.InferenceSession(fetch(name, _WEIGHTS), providers=["CPUExecutionProvider"])
        except Exception as error:  # these libraries raise the bare class, and classes with no other common base
            reason = str(error).strip().partition("\n")[0]
            advice = "So there is no advice on everyday words. --model takes a folder too."
            raise GlossgenError(f"Cannot load the model '{name}': {reason} {advice}") from None
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._inputs = {each.name for each in self._session.get_inputs()}
        self._vectors: dict[str, np.ndarray] = {}

    def likeness(self, one: str, other: str) -> float:
        """The cosine similarity of two texts: about 0 if they are unrelated, and 1 if they are the same."""
        return float(self._vector(one) @ self._vector(other))

    def _vector(self, text: str) -> np.ndarray:
        if text not in self._vectors:
            ids = np.array([self._tokenizer.encode(text).ids[:_MOST_TOKENS]], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            by_token = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]
            mean = by_token.mean(axis=0)
            self._vectors[text] = mean / np.linalg.norm(mean)
        return self._vectors[text]


load_model = lru_cache(maxsize=1)(SentenceModel)  # `suggest --apply` asks again in each round


def _from_the_hub(name: str, path: str) -> str:
    """A model's file, from the hub's cache if it is there, and else downloaded."""
    cached = try_to_load_from_cache(name, path)
    if isinstance(cached, str):
        return cached
    # A download tries again and again for minutes. This asks once, and fails soon.
    get_hf_file_metadata(hf_hub_url(name, path), timeout=_SECONDS_FOR_AN_ANSWER)
    return str(hf_hub_download(name, path))


def _from_a_folder(folder: str, path: str) -> str:
    """Find a model's file in a folder: at its path on the hub, or directly in the folder, as exporters put it."""
    for file in (Path(folder, path), Path(folder, Path(path).name)):
        if file.is_file():
            return str(file)
    raise GlossgenError(f"the folder has no {Path(path).name}.")
