"""What training is worth to each encoder: the figures of docs/models.md. It needs torch.

python benchmarks/encoders.py [sts] [cnnlm] [vectors] [router] [--clusters N]
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from papers_domains import SETS
from papers_shared import DATA, Data, difference, figures, score

from compend import catalog
from compend.encoders.cnnlm import load_cnnlm
from compend.encoders.glove import mean_vectors, sif_vectors
from compend.encoders.infersent import InferSent
from compend.encoders.word_vectors import shipped_vectors
from compend.encoders.word_vectors_file import read_vectors
from compend.evaluation.tables import markdown_table
from compend.job import Method
from compend.methods.domain import corpus_vector
from compend.models.store import Model, load_model, shipped_model
from compend.text.corpus import Corpus
from compend.training.cnnlm import CnnlmNetwork, train_cnnlm
from compend.training.pairs import rank_correlation, read_scored_pairs
from compend.training.router import train_router
from compend.training.run import Run
from compend.training.texts import read_sentences, read_texts
from compend.training.vectors import train_vectors

ROUGE = ("rouge-1", "rouge-2")
TRAINING_SETS = {
    "news": ("duc2001", "duc2003", "tac2009", "duc2006-query"),
    "reviews": ("opinosis",),
    "science": ("scitldr",),
    "meetings": ("qmsum",),
}


def method(name: str, options: dict[str, object], model: Model | None = None) -> Method:
    built = catalog.build(name, catalog.check_options(options))
    return lambda job: built(replace(job, models={model.part: [model]} if model else {}))


def sentences_of(data: Data, *names: str) -> list[str]:
    return read_sentences([data.folder / f"{name}.jsonl.gz" for name in names], print)


@cache
def untrained(data: Data) -> dict[str, Model]:
    """The network as training starts it, and with torch's random filter. Each is whitened."""
    torch.manual_seed(0)
    network = CnnlmNetwork(sentences_of(data, "train/duc2001", "train/duc2006-query"), 0)
    models = {"CNNLM, untrained": Model(Path(), "cnnlm", {}, network.tensors(None))}
    network.convolution.reset_parameters()
    models["CNNLM, untrained, random filter"] = Model(Path(), "cnnlm", {}, network.tensors(None))
    return models


def sts(data: Data, scratch: Path) -> Iterator[Sequence[str]]:
    """Spearman's correlation × 100 on the STS benchmark's test set."""
    pairs = read_scored_pairs(data.folder / "nli/stsb-test.jsonl.gz")
    stanford = read_vectors(data.folder / "vectors/glove.6B.50d.top50k.txt.gz")
    models = {"CNNLM": shipped_model("cnnlm"), **untrained(data)}
    encoders = {
        **{label: load_cnnlm(model).encode_whitened for label, model in models.items()},
        "CNNLM, not whitened": load_cnnlm(shipped_model("cnnlm")).encode,
        "InferSent": InferSent(shipped_model("infersent")).encode,
        "SIF": partial(sif_vectors, table=shipped_vectors(), smoothing=0.001),
        "Mean word vectors": partial(mean_vectors, table=shipped_vectors()),
        "Mean word vectors, glove.6B.50d": partial(mean_vectors, table=stanford),
    }
    yield ["Encoder", "STS-B"]
    for label, encode in encoders.items():
        yield [label, f"{100 * rank_correlation(encode, pairs):.1f}"]


def cnnlm(data: Data, scratch: Path) -> Iterator[Sequence[str]]:
    """DivSelect on DUC 2004: ROUGE F at 665 bytes, the last sentence cut."""
    run = Run(output=scratch / "adapted")
    train_cnnlm(sentences_of(data, "test/duc2004"), run, epochs=2, start=shipped_model("cnnlm"))
    systems = {
        "CNNLM": ("cnnlm", None),
        "CNNLM, trained further on these documents": ("cnnlm", load_model(run.output)),
        **{label: ("cnnlm", model) for label, model in untrained(data).items()},
        "Mean word vectors": ("glove", None),
        "TF-IDF": ("vsm", None),
    }
    priors = {"no prior": {"divselect.position": 0}, "defaults": {}}
    methods = {
        (label, prior): method(f"divselect+{part}", options, model)
        for label, (part, model) in systems.items()
        for prior, options in priors.items()
    }
    found = score(data.read("test/duc2004"), methods, "f", ROUGE, bytes=665)
    columns = ("R-1", "R-2", "R-2 against CNNLM")
    yield ["Similarity", *(f"{column}, {prior}" for prior in priors for column in columns)]
    for label in systems:
        row = [label]
        for prior in priors:
            own, baseline = found[label, prior], found["CNNLM", prior]
            row += [*figures(own), "" if own is baseline else difference(own, baseline)[1]]
        yield row


def vectors(data: Data, scratch: Path) -> Iterator[Sequence[str]]:
    """ROUGE-2 recall before and after `train vectors` on a test set's own documents."""
    yield ["Set", "Method", "Shipped vectors", "Learned further", "Difference"]
    for name in ("duc2004", "scitldr"):
        run = Run(output=scratch / name)
        train_vectors(sentences_of(data, f"test/{name}"), shipped_vectors(), run, epochs=5)
        model = load_model(run.output)
        names = ("glove", "divselect+glove", "divselect+sif")
        methods = {(each, own): method(each, {}, own) for each in names for own in (None, model)}
        found = score(
            data.read(f"test/{name}"), methods, "recall", ["rouge-2"], words=SETS[name][1]
        )
        for each in names:
            before, after = found[each, None], found[each, model]
            yield [name, each, *figures(before), *figures(after), *difference(after, before)]


def router(data: Data, scratch: Path) -> Iterator[Sequence[str]]:
    """Test clusters routed to their domain by a router that never saw it."""
    paths = {
        domain: [data.folder / f"train/{name}.jsonl.gz" for name in names]
        for domain, names in TRAINING_SETS.items()
    }
    texts = {
        domain: [text for path in own for text in read_texts(path, print)]
        for domain, own in paths.items()
    }

    @cache
    def corpora(name: str) -> list[Corpus]:
        return [Corpus(cluster.documents, "en") for cluster in data.read(name)]

    def vectors_of(model: Model, *names: str) -> np.ndarray:
        return np.array([corpus_vector(each, model) for name in names for each in corpora(name)])

    yield ["Left out", "Test set", "Routed there"]
    for number, left_out in enumerate(TRAINING_SETS):
        run = Run(output=scratch / left_out)
        train_router([own for domain, own in texts.items() if domain != left_out], run, epochs=1)
        model = load_model(run.output)
        centres = np.array(
            [
                vectors_of(model, *(f"train/{name}" for name in names)).sum(axis=0)
                for names in TRAINING_SETS.values()
            ]
        )
        centres /= np.linalg.norm(centres, axis=1, keepdims=True)
        for name in (name for name, (domain, _) in SETS.items() if domain == left_out):
            routes = (vectors_of(model, f"test/{name}") @ centres.T).argmax(axis=1)
            yield [left_out, name, f"{(routes == number).sum()} of {len(routes)}"]


def main() -> None:
    sections = {section.__name__: section for section in (sts, cnnlm, vectors, router)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(sections)}; by default all")
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--clusters", type=int, help="score only the first so many of each set")
    options = parser.parse_args()
    if not set(options.sections) <= set(sections):
        parser.error(f"the sections are {', '.join(sections)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.sections or sections:
            rows = list(sections[name](Data(options.data, options.clusters), Path(scratch)))
            print(sections[name].__doc__, markdown_table(rows), sep="\n\n", end="\n\n", flush=True)


if __name__ == "__main__":
    main()
