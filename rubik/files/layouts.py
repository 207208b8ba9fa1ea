"""Tables without a header whose columns only their timer's habits explain.

The times of both are without their +2.
"""

import re
from collections.abc import Sequence

from .dates import DATE

_DCTIMER = {
    "millis": r"\d+",
    "late": "[01]",
    "finished": "[01]",
    "scramble": r"(?s)(?![\d.]+$).*",
    "date": rf"(?:{DATE.pattern}).*|null|",
    "comment": "(?s).*",
}
_PRISMA = {
    "number": r"\d+(?:[.,]0+)?",
    "date": r".*\d{4}.*|.*\d/\d.*|",
    "seconds": r"\d\d:\d\d[.,]\d+",
    "penalty": r"\+2|DNF|",
    "scramble": "(?s).*",
}


def layout_of(rows: Sequence[Sequence[str]]) -> list[str]:
    """The names of the first columns, if nearly all rows are DCTimer's or Prisma's."""
    for layout in (_DCTIMER, _PRISMA, dict(list(_PRISMA.items())[1:])):
        fitting = sum(
            len(row) >= len(layout) - 1 and all(map(re.fullmatch, layout.values(), row))
            for row in rows
        )
        if fitting > 0.8 * len(rows):
            return list(layout)
    return []
