import subprocess
import sys

from compend.text.tagging import lemmatize, tag_words
from compend.text.words import tokenize


def test_tags_are_those_of_textblobs_own_tagger(examples):
    from textblob.en.taggers import PatternTagger

    words = {word for path in examples.glob("*.txt") for word in tokenize(path.read_text("utf-8"))}
    invented = "Zorp 90417 zorpify zorped zorpish zorpous zorpis zorpess zorps zorply zorping zorp"
    words = sorted(words) + invented.split()
    assert tag_words(words) == [PatternTagger().tag(word, tokenize=False)[0][1] for word in words]


def test_only_inflected_words_change():
    words = ["Geese", "goes", "bought", "meeting", "Paris", "news"]
    assert lemmatize(words) == ["goose", "go", "buy", "meeting", "paris", "news"]


def test_tagging_does_not_wait_for_nltk():
    code = "import sys, compend.text.tagging as t; t.tag_words(['a']); print('nltk' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
