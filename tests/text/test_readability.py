import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compend.text.readability import Fault, faults

ENGLISH = {
    Fault(0): [
        "A late frost ruined a third of the apple crop.",
        "A LATE FROST RUINED A THIRD OF THE APPLE CROP.",
        "the cider was too sweet but i liked the perry .",
        "It is likely that prices will rise.",
        "It takes ten years to grow a pear tree.",
        "This paper models frost in orchards.",
        "Those who lit fires saved their crop.",
        "Both pears and plums survived the frost.",
        "As a result of the frost, prices rose.",
        "IT systems at the packing plant failed.",
        '"We lost it all," Ana Ruiz said.',
        "When Ana Ruiz came back, she said that the whole lower field was lost.",
        "Growers want a cut in the tax on cider.",
        "Ana Ruiz: Um , we should move the heaters to the lower field .",
        'The hail was 2" wide and broke the glass.',
        "Growers must a) prune and b) spray the trees.",
        "The ministry will ask growers to sign up for the scheme.",
        "The bakery sells cookies with dried apple.",
        "Police said the road was closed.",
    ],
    Fault.DANGLING: [
        "He planted the first trees in 1990.",
        "HE PLANTED THE FIRST TREES IN 1990.",
        "It was sold to a cider maker.",
        "These trees flower two weeks later.",
        "However, the pears survived the frost.",
        "In addition, the pears survived the frost.",
        "Most of them survived the frost.",
        "In 1990, she planted the first trees.",
        '"They never came to help," Ana Ruiz said.',
        '"The frost took everything," he said.',
        "Prices will rise by a third, she added.",
        "Ben: So we have to replant .",
        "Ben: That is what the growers want .",
    ],
    Fault.FRAGMENT: [
        "Frost report",
        "Growers Count The Cost Of A Cold Night",
        "By Ana Ruiz, Staff Writer",
        "Ana Ruiz, left, inspects a tree in Penrith.",
        "Figure 2: Yield falls with each night of frost.",
        "Cox 120 340 18.5 22%",
        "which the growers had planted in May.",
        "The growers asked for three things:",
        "The growers said that the frost had...",
        "A bad year for the valley.",
        "Ben: Yeah , okay .",
        "Ben: We could move the {disfmarker} I like the pears .",
        "Ben: We could could move the heaters .",
        "Ben: We could move the heaters to the lower field",
        "Because the frost came early this year.",
    ],
    Fault.UNCLOSED: [
        "The old trees are pruned before the end of winter",
        "okay so we walked through the lower field",
    ],
    Fault.QUESTION: ["Will the pears survive the frost?"],
    Fault.UNBALANCED: [
        'Ana Ruiz said: "We lost the whole crop.',
        "We lost the whole crop,'' Ana Ruiz said.",
        "The crop (mostly apples was lost.",
    ],
    Fault.BOILERPLATE: [
        "Subscribe to get the latest farming stories every morning.",
        "We use cookies to remember what you have read.",
        "Copyright 2020 Valley News, all rights reserved.",
        "You can follow us on Twitter for updates.",
        "Ana Ruiz can be reached at ana@example.org.",
    ],
    Fault.QUOTED: ['"We lost the whole crop."', "``We lost the whole crop.''"],
    Fault.DATELINE: ["PENRITH, England (AP) _ A late frost ruined the apple crop."],
    Fault.BACKWARD: [
        "The frost also killed the plums.",
        "Another frost is expected in May.",
        "The incident closed the road for a day.",
        "Ruiz said the crop was lost.",
        "Mr. Hale planted the first trees.",
    ],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, fault) for fault, texts in ENGLISH.items() for text in texts]
)
def test_english(text, expected):
    assert faults(text, "en") == expected


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("So viele Äpfel gab es noch nie.", "de", Fault(0)),
        ("»Alles ist hin«, sagte die Bäuerin.", "de", Fault(0)),
        ("„Alles ist hin“, sagte die Bäuerin.", "de", Fault(0)),
        ("„Die ganze Ernte ist hin.“", "de", Fault.QUOTED),
        ("Frost im Tal", "de", Fault.FRAGMENT),
        ("Elle a dit : « Tout est perdu.", "fr", Fault.UNBALANCED),
        ("Τι έγινε με τα μήλα;", "el", Fault.QUESTION),
        ("一场霜冻毁掉了三分之一的苹果。", "zh", Fault(0)),
        ("今年的苹果还会涨价吗？", "zh", Fault.QUESTION),
        ("果园新闻", "zh", Fault.FRAGMENT),
        ("הכפור הרס שליש מיבול התפוחים.", "he", Fault(0)),
        ('הכפור הרס את היבול של ארה"ב.', "he", Fault(0)),
        ("पाले से सेब की फसल नष्ट हो गई।", "hi", Fault(0)),
    ],
)
def test_other_languages_get_only_the_rules_without_words(text, language, expected):
    assert faults(text, language) == expected


@settings(max_examples=400)
@given(st.text("ab IT\"'`“,.:?()1果") | st.text(), st.sampled_from(["en", "zh"]))
def test_any_text_is_judged_and_one_without_words_is_a_fragment(text, language):
    found = faults(" ".join(text.split()), language)
    assert any(map(str.isalnum, text)) or Fault.FRAGMENT in found
