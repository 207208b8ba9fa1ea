"""Whether some turns can bring pieces to their places at all, by the Schreier-Sims method."""

from functools import lru_cache

from rubik.geometry.pieces import main_sticker
from rubik.geometry.stickers import IDENTITY, SOLVED, TURNS, inverse

Level = dict[int, bytes]  # where one sticker can go while the earlier ones stay, and the way back


def can_bring(turns: bytes, starts: bytes, places: bytes) -> bool:
    """Whether some sequence takes the stickers at `starts` to `places`, each to its own."""
    for at, level in enumerate(_levels(turns, places)[: len(places)]):
        if starts[at] not in level:
            return False
        starts = starts.translate(level[starts[at]])
    return True


@lru_cache(maxsize=64)
def _levels(turns: bytes, first: bytes) -> list[Level]:
    base = bytes(dict.fromkeys([*first, *map(main_sticker, SOLVED)]))
    levels: list[Level] = [{place: IDENTITY} for place in base]
    generators: list[list[bytes]] = [[] for _ in base]

    def is_known(depth: int, effect: bytes) -> bool:
        for place, level in zip(base[depth:], levels[depth:], strict=True):
            if effect[place] not in level:
                return False
            effect = effect.translate(level[effect[place]])
        return True

    def add(depth: int, generator: bytes) -> None:
        if is_known(depth, generator):
            return
        generators[depth].append(generator)
        waiting = [inverse(back).translate(generator) for back in levels[depth].values()]
        for effect in waiting:
            if back := levels[depth].get(effect[base[depth]]):
                add(depth + 1, effect.translate(back))
            else:
                levels[depth][effect[base[depth]]] = inverse(effect)
                waiting += map(effect.translate, generators[depth])

    for turn in turns:
        add(0, TURNS[turn])
    return levels
