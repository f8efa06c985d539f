import pytest
from hypothesis import given
from hypothesis import strategies as st

from compend.text.words import count_words, tokenize, word_ends


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Apples", ["Apples"]),
        ("don't re-plant 3.5 snake_case", ["don", "t", "re", "plant", "3", "5", "snake", "case"]),
        ("“café’s”", ["café", "s"]),
        ("cafe\u0301 or\xadchard", ["café", "orchard"]),
        ("सेब की फसल।", ["सेब", "की", "फसल"]),
        ("می\u200cشود", ["می\u200cشود"]),
        ("苹果iPad和りんご。", ["苹", "果", "iPad", "和", "り", "ん", "ご"]),
        ("사과를 먹다", ["사과를", "먹다"]),
        ("… — 😀", []),
    ],
)
def test_tokenize(text, tokens):
    assert tokenize(text) == tokens


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("", []),
        (" don't  go - ", [6, 10, 12]),
        ("苹果 iPad好。", [1, 2, 7, 8, 9]),
        ("사과 둘", [2, 4]),
    ],
)
def test_word_ends(text, ends):
    assert list(word_ends(text)) == ends
    assert count_words(text) == len(ends)


@given(st.text("ab é果り。\n\xa0\u3000") | st.text())
def test_cutting_at_the_nth_end_leaves_n_words(text):
    ends = list(word_ends(text))
    assert [count_words(text[:end]) for end in ends] == list(range(1, count_words(text) + 1))
