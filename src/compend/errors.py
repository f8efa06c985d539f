"""Errors whose message is one line for the user: the cause, and a way out."""


class CompendError(Exception):
    """The base of every error that Compend raises on purpose."""


class InputError(CompendError, ValueError):
    """A document, cluster or model file cannot be used."""


class UsageError(CompendError, ValueError):
    """The options are unknown, out of range or at odds with each other."""


class UnavailableError(CompendError):
    """A method needs a package or data that is not installed."""

    @classmethod
    def for_extra(cls, feature: str, extra: str) -> "UnavailableError":
        return cls(
            f"{feature} needs the '{extra}' extra: "
            f'run pip install ".[{extra}]" in the Compend checkout'
        )


class CompendWarning(UserWarning):
    """Part of the input was passed over."""
