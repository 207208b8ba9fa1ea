"""Times, moves and points as timers show them, and averages as cubers post them."""

from collections.abc import Iterator, Sequence

from rubik.files.events import FEWEST_MOVES, MULTI, USUAL, event_of
from rubik.files.rows import DNF, Solve

from ..coach.averages import (
    CUBES,
    DNF_TIME,
    FIGURES,
    LONG,
    average,
    result,
    single,
    time_to_beat,
)


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds, 2), 60)
    if minutes * 60 >= LONG:
        return _whole(seconds)
    return f"{minutes:.0f}:{rest:05.2f}" if minutes else f"{rest:.2f}"


def _whole(seconds: float) -> str:
    hours, minutes, rest = int(seconds // 3600), int(seconds // 60 % 60), int(seconds % 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def figure(value: float | None, event: str = USUAL, is_single: bool = False) -> str:
    """A result, or an average of some."""
    if value is None or value == DNF_TIME:
        return "-" if value is None else DNF
    if event == MULTI:
        return f"{abs(round(value, 2)):g} pt"
    if event == FEWEST_MOVES:
        return f"{value:g}" if is_single else f"{value:.2f}"
    return clock(value)


def solve_text(solve: Solve) -> str:
    """As timers list it: `12.34`, `14.34+`, `DNF`, `25` moves, or `9/10 54:12`."""
    if solve.event == MULTI and solve.seconds and not solve.dnf:
        cubes = CUBES.match(solve.comment)
        text = (f"{cubes[1]}/{cubes[2]} " if cubes else "") + _whole(solve.seconds)
        return f"DNF({text})" if result(solve) == DNF_TIME else text
    text = figure(result(solve), solve.event, is_single=True)
    return text + "+" * (solve.penalty // 2 if solve.seconds and not solve.dnf else 0)


def split_text(seconds: float) -> str:
    return clock(single(seconds))


def usual_average(event: str) -> str:
    """The one of FIGURES that a round of an event has."""
    return {1: "single", 3: "mo3", 5: "ao5"}[event_of(event).attempts]


def outlook_line(latest: Sequence[float], best: dict[str, float], event: str) -> str:
    """What the next solve can make of the event's average."""
    name = usual_average(event)
    if len(times := latest[1 - FIGURES[name] :]) < FIGURES[name] - 1 or event == MULTI:
        return ""
    ends = [figure(average([*times, time]), event) for time in (0, DNF_TIME)]
    said = f"Next ao5: {' to '.join(dict.fromkeys(ends))}. " if name == "ao5" else ""
    if best.get(name, DNF_TIME) == DNF_TIME or not (time := time_to_beat(times, best[name])):
        return said.strip()
    if time == DNF_TIME:
        return f"{said}A new best is certain."
    time = int(time) if event == FEWEST_MOVES else time
    return f"{said}A best{'' if said else f' {name}'} needs {figure(time, event, True)}."


def average_line(solves: Sequence[Solve], is_round: bool = False) -> str:
    """What some solves in a row come to. The best attempt wins a blindfolded round."""
    times, event = [one for one in map(result, solves) if one is not None], solves[0].event
    if len(times) < 2:
        return f"single: {solve_text(solves[0])}"
    said = f"{'mean' if len(times) < 5 else 'avg'} of {len(times)}: {figure(average(times), event)}"
    is_by_best = is_round and event_of(event).is_blind
    return f"best of {len(times)}: {figure(min(times))}, {said}" if is_by_best else said


def marked_times(solves: Sequence[Solve], marks: Sequence[bool]) -> list[str]:
    """Those that do not count stand in parentheses."""
    texts = zip(map(solve_text, solves), marks, strict=True)
    return [f"({text})" if is_trimmed else text for text, is_trimmed in texts]


def posted_lines(heading: str, solves: Sequence[Solve], times: Sequence[str]) -> Iterator[str]:
    """In csTimer's layout, which forums know and other timers read."""
    yield from (event_of(solves[0].event).title, heading, "", "Time List:")
    for number, (solve, time) in enumerate(zip(solves, times, strict=True), 1):
        yield f"{number}. {time}   {solve.scramble}".rstrip()
