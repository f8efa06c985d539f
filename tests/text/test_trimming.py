import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compend.text.trimming import apply_cuts, short_forms


def forms(text):
    return [apply_cuts(text, cuts) for cuts in short_forms(text)]


# What stands between ⟦ and ⟧ is missing from the shortest form.
TRIMMED = [
    "⟦PENRITH, England (AP) _ ⟧Frost has ruined the apple crop.",
    "⟦OSLO, May 3 (Reuters) - ⟧Frost has ruined the apple crop.",
    "⟦OSLO, May 3 (wire) -- ⟧Frost has ruined the apple crop.",
    "⟦Leeds (CNN) ⟧Frost has ruined the apple crop.",
    "⟦However, ⟧the pears came through the night.",
    "⟦But ⟧the pears came through.",
    "The pears⟦, however,⟧ came through the night.",
    "⟦In this paper, ⟧we model frost in orchards.",
    "The orchard covers 40 hectares⟦ (99 acres)⟧ of the valley.",
    "Smoke protects the blossom⟦ [3, 7]⟧ and costs little⟦ (Lund et al., 2004)⟧.",
    "Ana Ruiz⟦, 54,⟧ planted the first trees.",
    "Ana Ruiz⟦, 54, who runs the orchard,⟧ planted the first trees.",
    "Sen. Ola Lee⟦, D-Ore.,⟧ visited the orchard.",
    "The growers met⟦ on Tuesday night⟧ in the village hall.",
    "⟦On Tuesday, ⟧the growers met in the village hall.",
    "The barn caught fire⟦ at 3:15 a.m. Friday⟧ while the family slept.",
    "Two pickers were injured in a fall⟦, police said Tuesday⟧.",
    "⟦Local officials said Friday that ⟧forty homes were evacuated.",
    "A storm destroyed the packing shed⟦, according to the fire department⟧.",
    "Ruiz said⟦ in a written statement that⟧ the harvest was over.",
    "⟦Speaking at the county fair, ⟧Ana Ruiz said the prices were unfair.",
    "The old press⟦, which was built in 1890,⟧ still works.",
    "The old press⟦, a gift from a mill in Alston, Cumbria,⟧ still works.",
    "The old press⟦ -- a gift from the mill --⟧ still works.",
    "The growers have sold the old press⟦, which was built in 1890⟧.",
    "Hail fell on the valley for an hour⟦, stripping the trees of their fruit⟧.",
    "The growers lost most of their fruit⟦, including pears, plums and cherries⟧.",
    "Prices will rise next year by a third⟦, which is a record⟧, Ruiz said.",
    "The growers called off the autumn fair⟦ after hail flattened the tents⟧.",
    '"We lost it all," said Ana Ruiz⟦, a grower from Penrith⟧.',
    "The growers⟦ also⟧ lit fires ⟦in order ⟧to save the blossom.",
    "⟦After three bad harvests in a row, ⟧the Hale family sold the farm.",
    "The hail broke every pane of the glasshouse⟦ and flattened the young trees⟧.",
    "Ana: ⟦Okay , so um ⟧we need ⟦the the ⟧the new crates⟦ , uh ,⟧ by May .",
    "⟦Um, ⟧we need⟦, you know,⟧ forty new crates.",
    "Ben: ⟦{vocalsound} ⟧I think the ⟦pr - ⟧press is fine⟦ {vocalsound}⟧ .",
]


@pytest.mark.parametrize("marked", TRIMMED)
def test_the_shortest_form(marked):
    expected = re.sub("⟦.*?⟧", "", marked)
    assert forms(re.sub("[⟦⟧]", "", marked))[0] == expected[0].upper() + expected[1:]


@pytest.mark.parametrize(
    "text",
    [
        # The speaker of an opinion, forecast, accusation, denial or quotation.
        "The new rules are unfair, officials said.",
        "Apple prices will rise by a third, the ministry said.",
        "The foreman stole the wages and left the country, police said.",
        "Police said the driver hit a cyclist near the orchard.",
        "Nobody was injured in the fire, a company spokesman said.",
        "The fire was started deliberately, police said.",
        "Soldiers killed two pickers, a rebel spokesman said.",
        "Two pickers were killed by a guard, police said.",
        '"Two barns were destroyed," police said.',
        "The foreman met the smugglers at the packing shed, police said.",
        "The harvest ended early, she said.",
        "Police said they arrested two pickers.",
        # Negations, conditions and hedges.
        "The spray (which is not approved) killed the moths.",
        "The growers will replant (if the bank agrees) in the spring.",
        "The fire, apparently started by lightning, destroyed the barn.",
        "The foreman, who denies the charge, was arrested.",
        "The growers will replant the whole field, assuming the bank agrees.",
        "The growers will replant the whole field, unless the bank objects.",
        "The crop -- or so the growers say -- is lost.",
        "The yield (according to the growers) fell by half.",
        "The pears are not really ripe.",
        "But for the heaters, the crop would have died.",
        # Times that are part of the claim.
        "The market did not open on Monday.",
        "The market is closed on Sunday.",
        "The market will reopen on Monday.",
        "The pickers have waited since Monday.",
        "The fair was moved from Monday to Friday.",
        "The fair opened on Monday, May 3.",
        "Ruiz told the Sunday Times about the frost.",
        "Hail ruined the Monday market in Penrith.",
        "The cherry harvest began Monday.",
        "The barn collapsed two days after the storm had passed.",
        "The growers did not reopen the shop after the storm had passed.",
        # Commas and brackets that set off no aside.
        "The growers who lit fires saved their crop.",
        "Ruiz, Hale, and Lund have sold their farms.",
        "The shop sells a cider, a perry, a jam and a chutney.",
        "In Penrith, the growers, tired and cold, went home.",
        "After the frost came to the valley of Eden, a grower sells up.",
        "Ana Ruiz, who pruned, sprayed and picked, has retired.",
        "The Fruit Growers Union (FGU) wants help.",
        "We (1) prune and (2) spray the trees.",
        "The method in [4] protects the blossom.",
        "Yet another frost hit the valley.",
        "So far the pears have survived.",
        "The growers in the lower valley picked and packed the fruit by hand.",
        "After the harvest, she sold the farm.",
        "The foreman denied leaving the packing shed after the alarm had sounded.",
        "The two pickers were walking home through the wood when a tree fell on them.",
        "The hail broke the old glass, stripped the young trees and flattened the tents.",
        "Kent is the second-largest grower of pears after the valley of Eden.",
        "The growers sued the Acme Corp. in May.",
        "The judges named the winners -- all from Kent -- ending a long wait.",
        "According to a survey, most growers began pruning in March.",
        "The tube is 5 mm wide at the top.",
        # Quotations stay word for word.
        'Ruiz wrote: "But the press, which is old, broke on Monday (again)."',
        "But the press, which is old, broke on Monday,'' Ruiz wrote.",
        # What a speaker broke off or took back.
        "Ana: It is not {disfmarker} it is ripe .",
        "Ana: We could move the heaters to {disfmarker}",
    ],
)
def test_what_must_stay(text):
    assert forms(text) == []


def test_forms_go_from_most_trimmed_to_least():
    text = (
        "PENRITH (AP) _ The county fair, which dates from 1850, opened Monday in heavy rain, "
        "drawing a small crowd."
    )
    assert forms(text) == [
        "The county fair opened in heavy rain.",
        "The county fair opened in heavy rain, drawing a small crowd.",
        "The county fair, which dates from 1850, opened in heavy rain, drawing a small crowd.",
    ]


@pytest.mark.parametrize(
    ("text", "cuts", "expected"),
    [
        ("But eBay sells trees.", [(0, 4)], "eBay sells trees."),
        ("um the trees died", [(0, 3)], "the trees died"),
        ("But the old trees died.", [(0, 4), (8, 11)], "The trees died."),
        ("The trees died.", [], "The trees died."),
    ],
)
def test_apply_cuts(text, cuts, expected):
    assert apply_cuts(text, cuts) == expected


FRAGMENTS = sorted({part for marked in TRIMMED for part in re.split("[⟦⟧]", marked)})


@settings(max_examples=800)
@given(st.lists(st.sampled_from([*FRAGMENTS, *' ,."(—', "all of the "]) | st.text(max_size=3)))
def test_cuts_are_sorted_and_disjoint_and_reproduce_the_text(parts):
    text = " ".join("".join(parts).split())
    found = short_forms(text)
    assert len(set(found)) == len(found) <= 4
    for cuts in found:
        edges = [edge for cut in cuts for edge in cut]
        assert edges == sorted(set(edges)) and edges[0] >= 0 and edges[-1] <= len(text)
        kept = "".join(c for i, c in enumerate(text) if not any(a <= i < b for a, b in cuts))
        kept, trimmed = " ".join(kept.split()), apply_cuts(text, cuts)
        assert trimmed[1:] == kept[1:] and trimmed[0] in (kept[0], kept[0].upper())
