"""A profile: the members of a vote with their weights, and the kind of text they suit."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from compend.errors import InputError, UsageError
from compend.models.store import Model, shipped_model

PART = "domain"
SHIPPED = ("news", "reviews", "science", "meetings")
GENERAL = "vote"
"""The shipped profile that plain `vote` uses. Routing does not consider it."""

Models = Mapping[str, Sequence[Model]]
"""The user's files, by the part that their cards name."""


def shipped_profile(name: str) -> Model:
    return shipped_model(f"profile-{name}")


def weights_of(profile: Model) -> dict[str, float]:
    """Each member's name and weight."""
    weights = profile.entry("weights", dict)
    valid = all(type(weight) in (int, float) and 0 <= weight <= 1 for weight in weights.values())
    if not valid or not any(weights.values()):
        raise profile.damaged("its weights are not numbers from 0 to 1, with one above 0")
    return weights


def vote_profile(models: Models) -> Model:
    return _only(models, PART, "a vote takes one profile") or shipped_profile(GENERAL)


def router_of(models: Models) -> Model:
    return _only(models, "router", "routing takes one router") or shipped_model("router")


def _only(models: Models, part: str, rule: str) -> Model | None:
    given = models.get(part, ())
    if len(given) > 1:
        raise UsageError(f"{rule}, not both {given[0].path} and {given[1].path}; give one")
    return given[0] if given else None


@lru_cache(maxsize=4)
def fingerprint(router: Model) -> str:
    """The same for two routers only if they give the same vectors."""
    digest = hashlib.sha256()
    for name, tensor in sorted(router.tensors.items()):
        digest.update(name.encode() + tensor.tobytes())
    return digest.hexdigest()[:16]


def routable_profiles(models: Models) -> dict[str, Model]:
    """The profiles to route among, by name. A user's replaces a shipped one of its name.

    Vectors from two routers do not compare, so another router rules out the shipped profiles.
    """
    router = router_of(models)
    own: dict[str, Model] = {}
    for profile in models.get(PART, ()):
        if profile.entry("router", str) != fingerprint(router):
            raise InputError(
                f"{profile.path}: was made with another router than {router.path.name}; give that "
                "router with --model, or make the profile again with `compend train domain`"
            )
        name = profile.entry("name", str)
        if own.setdefault(name, profile) is not profile:
            raise InputError(
                f"{own[name].path} and {profile.path} are both profiles named {name!r}; give one"
            )
    shipped = {name: shipped_profile(name) for name in SHIPPED}
    usable = {
        name: one for name, one in shipped.items() if one.card["router"] == fingerprint(router)
    }
    if not usable and not own:
        raise InputError(
            f"{router.path}: the shipped profiles were made with another router; make yours with "
            f"`compend train domain --model {router.path.name}` and give them with --profile"
        )
    return usable | own
