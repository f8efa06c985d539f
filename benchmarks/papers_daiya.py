"""Tables 1 and 2 of Daiya et al. 2018, and tests of its claims, as Markdown.

    python benchmarks/papers_daiya.py [--clusters N]

ROUGE-2 recall on DUC 2004 at 100 words, with the last sentence cut. Rankers, member A and the
weights are chosen on DUC 2001 and 2003. Needs WordNet.
"""

from functools import partial
from itertools import product

import numpy as np
from papers_shared import Data, default, difference, figures, once, published, run, score

from compend.evaluation.tables import markdown_table
from compend.methods.vote import Member, vote

TABLE_2 = {
    "jaccard": 3.468,
    "cosine": 2.918,
    "textrank": 3.629,
    "tfidf": 3.371,
    "wordnet": 3.354,
    "glove": 3.054,
    "infersent": 3.812,
}
STATISTICAL = ("C", "A", "AC", "BC", "AB", "ABC")
TABLE_1_BY_SEMANTIC = {
    "E": (3.172, 3.357, 3.384, 3.479, 3.572, 3.519),
    "F": (3.821, 3.912, 3.822, 3.986, 4.003, 3.846),
    "D": (3.312, 3.339, 3.332, 3.532, 3.525, 3.519),
    "DF": (3.721, 3.689, 3.771, 3.812, 3.839, 3.782),
    "EF": (3.615, 3.598, 3.621, 3.803, 3.819, 3.784),
    "DE": (3.314, 3.212, 3.426, 3.531, 3.544, 3.529),
    "DEF": (3.712, 3.713, 3.705, 3.821, 3.829, 3.772),
}
TABLE_1 = {
    statistical + semantic: figure
    for semantic, row in TABLE_1_BY_SEMANTIC.items()
    for statistical, figure in zip(STATISTICAL, row, strict=True)
}
MODELS = {
    "A": ("jaccard", "cosine"),
    "B": ("textrank",),
    "C": ("tfidf",),
    "D": ("wordnet",),
    "E": ("glove",),
    "F": ("infersent",),
}
VOTES = {
    "Learned weights": (True, "none"),
    "Equal weights": (False, "none"),
    "Learned, graph fusion": (True, "graph"),
}
ROUGE_2 = ["rouge-2"]


def rankings(model: str) -> list[str]:
    """The model with each ranker, unless it ranks for itself."""
    return [model] if model in ("textrank", "tfidf") else [model, f"cluster+{model}"]


def report(data: Data) -> list[str]:
    singles = {name: once(default(name)) for model in TABLE_2 for name in rankings(model)}
    trained = score(data.read("train/duc2001", "train/duc2003"), singles, "f", ROUGE_2, words=100)
    weight = {name: scores.mean() for name, scores in trained.items()}
    member = {
        letter: max((name for model in models for name in rankings(model)), key=weight.get)
        for letter, models in MODELS.items()
    }
    methods = singles | {(name, "paper's"): published(name) for name in singles}
    for letters, (kind, (learned, fusion)) in product(TABLE_1, VOTES.items()):
        names = map(member.get, letters)
        members = {name: Member(singles[name], weight[name] if learned else 1) for name in names}
        methods[letters, kind] = partial(vote, members=members, fusion=fusion)
    found = score(data.read("test/duc2004"), methods, "recall", ROUGE_2, words=100)

    second = [["Model", "Paper", "Relevance", "Clustering"]]
    second[0] += ["Relevance, defaults", "Clustering, defaults"]
    for model, figure in TABLE_2.items():
        cells = [model, f"{figure:.2f}"]
        for labels in ([(name, "paper's") for name in rankings(model)], rankings(model)):
            cells += [*(figures(found[label])[0] for label in labels), ""][:2]
        second.append(cells)

    best = {
        letters: max((found[member[letter]] for letter in letters), key=np.mean)
        for letters in TABLE_1
    }
    first = [["Members", "Paper", *VOTES, "Best member alone"]]
    for letters, figure in TABLE_1.items():
        cells = [figures(found[letters, kind])[0] for kind in VOTES]
        first.append([letters, f"{figure:.2f}", *cells, f"{best[letters].mean():.2f}"])

    learned, equal, graph = (np.array([found[row, kind] for row in TABLE_1]) for kind in VOTES)
    average = [np.mean([found[member[letter]] for letter in row], axis=0) for row in TABLE_1]
    comparisons = {
        "A vote against its members' mean": (learned, np.array(average)),
        "A vote against its best member": (learned, np.array(list(best.values()))),
        "Learned against equal weights": (learned, equal),
        "Graph fusion against none": (graph, learned),
        "Graph fusion against the best member": (graph, np.array(list(best.values()))),
    }
    claims = [["Comparison", "Rows of 42 ahead", "Behind", "Mean lead"]]
    for label, (one, other) in comparisons.items():
        leads = (one - other).mean(axis=(1, 2))
        lead = difference(one.mean(axis=0), other.mean(axis=0))
        claims.append([label, str((leads > 0).sum()), str((leads < 0).sum()), *lead])

    key = [[letter, name, f"{weight[name]:.2f}"] for letter, name in member.items()]
    return [
        "### Table 2: single models",
        markdown_table(second),
        "### Table 1: votes",
        markdown_table([["Letter", "Member", "Weight: ROUGE-2 F in training"], *key], labels=2),
        markdown_table(first),
        "### The claims",
        markdown_table(claims),
    ]


if __name__ == "__main__":
    run(report, __doc__)
