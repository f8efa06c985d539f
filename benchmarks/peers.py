"""Other summarizers, run as their own manuals run them: with stems and without stop words.

sumy needs NLTK's Punkt models: `python -m nltk.downloader punkt_tab`. Where only the older pickled
models are to be had, as in conda-forge's nltk_data, this converts them for the running Python:

    python benchmarks/peers.py PREFIX/lib/nltk_data/tokenizers/punkt/PY3
"""

import argparse
import pickle
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

SUMY = {
    "sumy LexRank": ("lex_rank", "LexRankSummarizer"),
    "sumy TextRank": ("text_rank", "TextRankSummarizer"),
    "sumy LSA": ("lsa", "LsaSummarizer"),
}
PEERS = (*SUMY, "summa")
SUMY_LANGUAGES = {
    "ar": "arabic",
    "cs": "czech",
    "el": "greek",
    "en": "english",
    "fr": "french",
    "he": "hebrew",
}


def summarize(peer: str, texts: Sequence[str], words: int, language: str = "en") -> str:
    """sumy has no budget in words: this gives its best sentences, best first, until they pass it.

    ROUGE then cuts the last one, as in DUC's protocol.
    """
    text = "\n\n".join(texts)
    if peer == "summa":
        from summa import summarizer

        return summarizer.summarize(text, words=words)
    from sumy.parsers.plaintext import PlaintextParser

    tokenizer, method = _sumy(peer, SUMY_LANGUAGES[language])
    summary: list[str] = []

    def take(ranked: Sequence) -> list:
        for info in ranked:
            if len(summary) >= words:
                break
            summary.extend(str(info.sentence).split())
        return []

    method(PlaintextParser.from_string(text, tokenizer).document, take)
    return " ".join(summary)


@cache
def _sumy(peer: str, language: str) -> tuple:
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.utils import get_stop_words

    module, name = SUMY[peer]
    method = getattr(import_module(f"sumy.summarizers.{module}"), name)(Stemmer(language))
    method.stop_words = get_stop_words(language)
    return Tokenizer(language), method


def convert_punkt(pickles: Path) -> None:
    from nltk.tokenize.punkt import save_punkt_params

    for language in ("czech", "english", "french", "greek"):
        folder = Path(sys.prefix, "nltk_data/tokenizers/punkt_tab", language)
        folder.mkdir(parents=True, exist_ok=True)
        model = pickle.loads((pickles / f"{language}.pickle").read_bytes())
        save_punkt_params(model._params, str(folder))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Convert NLTK's pickled Punkt models.")
    parser.add_argument("pickles", type=Path)
    convert_punkt(parser.parse_args().pickles)
