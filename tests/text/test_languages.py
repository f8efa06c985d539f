import gzip
import json
import subprocess
import sys

import pytest
import Stemmer

from compend.errors import UsageError
from compend.text.languages import (
    LANGUAGES,
    check_language,
    detect_language,
    stem_words,
    stop_words,
)
from compend.text.words import tokenize


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Der Frost hat die Ernte zerstört."),
        ("de", "DER FROST HAT DIE ERNTE IM TAL VERNICHTET."),
        ("fr", "Le gel a détruit la récolte."),
        ("es", "La helada ha destruido la cosecha."),
        ("nl", "Het is de vraag of de oogst in mei of in juni is."),
        ("ru", "Мороз погубил урожай."),
        ("zh", "我们用 the Frost Model and the Rain Model 来预测今年苹果的产量。"),
        ("ja", "霜でりんごが枯れた。"),
        ("ko", "서리가 사과를 망쳤다."),
        ("th", "น้ำค้างแข็งทำลายผลผลิต"),
        ("uk", "Мороз знищив третину врожаю яблук, і ціни вже зростають."),
    ],
)
def test_detection(language, text):
    assert detect_language([text]) == language


@pytest.mark.parametrize(
    "texts",
    [
        [],
        [""],
        ["12 34 ..."],
        ["Cox"],
        ["Pasta al dente"],
        ["Łódź orchard reopened"],
        ["XK-22 " * 90],
    ],
)
def test_too_little_to_go_on_is_english(texts):
    assert detect_language(texts) == "en"


def test_the_bulk_of_the_text_decides_and_not_its_start():
    german = "Der Frost hat die Ernte im ganzen Tal zerstört. " * 2000
    english = "This is the report that the growers asked for. " * 100
    assert detect_language([english + german]) == detect_language([english, german]) == "de"


def test_plain_english_does_not_load_the_model():
    code = (
        "import sys; from compend.text.languages import detect_language as detect;"
        "print(detect(['The frost ruined the crop.']), detect(['Crisp apples, fair price']),"
        "'py3langid' in sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert output.split() == ["en", "en", "False"]


@pytest.mark.parametrize("language", ["ar", "cs", "el", "en", "fr", "he", "hi"])
def test_every_multiling_document_is_detected(shared, language):
    with gzip.open(shared / f"data/test/multiling-{language}.jsonl.gz") as lines:
        texts = [document["text"] for line in lines for document in json.loads(line)["documents"]]
    assert {detect_language([text]) for text in texts} == {language}


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ("EN", "en"),
        ("pt-BR", "pt"),
        ("de_AT.UTF-8", "de"),
        (" German", "de"),
        ("nb", "no"),
        ("uk", "uk"),
    ],
)
def test_check_language(given, code):
    assert check_language(given) == code


@pytest.mark.parametrize("given", ["", "xx", "Klingon", "../en"])
def test_an_unknown_language_lists_the_known(given):
    with pytest.raises(UsageError, match=r"choose from ar, ca, .* zh"):
        check_language(given)


def test_every_language_of_snowball_is_known():
    assert set(Stemmer.algorithms()) - set(LANGUAGES.values()) == {"porter", "dutch_porter"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_stop_words_are_lower_case_tokens(language):
    words = stop_words(language)
    assert len(words) > 30
    assert [word for word in words if tokenize(word.lower()) != [word]] == []


@pytest.mark.parametrize(
    ("language", "forms", "other"),
    [
        ("en", "plant plants planted planting", "plan"),
        ("de", "baum bäume bäumen", "bau"),
        ("cs", "strom stromy stromů", "strop"),
        ("he", "ילד הילדים לילד וילדים", "ילקוט"),
        ("he", "ממשלה הממשלות", "מלחמה"),
        ("ko", "학교 학교는 학교에서 학교들이", "학생"),
        ("ko", "발표 발표했다 발표한", "발전"),
    ],
)
def test_forms_of_a_word_share_a_stem(language, forms, other):
    *stems, other_stem = stem_words([*forms.split(), other], language)
    assert len(set(stems)) == 1 and other_stem != stems[0]


def test_another_language_has_no_stems_or_stop_words():
    assert stem_words(("яблука", "і"), "uk") == ["яблука", "і"]
    assert stop_words("uk") == frozenset()
