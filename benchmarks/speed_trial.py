"""One measurement for speed.py, in a process of its own so that peak memory is its own too.

A workload is a file with a JSON string for each document and a blank line after each cluster.
"""

import json
import lzma
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby, islice
from pathlib import Path
from string import ascii_lowercase

import peers

FLOOR = "read and split only"


def news_articles(data: Path) -> Iterator[str]:
    """The articles without end. Each further copy has its longer words respelled."""
    from compend.text.languages import stop_words

    common = stop_words("en")
    for copy in count():
        with lzma.open(data / "text/news.txt.xz", "rt", encoding="utf-8") as lines:
            for has_text, group in groupby(lines, lambda line: bool(line.strip())):
                if has_text:
                    article = "\n\n".join(line.strip() for line in group)
                    yield _respelled(article, copy, common) if copy else article


def _respelled(text: str, copy: int, common: frozenset[str]) -> str:
    mark = ascii_lowercase[copy % 26] * (1 + copy // 26)
    return re.sub(
        r"\b[a-z]{5,}", lambda word: word[0] if word[0] in common else mark + word[0], text
    )


def write_workloads(data: Path, folder: Path, sizes: Sequence[int], clusters: int) -> None:
    """`duc`, a short `warm-up`, and for each size a file of that many sentences of news."""
    from compend.readers.clusters import read_clusters
    from compend.text.sentences import split_sentences

    def write(name: str, groups: Sequence[Sequence[str]]) -> None:
        with (folder / name).open("w") as file:
            for texts in groups:
                file.writelines(f"{json.dumps(text)}\n" for text in texts)
                file.write("\n")

    def texts_of(name: str, most: int) -> list[list[str]]:
        found = islice(read_clusters(data / f"test/{name}.jsonl.gz"), most)
        return [[document.text for document in cluster.documents] for cluster in found]

    write("duc", texts_of("duc2004", clusters))
    write("warm-up", [texts_of("duc2002", 1)[0][:2]])
    articles, texts, sentences = news_articles(data), [], 0
    for size in sorted(sizes):
        while sentences < size:
            texts.append(next(articles))
            spans = split_sentences(texts[-1], "en")
            sentences += len(spans)
        end = spans[size - sentences - 1][1]
        write(str(size), [[*texts[:-1], texts[-1][:end]]])


def read_workload(path: Path) -> Iterator[list[str]]:
    with path.open() as lines:
        for has_text, group in groupby(lines, lambda line: line != "\n"):
            if has_text:
                yield list(map(json.loads, group))


def system_named(name: str, words: int) -> Callable[[list[str]], object]:
    if name in peers.PEERS:
        return lambda texts: peers.summarize(name, texts, words)
    if name == FLOOR:
        from compend.text.sentences import split_sentences

        return lambda texts: sum(len(split_sentences(text, "en")) for text in texts)
    import compend

    return lambda texts: compend.summarize(texts, method=name, words=words)


def measure(name: str, workload: Path, words: int, seconds: int) -> dict[str, float]:
    """Seconds a cluster from file to summary, once imports are done and models are loaded."""
    system = system_named(name, words)
    system(next(read_workload(workload.with_name("warm-up"))))
    wall, cpu, clusters = time.perf_counter(), time.process_time(), 0
    for texts in read_workload(workload):
        signal.alarm(seconds)  # Unhandled, so that it also ends a long call into C.
        system(texts)
        clusters += 1
    signal.alarm(0)
    return {
        "wall": (time.perf_counter() - wall) / clusters,
        "cpu": (time.process_time() - cpu) / clusters,
    }


def method_names() -> list[str]:
    """Every preset, each selector with `vsm`, and each similarity with `divselect`."""
    from compend import catalog

    selectors = [f"{selector}+vsm" for selector in catalog.SELECTORS]
    similarities = [f"divselect+{name}" for name in catalog.SIMILARITIES if name != "encoder"]
    return list(dict.fromkeys([catalog.DEFAULT, *catalog.presets(), *selectors, *similarities]))


if __name__ == "__main__":
    match json.loads(sys.argv[1]):
        case ["prepare", data, folder, sizes, clusters]:
            write_workloads(Path(data), Path(folder), sizes, clusters)
            print(json.dumps(method_names()))
        case ["measure", name, workload, words, seconds]:
            print(json.dumps(measure(name, Path(workload), words, seconds)))
