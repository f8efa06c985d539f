"""Make the shipped word-vector table from spaCy's en_core_web_lg package, without spaCy.

micromamba create -y -p lg -c conda-forge --no-deps spacy-model-en_core_web_lg=3.8.0
pip install msgpack
python scripts/make_word_vectors.py lg
"""

import argparse
import json
from pathlib import Path

import msgpack
import numpy as np

from compend.encoders.word_vectors import PART, WordVectors
from compend.models.store import WEIGHTS, save_model
from compend.text.words import tokenize

WORDS = 100_000


def spacy_key(word: str) -> int:
    """MurmurHash64A with seed 1, by which spaCy files a string."""
    data, factor, mask = word.encode(), 0xC6A4A7935BD1E995, 2**64 - 1
    state = 1 ^ (len(data) * factor & mask)
    whole = len(data) // 8 * 8
    for start in range(0, whole, 8):
        block = int.from_bytes(data[start : start + 8], "little") * factor & mask
        state = (state ^ ((block ^ block >> 47) * factor & mask)) * factor & mask
    if whole < len(data):
        state = (state ^ int.from_bytes(data[whole:], "little")) * factor & mask
    state = (state ^ state >> 47) * factor & mask
    return state ^ state >> 47


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the shipped word-vector table.")
    parser.add_argument("package", type=Path, help="a folder that holds en_core_web_lg 3.8.0")
    vocabulary = next(parser.parse_args().package.rglob("key2row")).parent
    strings = json.loads((vocabulary / "strings.json").read_text("utf-8"))
    word_of_key = {spacy_key(word): word for word in strings if tokenize(word) == [word]}
    row_of_key = msgpack.unpackb((vocabulary / "key2row").read_bytes(), strict_map_key=False)
    row_of_word: dict[str, int] = {}
    # The keys are listed commonest first; the rows are in no order.
    for key, row in row_of_key.items():
        if key in word_of_key and len(row_of_word) < WORDS:
            row_of_word.setdefault(word_of_key[key].lower(), row)
    matrix = np.load(vocabulary / "vectors", mmap_mode="r")[list(row_of_word.values())]
    card = {
        "data": f"The {WORDS:,} commonest words of spaCy's en_core_web_lg 3.8.0 (Explosion), "
        "lower-cased, at four bits a value",
        "licence": "MIT (the package); it lists its vectors as CC0",
        "command": "python scripts/make_word_vectors.py lg",
        "dimension": matrix.shape[1],
    }
    tensors = WordVectors(list(row_of_word), matrix).tensors()
    save_model(WEIGHTS / f"{PART}.safetensors", PART, tensors, card)


if __name__ == "__main__":
    main()
