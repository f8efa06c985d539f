"""The one table of method names. Nothing is imported until it is asked for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, Any

from compend.errors import UsageError
from compend.parameters import Value, convert, parameters_of

if TYPE_CHECKING:
    from compend.job import Job, Method, Selection
    from compend.methods.profiles import Models
    from compend.models.store import Model


@dataclass(frozen=True)
class Part:
    """A function, found at `compend.<module>` under the part's name."""

    module: str
    about: str
    needs: str | None = None
    """What a plain install lacks for it."""


DEFAULT = "coverage"

METHODS = {
    "coverage": Part(
        "methods.coverage.method", "Covers what a person would say, as a model predicts it"
    ),
    "lead": Part("methods.baselines", "The opening of the latest document"),
    "random": Part("methods.baselines", "Sentences by chance, seeded"),
    "tfidf": Part("methods.tfidf", "The weightiest nouns, early in their documents"),
    "vote": Part("methods.vote", "A weighted vote of methods; vote:a,b,c names your own"),
    "domain": Part("methods.domain", "The vote that suits the kind of text"),
}

ALIASES = {
    "lexrank": "mmr+vsm",
    "textrank": "top+cosine",
    "divrank": "divrank+vsm",
    "snmf": "snmf+vsm",
}

SELECTORS = {
    "divselect": Part("selection.divselect", "Prestige and diversity in one objective"),
    "mmr": Part("selection.mmr", "PageRank, less likeness to what is already chosen"),
    "top": Part("selection.top", "The highest PageRank"),
    "relevance": Part("selection.relevance", "The highest sum of similarities"),
    "cluster": Part("selection.clusters", "The first to merge in hierarchical clustering"),
    "divrank": Part("selection.divrank", "A walk in which like sentences compete"),
    "snmf": Part("selection.clusters", "The centre of each group, by symmetric NMF"),
}

SIMILARITIES = {
    "vsm": Part("similarity.vsm", "Cosine of TF-IDF vectors"),
    "cosine": Part("similarity.cosine", "Cosine of word counts"),
    "jaccard": Part("similarity.jaccard", "The share of words in common"),
    "lsa": Part("similarity.lsa", "Cosine after an SVD of TF-IDF vectors"),
    "lcs": Part("similarity.lcs", "Common subsequences, skip-bigrams and LDA topics"),
    "pv": Part("similarity.pv", "Paragraph vectors fitted to the input", "the 'pv' extra"),
    "cnnlm": Part("similarity.neural", "A convolutional language model of sentences"),
    "wordnet": Part("similarity.wordnet", "Words paired off by their senses", "WordNet"),
    "glove": Part("similarity.neural", "Mean word vectors"),
    "sif": Part("similarity.neural", "Word vectors weighted by rarity"),
    "infersent": Part("similarity.neural", "A BiLSTM trained on inference pairs"),
    "minilm": Part(
        "similarity.encoded", "A sentence transformer", "the 'minilm' extra and a download"
    ),
}

UNLISTED = {"encoder": Part("similarity.encoded", "The library user's own sentence encoder")}
"""Similarities that only `compend.summarize` can be given what they need for."""

PATH_OPTIONS = frozenset({"wordnet.folder", "minilm.model"})
"""Options that name a folder or a download, which a server must not let its clients set."""

TUNED: dict[str, dict[str, Value]] = {
    "divselect+lsa": {"lsa.power": 1.5},
    "divselect+cnnlm": {"divselect.alpha": 3.0},
    "divselect+wordnet": {"wordnet.power": 2.0},
    "divselect+minilm": {"divselect.alpha": 4.0},
    "divselect+encoder": {"divselect.alpha": 4.0},
}
"""Defaults of a `selector+similarity` pair that differ from its parts' own."""

PARTS = METHODS | SELECTORS | SIMILARITIES | UNLISTED

_VOTES = ("vote", "domain")
_READERS = {"domain": {"vote"}, "router": {"domain"}}


def presets() -> list[str]:
    return [*METHODS, *ALIASES]


def names() -> list[str]:
    """Every preset, and every selector with every similarity."""
    return presets() + [f"{one}+{other}" for one in SELECTORS for other in SIMILARITIES]


def defaults(part: str) -> dict[str, Value]:
    """The parameters that `--set PART.KEY=VALUE` can change."""
    return {key: parameter.default for key, parameter in parameters_of(_load(part)).items()}


def normalize(name: str) -> str:
    return "".join(str(name).lower().split())


def parts_of(name: str) -> list[str]:
    """The parts that a method's name stands for. A vote's members are not among them."""
    if name in METHODS:
        return [name]
    if _members_of(name):
        return ["vote"]
    selector, plus, similarity = ALIASES.get(name, name).partition("+")
    if not plus:
        if name in SIMILARITIES or name in UNLISTED:
            return ["relevance", name]
        raise UsageError(
            f"unknown method {name!r}; choose one of {', '.join(presets())}, or SELECTOR+SIMILARITY"
            f" from {', '.join(SELECTORS)} and {', '.join(SIMILARITIES)}"
        )
    _require(selector, SELECTORS, "selector")
    if similarity not in UNLISTED:
        _require(similarity, SIMILARITIES, "similarity")
    return [selector, similarity]


def check_members(members: Iterable[str]) -> None:
    """Refuse the members of a vote unless they are different methods, and not votes."""
    seen: dict[tuple[str, ...], str] = {}
    for member in members:
        if member.partition(":")[0] in _VOTES:
            raise UsageError(f"a vote cannot have {member} as a member; name single methods")
        parts = tuple(parts_of(member))
        if parts in seen:
            raise UsageError(f"the members {seen[parts]} and {member} are one method; name it once")
        seen[parts] = member


def parts_used(name: str, models: "Models | None" = None) -> set[str]:
    """Every part that the method may run with the user's `models`. It checks their profiles."""
    models = models or {}
    used = set(parts_of(name))
    if name == "domain":
        from compend.methods.profiles import routable_profiles

        used.add("vote")
        for profile in routable_profiles(models).values():
            used.update(*map(parts_of, _checked_weights(profile)))
    elif used == {"vote"}:
        used.update(*map(parts_of, _weights_for(name, models)))
    published = any(model.card.get("published") for model in models.get("infersent", ()))
    if used & {"glove", "sif"} or (published and "infersent" in used):
        used.add("vectors")
    return used


def users_of(model_part: str) -> set[str]:
    """Those of `parts_used` that read a model whose card names `model_part`."""
    return _READERS.get(model_part, {model_part})


def check_options(options: Mapping[str, object]) -> dict[str, Value]:
    """The options with their values converted, or an error that lists the valid ones."""
    checked = {}
    for given, value in options.items():
        part, _, key = normalize(given).replace("-", "_").partition(".")
        _require(part, PARTS, "part")
        parameters = parameters_of(_load(part))
        if key not in parameters:
            valid = ", ".join(f"{part}.{key}" for key in parameters) or "none"
            raise UsageError(f"unknown option {given!r}; the options of {part} are: {valid}")
        checked[f"{part}.{key}"] = convert(f"{part}.{key}", parameters[key], value)
    return checked


def build(name: str, options: Mapping[str, Value]) -> "Method":
    """The method of that name, with checked `options` bound to its parts."""
    parts = parts_of(name)
    if parts == ["domain"]:
        return partial(_load("domain"), vote=partial(_vote, options))
    if parts == ["vote"]:
        return lambda job: _vote(options, _weights_for(name, job.models), job)
    options = {**TUNED.get("+".join(parts), {}), **options}
    bound = [_bind(part, options) for part in parts]
    return bound[0] if len(bound) == 1 else partial(_select, bound[0], bound[1])


def _select(selector: "partial[Selection]", similarity: "partial[Any]", job: "Job") -> "Selection":
    # Methods that share a corpus, as a vote's members do, compute a similarity once.
    given = (job.query, job.vectors, id(job.encoder), *chain(*job.models.values()))
    key = (similarity.func, frozenset(similarity.keywords.items()), given)
    return selector(job, job.corpus.cached(key, lambda: similarity(job)))


def _vote(options: Mapping[str, Value], weights: Mapping[str, float], job: "Job") -> "Selection":
    from compend.methods.vote import Member

    members = {name: Member(build(name, options), weight) for name, weight in weights.items()}
    return _bind("vote", options)(job, members)


def _members_of(name: str) -> list[str]:
    """The methods that `vote:a,b,c` names; none for a name of another form."""
    if not name.startswith("vote:"):
        return []
    members = [member for member in name.removeprefix("vote:").split(",") if member]
    if not members:
        raise UsageError("vote: needs its members, as in vote:textrank,tfidf,divselect+vsm")
    check_members(members)
    return members


def _weights_for(name: str, models: "Models") -> dict[str, float]:
    """A vote's weights: the user's profile's, else equal ones, or shipped ones for plain `vote`."""
    from compend.methods.profiles import PART, vote_profile

    members = _members_of(name)
    if members and PART not in models:
        return dict.fromkeys(members, 1.0)
    profile = vote_profile(models)
    learned = _checked_weights(profile)
    by_parts = {tuple(parts_of(member)): weight for member, weight in learned.items()}
    weights = {member: by_parts.get(tuple(parts_of(member)), 0.0) for member in members}
    if lacking := [member for member, weight in weights.items() if not weight]:
        raise UsageError(
            f"{profile.path}: has no weight for {', '.join(lacking)}; choose among "
            f"{', '.join(learned)}, or use `compend train domain --member`"
        )
    return weights or learned


def _checked_weights(profile: "Model") -> dict[str, float]:
    from compend.methods.profiles import weights_of

    weights = weights_of(profile)
    try:
        check_members(weights)
    except UsageError as error:
        raise profile.damaged(str(error).partition(";")[0]) from error
    return weights


def _bind(part: str, options: Mapping[str, Value]) -> "partial[Any]":
    prefix = f"{part}."
    own = {key[len(prefix) :]: value for key, value in options.items() if key.startswith(prefix)}
    return partial(_load(part), **own)


def _load(part: str) -> Callable[..., Any]:
    return getattr(import_module(f"compend.{PARTS[part].module}"), part)


def _require(name: str, table: Mapping[str, Part], kind: str) -> None:
    if name not in table:
        raise UsageError(f"unknown {kind} {name!r}; choose one of {', '.join(table)}")
