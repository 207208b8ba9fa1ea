"""The ways in which input can be wrong."""

from collections.abc import Sequence

_CONTEXT = 34  # characters shown on each side of a mistake


class AdvisedError(Exception):
    """An error whose message may end with `advice` that is of use only beside a command or code."""

    def __init__(self, *args: object, advice: str = "") -> None:
        super().__init__(*([f"{args[0]}{advice}"] if advice else args))
        self.advice = advice

    @property
    def cause(self) -> str:
        """The message without the advice."""
        return str(self).removesuffix(self.advice)


class InputError(AdvisedError, ValueError):
    """Input that cannot be used. The message names the cause."""


class NotationError(InputError):
    """Text that is not a sequence of 3x3x3 moves."""


class StateError(InputError):
    """Stickers that no real cube can show.

    `suspects` holds the indexes (0-53) of the stickers worth a second look, if there are any.
    """

    def __init__(self, message: str, suspects: Sequence[int] = ()) -> None:
        super().__init__(message)
        self.suspects = tuple(suspects)


def printable(text: str) -> str:
    """`text` with nothing left in it that a terminal would act on."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def quote(text: str, limit: int = 40) -> str:
    """A user's text, cut and made safe for a message."""
    return '"' + printable(text[:limit]) + ('..."' if len(text) > limit else '"')


def point_at(text: str, start: int, end: int) -> str:
    """Two lines for the end of a message: the text around a mistake, and carets under it."""
    end = min(end, start + _CONTEXT)
    before = text[:start].rpartition("\n")[2]
    after = text[end:].partition("\n")[0]
    if len(before) > _CONTEXT:
        before = "..." + before[-_CONTEXT:]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT] + "..."
    shown = printable(before + text[start:end] + after).rstrip()
    return f"\n  {shown}\n  {' ' * len(before)}{'^' * max(1, end - start)}"
