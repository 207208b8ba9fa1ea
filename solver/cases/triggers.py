"""An algorithm in its triggers: the short runs that fingers learn as one."""

from rubik.algorithm import codes_of
from rubik.moves import invert, mirror, readable, spell

# How readily a cuber sees each. Mirror images count a little less, and r counts as R.
_KNOWN = {
    **dict.fromkeys(("R U R' U'", "R U R' F'", "R' F R F'", "F R' F' R"), 20),
    **dict.fromkeys(("R U R' U", "R U' R' U'", "R U' R' U", "R U R' D", "R U' R' D"), 16),
    **dict.fromkeys(("R U R' D'", "R U' R' D'", "R' U' R U", "R' U' R U'", "R' U R U'"), 15),
    **dict.fromkeys(("R U R'", "R U' R'", "R U2 R'"), 14),
    **dict.fromkeys(("R' U R", "R' U' R", "R' U2 R", "F' U F", "F' U' F", "F' U2 F"), 12),
    **dict.fromkeys(("R2 U' R'", "R D R'", "R D' R'", "R' D R", "R' D' R"), 9),
    **dict.fromkeys(("M2 U M2", "M2 U' M2", "M' U2 M", "M U2 M'", "R' F R", "R' F' R"), 8),
}
_WEIGHTS = {mirror(codes_of(one)): n - 1 for one, n in _KNOWN.items()}
_WEIGHTS |= {codes_of(one): n for one, n in _KNOWN.items()}
_NARROW = bytes.maketrans(codes_of("Rw Rw' Lw Lw'"), codes_of("R R' L L'"))
_LONGEST = 4  # turns


def _cut(codes: bytes, is_pair: bool) -> list[tuple[bytes, bool]]:
    """Runs of turns, each a trigger or not. A pair's triggers leave the turns of the top out."""
    best: list[tuple[int, list[tuple[bytes, bool]]]] = [(0, [])]
    for end in range(1, len(codes) + 1):
        score, runs = best[-1]
        if runs and not runs[-1][1] and len(runs[-1][0]) < _LONGEST:
            ways = [(score, [*runs[:-1], (runs[-1][0] + codes[end - 1 : end], False)])]
        else:
            ways = [(score, [*runs, (codes[end - 1 : end], False)])]
        for start in range(max(0, end - _LONGEST), end):
            run = codes[start:end]
            is_whole = run[:1] == invert(run[-1:]) or not {*spell(run)} & {*"UD"}
            if (weight := _WEIGHTS.get(run.translate(_NARROW))) and (is_whole or not is_pair):
                ways.append((best[start][0] + weight, [*best[start][1], (run, True)]))
        best.append(max(ways, key=lambda way: way[0]))
    return best[-1][1]


def runs_of(codes: bytes, is_pair: bool = False) -> list[str]:
    """The triggers, and what lies between them."""
    return [spell(run) for run, _ in _cut(codes, is_pair)]


def in_triggers(codes: bytes, is_pair: bool = False) -> str:
    """As `F (R U R' U') F'`."""
    runs = _cut(codes, is_pair)
    return readable(" ".join(f"({spell(run)})" if is_one else spell(run) for run, is_one in runs))
