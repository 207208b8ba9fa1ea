"""Remarks on how input was read."""

from collections.abc import Iterator, Sequence

from rubik.reading.notation import scrambles_joined

_QUOTED = 5  # problems of one file


def joined_line(scramble: str) -> str:
    """That several scrambles were taken for one; nothing if they were not."""
    count = scrambles_joined(scramble)
    return f"{count} lines that each look like a scramble were joined into one" if count else ""


def first_few(problems: Sequence[str]) -> Iterator[str]:
    """Some of a file's problems, and the count of the rest."""
    yield from problems[:_QUOTED]
    if len(problems) > _QUOTED:
        yield f"and {len(problems) - _QUOTED:,} more like these"
