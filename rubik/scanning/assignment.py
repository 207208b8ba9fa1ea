"""The cheapest way to give each row a column of its own, and the ways that are nearly as cheap."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple


class Assignment(NamedTuple):
    """Any other way costs more by the sum of its entries' costs less their two `prices`."""

    columns: list[int]  # for each row
    row_prices: list[float]
    column_prices: list[float]


def cheapest(costs: Sequence[Sequence[float]]) -> Assignment:
    """The Hungarian method, for a square table."""
    size = len(costs)
    rows, columns = [0.0] * size, [0.0] * (size + 1)
    owners = [-1] * (size + 1)  # each column's row; the last column is where a new row starts
    for row in range(size):
        owners[size], here = row, size
        slack, before = [inf] * size, [size] * size
        seen, unseen = [size], list(range(size))
        while (owner := owners[here]) >= 0:
            line, price = costs[owner], rows[owner]
            for column in unseen:
                if (cost := line[column] - price - columns[column]) < slack[column]:
                    slack[column], before[column] = cost, here
            here = min(unseen, key=slack.__getitem__)
            step = slack[here]
            for column in seen:
                rows[owners[column]] += step
                columns[column] -= step
            for column in unseen:
                slack[column] -= step
            unseen.remove(here)
            seen.append(here)
        while here != size:
            owners[here], here = owners[before[here]], before[here]
    return Assignment([owners.index(row) for row in range(size)], rows, columns[:size])


Option = tuple[float, int, int]  # what it costs more, its column, and which of the column's ways


def within(
    options: Sequence[Sequence[Option]], most: float
) -> Iterator[tuple[float, list[Option]]]:
    """Each choice of one option for each row, with no column twice, that costs at most so much.

    A row's options must be sorted.
    """

    def extend(
        cost: float, chosen: list[Option], taken: int
    ) -> Iterator[tuple[float, list[Option]]]:
        if len(chosen) == len(options):
            yield cost, chosen
            return
        for option in options[len(chosen)]:
            if cost + option[0] > most:
                break
            if not taken >> option[1] & 1:
                yield from extend(cost + option[0], [*chosen, option], taken | 1 << option[1])

    return extend(0, [], 0)
