import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compend.text.sentences import split_sentences
from compend.text.words import count_words

ORCHARD = [
    "The orchard lost a third of its apples to a late frost in April.",
    "Growers in the Eden Valley told Mayor Ruiz that prices would rise.",
    "A new variety from New Zealand flowers two weeks later than the old ones.",
    "The first young trees will be planted near Appleby Castle next spring.",
]
ITEMS = [
    "Prune the old trees before the end of winter",
    "Order forty crates from the mill in Penrith",
    "Pickers start work on the first of September",
]


def split(text, language="en"):
    return [" ".join(text[start:end].split()) for start, end in split_sentences(text, language)]


def check(marked, language="en"):
    """The text splits at each "¦" and nowhere else."""
    expected = [" ".join(piece.split()) for piece in marked.split("¦")]
    assert split(marked.replace("¦", ""), language) == expected


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("gap", [" ", "  ", "\n", "\r\n", "\r", "\n\n", "\t", "\xa0", "\u200f "])
def test_any_gap_and_any_case(gap, case):
    sentences = [case(sentence) for sentence in ORCHARD]
    assert split(gap.join(sentences)) == sentences


@pytest.mark.parametrize("case", [str, str.upper])
def test_no_space_after_the_full_stop(case):
    sentences = [case(sentence) for sentence in ORCHARD]
    assert split("".join(sentences)) == sentences


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n", "\n    "])
def test_wrapping_at_any_width(line_end, case):
    sentences = [case(sentence) for sentence in ORCHARD]
    for width in range(24, 130):
        text = line_end.join(textwrap.wrap(" ".join(sentences), width))
        assert split(text) == sentences, width


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    "marker",
    [
        "- ",
        "* ",
        "+ ",
        "• ",
        "•\t",
        "•",
        "– ",
        "  - ",
        "{}. ",
        "{}) ",
        "({}) ",
        "- [ ] ",
        "o\t",
        "-",
        "{}.",
        "→ ",
        "",
    ],
)
def test_list_items_lose_their_markers(marker, case, line_end):
    items = [case(item) for item in ITEMS]
    lines = [marker.format(number) + item for number, item in enumerate(items, 1)]
    assert split(line_end.join(lines) + line_end) == items
    assert split(line_end.join(["To do:", *lines])) == ["To do:", *items]


def test_a_wrapped_list_item_is_one_sentence():
    text = "- Prune the old trees before the\n  end of winter\n- Order crates from Alston\n  Mill"
    assert split(text) == [ITEMS[0], "Order crates from Alston Mill"]


@pytest.mark.parametrize("markers", ["A. B. C.", "I. II. III.", "2.1 2.2 2.3", "a) b) c)"])
def test_outline_markers(markers):
    lines = map(" ".join, zip(markers.split(), ITEMS, strict=True))
    assert split("\n".join(lines)) == ITEMS


@pytest.mark.parametrize("text", ["A. Ruiz planted it.", "1.5 Million trees died.", "12. "])
def test_a_lone_initial_or_number_is_no_marker(text):
    assert split(text) == [text.strip()]


def test_bullets_along_one_line():
    assert split("• " + " • ".join(ITEMS)) == ITEMS


@pytest.mark.parametrize(
    "heading", ["Frost report\n", "FROST REPORT\n", "# Frost report\n", "Frost report\n=====\n"]
)
@pytest.mark.parametrize("width", [60, 1000])
def test_a_heading_stands_alone(heading, width):
    first, *rest = split(heading + textwrap.fill(" ".join(ORCHARD[1:]), width))
    assert (first.lower(), rest) == ("frost report", ORCHARD[1:])


@pytest.mark.parametrize(
    "marked",
    [
        "Frost came in the night\n\n¦and the buds died.",
        "The growers met with Minister\nRuiz on Friday.",
        "The harvest of the lower field came to no more than\n12. ¦That was too few.",
        "The frost hit the young trees in the lower field\n- the worst in years - and left.",
        "Ana: we should prune now\n¦Ben: not before the frost\n¦Ana: fine",
        "great apples\n¦the box was wet and two of them had gone brown inside\n¦would buy again",
        "Frost ruins a third of the apple crop\n¦The growers want help.",
        "Most is sold in the U.S.\n¦Growers want to change that, and have sought help.",
    ],
)
def test_line_ends(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. Ruiz met Ms. Okoro and Prof. J. R. Hale at St. Mary's. ¦They left at 5 p.m. today.",
        "Some pears, e.g. Conference, keep well. ¦Others (cf. Fig. 3 and pp. 4-5) do not.",
        "Lund et al. (2004) tried tree no. 7. ¦She said no. ¦Nobody asked again.",
        "It is sold in the U.S. ¦The U.K. Parliament has banned it.",
        "Acme Inc. bought Orchard Co. for $3.5 million. ¦It sells jam, juice, etc. ¦Sales rose.",
        "It weighs approx. five tons, i.e. more than a van vs. a cart. ¦Loading is slow.",
        "The mill on Oak Ave. opened on Jan. 5 at 9 a.m. Monday. ¦He fell ill. ¦Work stopped.",
        "DR. RUIZ MET MR. HALE IN THE U.S. ON JAN. 5. ¦THEY SAT IN THE SUN. ¦NOBODY SPOKE.",
        "Rep. Ann Lee, D-N.Y., has a Ph.D. in botany. ¦We chose plan B. ¦It worked.",
        "The mould B. cinerea spreads fast. ¦Trees lack vitamin C. ¦Growers spray them.",
        "The Dept. of Farming paid Smith & Sons Ltd. in full. ¦Roe v. Hale was dropped.",
        "See Sec. 4.2, Eq. (3) and Vol. II for more. ¦It is 6 ft. tall and 3 in. wide.",
        "He works at Acme Inc. ¦Growers trust him. ¦Acme Corp. Chairman Lund does not.",
        "Yahoo! bought the farm. ¦Why? ¦Nobody knows... ¦It was cheap... or so they say.",
        "Do two things. ¦1. Prune the trees. ¦2. Burn the wood.",
        "the box came wet . ¦why ? ¦i do n't know !",
        "Good apples. ¦loved them! ¦will buy again",
    ],
)
def test_abbreviations_and_marks(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "The crop failed in 2019.¦Prices rose by 3.5 percent.¦Why?¦Nobody knows!¦A pity.",
        "Order at www.Orchard.Com or mail Ann.Lee@example.org today.¦We reply fast.",
        "Open the file Report.PDF or notes.txt with Node.js and ASP.NET today.",
        "Please call the function pandas.DataFrame or System.Console.Write now.",
        "We met Mr.Hale in St.Louis last week.¦He was well.",
        'She said "we lost it all."¦The rest agreed.',
        'The frost came early that year.¦"We lost it all," she said.',
        "The crop was small (a third less).¦Prices rose by 40%.¦Buyers left.",
        "The frost killed the blossom.¦40 growers asked for help.",
        "The frost killed the blossom.¦EU officials promised help.",
        "the box was wet.¦the apples were fine",
        "Frost kills blossom.[1][2] ¦Growers light fires.12 ¦Smoke helps.",
    ],
)
def test_marks_without_a_space(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        '"It froze. We lost it all," Ruiz said. ¦"Is that fair?" she asked. ¦Nobody spoke.',
        "``It froze. We lost it all,'' Ruiz said. ¦``We will replant.'' ¦Hale agreed.",
        "“Will it freeze?” Ruiz asked. ¦He said, “Yes.” ¦It did.",
        'The hail was 2" wide. ¦It broke the glass. ¦A 3" stone hit the van.',
        '"The frost came early. ¦We lost the crop. ¦Nobody helped.',
        "The crop (see the table. ¦It failed. ¦Prices rose.",
        "The growers' union met. ¦It's the farmers' turn now. ¦'We wait,' they said.",
    ],
)
def test_quotations(marked):
    check(marked)


@pytest.mark.parametrize(("opener", "closer"), [('"', '"'), ("“", "”"), ("``", "''"), ("(", ")")])
def test_a_long_quotation_is_split(opener, closer):
    expected = [opener + ORCHARD[0], *ORCHARD[1:-1], ORCHARD[-1] + closer]
    assert split(" ".join(expected)) == expected


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("de", "Am 3. Mai fror es. ¦Im 19. Jahrhundert war das z. B. häufig."),
        ("de", "Die Fa. Roth in der Hauptstr. 5 zahlt lt. Abs. 3 inkl. Steuern. ¦Gut so."),
        ("de", "Es war 1999. ¦Bäume starben."),
        ("de", "3. Mai war der Tag. ¦Sie wurde 2. ¦Das freute Dr. Lang bzw. Frau Roth."),
        ("de", "Die Ernte beginnt dieses Jahr am\n3. Oktober im Tal. ¦Sie dauert ca. 4 Wochen."),
        ("de", "„Es fror. Alles ist hin“, sagte sie. ¦»Wir pflanzen neu.« ¦Dann ging sie."),
        ("de", "Der Baum Nr. 5 kostet 3 Mio. Euro, d. h. zu viel. ¦Am 24.12. Abend fror es."),
        ("de", "Es gab Äpfel, Birnen usw. ¦Die Ernte vom 1. bis 5. Mai war gut.¦Bauern jubelten."),
        ("fr", "M. Roux a dit : « Tout est perdu. » ¦Pourquoi ? ¦Mme Blanc, p. ex., l'ignore."),
        ("fr", "« Tout est perdu ! », dit-il. ¦Le Dr. Roux part."),
        ("es", "El Sr. Ruiz vive en EE. UU. desde 1990. ¦¿Por qué? ¦¡Nadie lo sabe!"),
        ("it", "Il dott. Rossi e la sig.ra Bianchi sono qui. ¦La raccolta è finita."),
        ("pt", "O Sr. Silva e a Dra. Costa chegaram. ¦A colheita acabou."),
        ("nl", "Dhr. De Vries kweekt o.a. peren. ¦De oogst is klaar."),
        ("cs", "Mráz přišel 3. května, tj. pozdě. ¦Úroda je např. v Brně malá."),
        ("pl", "W 2019 r. prof. Nowak posadził m.in. grusze. ¦Zbiory były małe."),
        ("fi", "Halla tuli 3. toukokuuta. ¦Sato jäi pieneksi."),
        ("da", "Frosten kom d. 3. maj. ¦Høsten blev lille."),
        ("tr", "Bahçe 2. Dünya Savaşı'nda kuruldu. ¦Hasat bitti."),
        ("ru", "В 1999 г. А. С. Иванов посадил сад. ¦Урожай, т. е. яблоки, погиб."),
        ("el", "Τι έγινε; ¦Ο κ. Νίκος έφυγε. ¦Κανείς δεν ξέρει."),
        ("hi", "बाग में पाला पड़ा। ¦डॉ. राम आए।¦फसल कम है| ¦क्यों?"),
        ("ar", "هل جاء الصقيع؟ ¦نعم، جاء مبكرا. ¦قال د. محمد ذلك."),
        ("he", "הכפור הגיע מוקדם. ¦היבול של ארה\"ב נפגע."),
        ("hy", "Այգին ցրտահարվեց։ ¦Բերքը քիչ է։"),
        ("zh", "果园遭了霜冻。¦损失3.5万元！¦为什么？"),
        ("zh", "他说：“完了。全完了。”¦“再种吧。”¦大家同意了。"),
        ("zh", "果园遭了霜冻.¦苹果少了!¦价格涨了"),
        ("zh", '他说:"完了。"¦大家走了。¦"再种吧。"'),
        ("ja", "霜が降りた。¦「もう駄目だ。」と彼は言った。¦本当か？¦はい．¦終わり"),
        ("ko", "서리가 내렸다. ¦사과가 3.5톤 줄었다.¦왜 그럴까? ¦아무도 모른다."),
        ("uk", "Мороз прийшов рано. ¦Врожай загинув."),
    ],
)  # fmt: skip
def test_other_languages(language, marked):
    check(marked, language)


def test_chinese_wrapped_in_mid_sentence():
    sentences = [
        "今年四月的一场霜冻毁掉了果园三分之一的苹果。",
        "果农们说明年秋天的价格一定会上涨。",
    ] * 2
    text = "\n".join(textwrap.wrap("".join(sentences), 16))
    assert [piece.replace(" ", "") for piece in split(text, "zh")] == sentences


@pytest.mark.parametrize("width", [40, 80, 10_000])
@pytest.mark.parametrize("case", [str, str.upper, str.capitalize])
def test_a_transcript_is_cut_at_discourse_markers(width, case):
    turns = [
        "okay so we walked through the lower field on day 3 and counted the dead buds on the trees",
        "but then it turned out that the pears had come through the night far better than the rest",
        "so we think the best plan for next year is to move the heaters down to the apple rows",
    ] * 4
    pieces = split(textwrap.fill(case(" ".join(turns)), width))
    assert [piece.lower() for piece in pieces] == turns


@pytest.mark.parametrize(
    ("language", "unit"),
    [("en", "apple pear plum "), ("de", "und dann die Ernte "), ("zh", "苹果和梨")],
)
def test_text_without_any_marker_is_still_cut(language, unit):
    assert all(8 <= count_words(piece) <= 36 for piece in split(unit * 300, language))


@pytest.mark.parametrize(
    "run",
    ["." * 5000, " ." * 3000, "!?" * 2000, "…" * 900, "-" * 5000, "[" * 4000, ")" * 4000, "*" * 99],
)
@pytest.mark.parametrize("gap", ["", " "])
def test_runs_of_marks_belong_to_no_sentence(run, gap):
    assert split(f"{ORCHARD[0]}{gap}{run} {ORCHARD[1]}") == ORCHARD[:2]


def test_a_long_list_of_citations_belongs_to_neither_neighbour():
    citations = "[" + " ".join(map(str, range(100, 130))) + "]"
    assert split(f"{ORCHARD[0]}{citations} {ORCHARD[1]}") == [ORCHARD[0], citations, ORCHARD[1]]


MARKER = re.compile(r"\d{1,3}|[a-zA-Z]|[ivxIVX]{2,4}|[一二三四五六七八九十]+")
PIECES = [
    *" \n\r\t.!?…\"'“”«»()[]-•#*:;,。「」|\x0c\x85\u2029\ud800\ufeff",
    *("\n\n", ". ", "``", "''", "1", "12. ", "[3]"),
    *("The", "a", "word ", "Dr", "U.S.", "果", "é", "😀"),
    "and so we go on " * 20,
    "." * 9,
    "x" * 700,
]  # fmt: skip


@settings(max_examples=600)
@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(),
    st.sampled_from(["en", "de", "zh", "el", "hi", "sw"]),
)
def test_spans_are_exact_ordered_and_lose_no_word(text, language):
    position, left_out = 0, []
    for start, end in split_sentences(text, language):
        assert position <= start < end <= len(text)
        assert text[start:end] == text[start:end].strip()
        assert any(map(str.isalnum, text[start:end]))
        left_out.append(text[position:start])
        position = end
    assert position or not any(map(str.isalnum, text))
    # Only the numbers and letters of list markers may be left out.
    for gap in [*left_out, text[position:]]:
        assert all(MARKER.fullmatch(word) for word in re.findall(r"[^\W_]+", gap))
