"""Each method's quality and speed on DUC 2004, for choosing among them.

    python benchmarks/papers_methods.py [--clusters N]

ROUGE recall of whole sentences in 100 words. Time is CPU time from text to summary, after one
cluster of warming up, and is set against sumy's LexRank in the same run (see peers.py).
"""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
import peers
from papers_shared import Data, figures, run

from compend import catalog
from compend.errors import UnavailableError
from compend.evaluation.rouge import Scorer
from compend.evaluation.systems import method_system
from compend.evaluation.tables import markdown_table
from compend.summarizer import Settings
from compend.types import Cluster

PEER = "sumy LexRank"
METRICS = ("rouge-1", "rouge-2")


def lexrank(cluster: Cluster) -> str:
    return peers.summarize(PEER, [document.text for document in cluster.documents], 100)


def timed(system: Callable[[Cluster], str], cluster: Cluster) -> tuple[str, float]:
    start = time.process_time()
    return system(cluster), time.process_time() - start


def report(data: Data) -> list[str]:
    clusters = data.read("test/duc2004")
    names = catalog.presets() + [f"divselect+{name}" for name in catalog.SIMILARITIES]
    systems = {PEER: lexrank} | {name: method_system(Settings(method=name)) for name in names}
    scorers = [Scorer(cluster.references, words=100) for cluster in clusters]
    warm_up = data.read("train/duc2003")[0]
    rows, seconds, notes = [["Method", "R-1", "R-2", "ms", "Time ÷ sumy's"]], {}, []
    for name, system in systems.items():
        try:
            system(warm_up)
        except UnavailableError as error:
            notes.append(f"Left out: {error}.")
            continue
        texts, times = zip(*map(partial(timed, system), clusters), strict=True)
        found = [scorer.score(text, METRICS) for scorer, text in zip(scorers, texts, strict=True)]
        recall = np.array([[100 * one[metric]["recall"] for metric in METRICS] for one in found])
        seconds[name] = np.mean(times)
        ratio = seconds[name] / seconds[PEER]
        rows.append([name, *figures(recall), f"{1000 * seconds[name]:.0f}", f"{ratio:.2f}"])
    return [markdown_table(rows), *notes]


if __name__ == "__main__":
    run(report, __doc__)
