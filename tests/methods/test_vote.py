import json

import numpy as np
import pytest

import compend
from compend.budget import Budget
from compend.cli.main import run
from compend.errors import InputError, UsageError
from compend.job import Job, Pick, Selection
from compend.methods.vote import Member, vote
from compend.models.store import save_model
from compend.text.corpus import Corpus
from compend.types import Document

TEXT = (
    "The ferry sank near the harbour on Monday. On Monday the ferry sank near the old harbour. "
    "Divers found the cargo. Insurers refused every claim. Gulls circled."
)


def count(ballots, sentences, **options):
    """The vote of members that choose the given sentences, with the given weights."""

    def member(indices, weight):
        return Member(lambda job: Selection([Pick(i) for i in indices], np.zeros(5)), weight)

    job = Job(Corpus([Document("a", TEXT)], "en"), Budget("sentences", sentences))
    selection = vote(job, {name: member(*own) for name, own in ballots.items()}, **options)
    return [pick.index for pick in selection.picks], selection


def profile(path, weights):
    save_model(path, "domain", {}, {"weights": weights})
    return path


def test_a_sentence_gets_the_weights_of_those_that_chose_it():
    ballots = {"a": ([0, 2], 1), "b": ([2, 3], 3), "c": ([4], 6)}
    picks, selection = count(ballots, 2, fusion="none")
    assert picks == [4, 2]
    assert selection.scores == pytest.approx([0.1, 0, 0.4, 0.3, 0.6], abs=1e-5)
    assert selection.votes == {4: {"c": 0.6}, 2: {"a": 0.1, "b": 0.3}}


def test_ties_go_to_the_better_ranked():
    assert count({"a": ([4, 3, 2], 1), "b": ([4, 3, 2], 1)}, 3, fusion="none")[0] == [4, 3, 2]


def test_the_graph_takes_one_of_two_that_say_the_same():
    ballots = {"a": ([0, 1], 1), "b": ([0, 1], 1), "c": ([2, 3], 1)}
    assert count(ballots, 2, fusion="none")[0] == [0, 1]
    assert count(ballots, 2)[0] == [0, 2]


def test_the_graph_pools_votes_that_two_wordings_split():
    ballots = {"a": ([0], 4), "b": ([1], 4), "c": ([3], 5)}
    assert count(ballots, 1, fusion="none")[0] == [3]
    assert count(ballots, 1)[0] in ([0], [1])


def test_json_names_the_members_that_chose_each_sentence(examples, capsys):
    members = ["textrank", "tfidf", "divselect+vsm"]
    assert (
        run(["summarize", str(examples), "--method", f"vote:{','.join(members)}", "--format=json"])
        == 0
    )
    documents = compend.read(examples)
    own = {member: compend.summarize(documents, method=member).text for member in members}
    sentences = json.loads(capsys.readouterr().out)["sentences"]
    assert any(sentence["votes"] for sentence in sentences)
    for sentence in sentences:
        assert sentence["votes"] == {name: 0.3333 for name in own if sentence["text"] in own[name]}


def test_a_profile_gives_members_and_weights(tmp_path):
    path = profile(tmp_path / "p", {"lead": 0.2, "top+cosine": 0.6, "tfidf": 0.2})

    def votes(method):
        summary = compend.summarize("Gulls circled.", method=method, models=[path])
        assert not summary.warnings
        return summary.sentences[0].votes

    assert votes("vote") == {"lead": 0.2, "top+cosine": 0.6, "tfidf": 0.2}
    assert votes("vote:lead,textrank") == {"lead": 0.25, "textrank": 0.75}
    with pytest.raises(UsageError, match="has no weight for lexrank"):
        votes("vote:lead,lexrank")


def test_a_vote_takes_one_profile(tmp_path):
    paths = [profile(tmp_path / name, {"lead": 1}) for name in "ab"]
    with pytest.raises(UsageError, match="takes one profile"):
        compend.summarize(TEXT, method="vote", models=paths)


@pytest.mark.parametrize(
    "weights",
    [{}, {"lead": 0}, {"lead": -1}, {"lead": "1"}, {"vote": 1}, {"domain": 1}, {"x": 1}, ["lead"]],
)
def test_a_damaged_profile_is_named(tmp_path, weights):
    with pytest.raises(InputError, match="odd-one: not a usable"):
        compend.summarize(TEXT, method="vote", models=[profile(tmp_path / "odd-one", weights)])
