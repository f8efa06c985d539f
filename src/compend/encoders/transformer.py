"""A sentence transformer in ONNX form, from the model hub or a folder."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from compend.errors import InputError, UnavailableError

MINILM = "Xenova/all-MiniLM-L6-v2"
MOST_TOKENS = 128

_NETWORK = "onnx/model.onnx"
_TOKENIZER = "tokenizer.json"
_LAYOUT = f"give a folder or hub model with {_TOKENIZER} and {_NETWORK}, as {MINILM} has"
_BATCH = 16


class Transformer:
    """The mean of a sentence's token vectors, as in Sentence-BERT (Reimers & Gurevych 2019)."""

    def __init__(self, source: str) -> None:
        try:
            import huggingface_hub  # noqa: F401
            import onnxruntime
            import tokenizers
        except ImportError as error:
            raise UnavailableError.for_extra("minilm", "minilm") from error
        self._source = source
        tokenizer, network = _find(source, _TOKENIZER), _find(source, _NETWORK)
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        # Idle threads that spin take the cores of a batch's other workers.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._tokenizer = tokenizers.Tokenizer.from_file(tokenizer).compile()
            self._session = onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors have no other base
            raise self._unusable() from error
        self._truncation = tokenizers.Truncation(MOST_TOKENS)

    def encode(self, sentences: list[str]) -> np.ndarray:
        # The tokenizer takes only what UTF-8 can hold, which half a surrogate pair is not.
        texts = (text.encode(errors="replace").decode() for text in sentences)
        ids = [
            self._tokenizer.encode(text, padding=None, truncation=self._truncation).ids
            for text in texts
        ]
        # Sentences of like length go together, so that little is padding.
        order = np.argsort([len(row) for row in ids], kind="stable")
        batches = [
            self._pooled([ids[index] for index in order[start : start + _BATCH]])
            for start in range(0, len(order), _BATCH)
        ]
        return np.concatenate(batches)[np.argsort(order)]

    def _pooled(self, rows: list[list[int]]) -> np.ndarray:
        sizes = np.array([[len(row)] for row in rows])
        mask = np.arange(sizes.max()) < sizes
        ids = np.zeros(mask.shape, np.int64)
        ids[mask] = np.concatenate(rows)
        inputs = {
            "input_ids": ids,
            "attention_mask": mask.astype(np.int64),
            "token_type_ids": np.zeros_like(ids),
        }
        try:
            wanted = {node.name: inputs[node.name] for node in self._session.get_inputs()}
            return np.einsum("std,st->sd", self._session.run(None, wanted)[0], mask / sizes)
        except Exception as error:
            raise self._unusable() from error

    def _unusable(self) -> InputError:
        return InputError(f"{self._source}: is damaged or not a sentence transformer; {_LAYOUT}")


@lru_cache(maxsize=2)
def load_transformer(source: str) -> Transformer:
    return Transformer(source)


def _find(source: str, name: str) -> str:
    """The file in the folder `source`, else in the hub's cache, else downloaded to that."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    folder = Path(source).expanduser()
    if folder.is_dir():
        if not (folder / name).is_file():
            raise InputError(f"{source}: has no {name}; {_LAYOUT}")
        return str(folder / name)
    try:
        cached = try_to_load_from_cache(source, name)
        return cached if isinstance(cached, str) else hf_hub_download(source, name)
    except Exception as error:  # the hub lets its HTTP library's errors through
        raise UnavailableError(
            f"{source}: is not a folder, and its {name} could not be fetched from the model hub; "
            "check the name and the network, or use --set minilm.model=FOLDER"
        ) from error
