import pytest
from hypothesis import given
from hypothesis import strategies as st

from compend.errors import InputError, UsageError
from compend.readers.decoding import blank_controls, clean, decode, printable_name

TEXTS = {
    "cp1252": "El niño miró la luna y preguntó: «¿Cuánto cuesta el telescopio?» Valía 90 €.",
    "cp1250": "Včera večer jsme z hvězdárny pozorovali měsíce Jupiteru a několik hvězdokup.",
    "cp1251": "Вчера вечером мы наблюдали спутники Юпитера в старый телескоп.",
    "cp1253": "Χθες το βράδυ παρατηρήσαμε τους δορυφόρους του Δία με το παλιό τηλεσκόπιο.",
    "cp1254": "Dün akşam eski teleskopla Jüpiter'in uydularını ve yıldızları gözlemledik.",
    "cp1255": "אתמול בערב צפינו בירחים של צדק בטלסקופ הישן של מצפה הכוכבים.",
    "cp1256": "شاهدنا مساء أمس أقمار المشتري من خلال التلسكوب القديم في المرصد.",
    "cp932": "昨夜、古い望遠鏡で木星の衛星を観測しました。",
    "cp936": "昨天晚上我们用旧望远镜观测了木星的卫星。",
    "cp949": "어젯밤 우리는 오래된 망원경으로 목성의 위성을 관측했다.",
}


@pytest.mark.parametrize(("encoding", "text"), TEXTS.items())
def test_one_sentence_in_its_code_page_and_in_unicode(encoding, text):
    for each in (encoding, "utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert decode("a", text.encode(each)) == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        "BMW’s café is shut until the spring.",
        "OTTO paid £40 for it.",
        "Stars shine. " * 20_000 + "It’s so.",
    ],
    ids=["like a bitmap", "like a font", "late accent"],
)
def test_text_that_misleads_a_detector(text, encoding):
    assert decode("a", text.encode(encoding)) == text


def test_a_named_encoding_is_obeyed_or_refused():
    assert decode("a", b"caf\x8e", "mac-roman") == "café"
    with pytest.raises(InputError, match="a: is not utf-8 text"):
        decode("a", b"caf\x8e", "utf-8")
    with pytest.raises(UsageError, match="unknown encoding"):
        decode("a", b"cafe", "zip")


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("a\r\nb\rc\r\r\nd\fe\u2029f", "a\nb\nc\nd\ne\n\nf"),
        ("\x1b[1;31mred\x1b[0m sky\x07", "red sky"),
        ("\x1b]0;title\x07Mars \x1b]8;;x\x1b\\rose\x9b2J", "Mars rose"),
        ("Mars\x92s tele\xadscope", "Mars’s telescope"),
    ],
)
def test_text_as_read(read, raw, expected):
    assert read("a.txt", raw)[0].text == expected


@given(st.text(st.sampled_from("\x1b[]0;m\x07\x9b\x9d\0\r\nab\\\ud800")))
def test_no_terminal_command_survives(text):
    assert clean(text).replace("\n", "").isprintable()
    assert len(blank_controls(text)) == len(text)
    assert "".join(blank_controls(text).split()).isprintable()


def test_any_file_name_is_printable():
    assert printable_name("caf\udcc3\udca9 \udce9\n\x1b.txt") == "café \\xe9\\x0a\\x1b.txt"
