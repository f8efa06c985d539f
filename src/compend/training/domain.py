"""Fit a profile: how well each member does on some clusters, and what those look like."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from compend import catalog
from compend.budget import Budget
from compend.errors import InputError
from compend.evaluation.rouge import Scorer
from compend.methods.assembly import assemble
from compend.methods.domain import corpus_vector
from compend.methods.profiles import PART, fingerprint, router_of
from compend.models.store import load_model
from compend.progress import track
from compend.summarizer import Settings, Summarizer
from compend.text.words import count_words
from compend.training.run import Run
from compend.types import Cluster


def train_domain(
    clusters: Sequence[Cluster],
    run: Run,
    *,
    name: str,
    members: Sequence[str],
    words: int | None = None,
    models: Sequence[str] = (),
) -> dict[str, float]:
    """Write a profile, and return its weights (Daiya et al. 2018, sections 3.6 and 3.7).

    A member's weight is its mean ROUGE-2 F, with summaries of `words` words or as long as each
    cluster's references. Every cluster counts alike in the corpus vector, whatever its size.
    """
    catalog.check_members(members)
    methods = {member: catalog.build(member, {}) for member in members}
    routers = [path for path in models if load_model(path).part == "router"]
    router = router_of({"router": [load_model(path) for path in routers]})
    others = tuple(path for path in models if path not in routers)
    reader = Summarizer(Settings(method=f"vote:{','.join(members)}", models=others))
    scores: dict[str, list[float]] = {member: [] for member in members}
    vectors = []
    warnings: dict[str, None] = {}
    for cluster in track(clusters, f"Fitting {name}", len(clusters)):
        length = words or round(fmean(map(count_words, cluster.references)))
        job = replace(reader.prepare(cluster), budget=Budget("words", length))
        scorer = Scorer(cluster.references, words=words, language=cluster.language)
        for member, method in methods.items():
            summary = assemble(job, method(job), member, False)
            scores[member].append(scorer.score(summary.text, ["rouge-2"])["rouge-2"]["f"])
        vectors.append(corpus_vector(job.corpus, router))
        warnings |= dict.fromkeys(job.warnings)
    for warning in warnings:
        run.report(f"warning: {warning}")
    weights = {member: round(fmean(own), 5) for member, own in scores.items()}
    if not any(weights.values()):
        raise InputError(
            f"{run.data}: no member's summary shares two words in a row with a reference; "
            "check that the references are summaries of their documents"
        )
    run.save(
        PART,
        {"vector": np.array(vectors, np.float32).sum(axis=0)},
        name=name,
        weights=weights,
        router=fingerprint(router),
        figures={"clusters": len(clusters)},
    )
    return weights
