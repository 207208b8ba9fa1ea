"""Made-up cubers, who turn real solves at their own speed and have one planted weakness each."""

import os
from datetime import UTC, datetime, timedelta
from functools import cache
from math import exp, log
from statistics import fmean

from rubik import Cube
from rubik.files import Solve
from rubik.solver import list_cases, next_moves, random_scramble, review, solve, solve_cross
from rubik.solver.coach.history.attempts import Attempt
from rubik.solver.coach.history.check_ups import ITEMS, LENGTHS

STAGES = ("cross", "f2l", "oll", "pll")
WEAKNESSES = [
    *((stage, kind) for stage in STAGES for kind in ("pause", "moves", "turning")),
    ("oll", "two-look"),
    ("pll", "two-look"),
    ("pll", "case"),
]
# Of a solve's time, what a weakness of pauses, moves or turning adds.
SIZE = float(os.environ.get("WEAKNESS", "0.12"))
_SLOW_CASE = 3  # times as long
_USUAL = {"cross": 7, "f2l": 30, "oll": 11, "pll": 14}  # moves, to size a weakness by
# Against the whole solve, the share of each stage that real cubers stand still for.
_STILL = {"cross": 0.8, "f2l": 1.12, "oll": 0.9, "pll": 0.8}
_GIVEN = {"cross": 6, "f2l": 8, "oll": 11, "pll": 14}
START = datetime(2026, 3, 1, tzinfo=UTC)


def staged(scramble, solution):
    """A scramble with its stages' names, cases and turns; None unless it is a plain CFOP solve."""
    result = review(scramble, solution)
    if not result.solved or result.method != "cfop" or len(result.slots) > 1 or result.pseudo:
        return None
    return scramble, [(one.name, one.case, one.moves.split()) for one in result.stages]


@cache
def made_up_solves(count=80):
    scrambles = (random_scramble(seed=seed) for seed in range(count))
    solves = (staged(one, str(solve(Cube.from_scramble(one), style="human"))) for one in scrambles)
    return list(filter(None, solves))


@cache
def _looks(stage):
    return [case.algorithms[0] for case in list_cases(f"two-look-{stage}")]


def _in_two_looks(cube, stage):
    """The turns of each look, by trying every algorithm from every side."""
    ways = [f"{top} {one}".split() for one in _looks(stage) for top in ("", "U", "U'", "U2")]

    def ending(turns):
        after = cube.copy().apply(" ".join(turns))
        if stage == "oll":
            return [] if len(set(after.colors[:9])) == 1 else None
        tops = (top for top in ([], ["U"], ["U'"], ["U2"]))
        return next((top for top in tops if after.copy().apply(" ".join(top)).is_solved()), None)

    for looks in ([[]], *([one] for one in ways), *([a, b] for a in ways for b in ways)):
        if (last := ending([turn for look in looks for turn in look])) is not None:
            return [*looks[:-1], looks[-1] + last]
    raise AssertionError(stage)


@cache
def _last_layer(scramble, before, stage):
    """Both stages anew, since another OLL leaves another PLL."""
    cube, steps = Cube.from_scramble(scramble).apply(before), []
    color = next_moves(cube, "any").cross
    cube.apply(rotation := solve_cross(cube, color).rotation)
    for name in ("oll", "pll"):
        usual = next_moves(cube, color)
        looks = [usual.ways[0].moves.split()] if usual.stage == name else []
        looks = _in_two_looks(cube, name) if name == stage else looks
        steps += [(name, usual.case, look) for look in looks]
        cube.apply(" ".join(turn for look in looks for turn in look))
    return [("oll", None, rotation.split()), *steps]


class Cuber:
    """Of 8 to 90 s, and stopped for 28% to 45% of that: before stages, and `within` them.

    Each stage has its own pace and pause, and each day its form.
    """

    def __init__(self, rng, weakness=(None, None)):
        self.rng, self.weakness, self.case = rng, weakness, None
        seconds, still = exp(rng.uniform(log(8), log(90))), rng.uniform(0.28, 0.45)
        paces = {stage: self.noise(0.07) * (1.2 if stage == "cross" else 1) for stage in STAGES}
        shares = {stage: still * _STILL[stage] * self.noise(0.12) for stage in STAGES}
        turning = {stage: _USUAL[stage] * paces[stage] for stage in STAGES}
        waits = {stage: turning[stage] * shares[stage] / (1 - shares[stage]) for stage in STAGES}
        unit = seconds / (sum(turning.values()) + sum(waits.values()))
        self.pace = {stage: pace * unit for stage, pace in paces.items()}
        self.pause = {stage: wait * unit / self.steps(stage) for stage, wait in waits.items()}
        self.within = {stage: rng.uniform(0.15, 0.6) for stage in STAGES} | {"cross": 1}
        self.detour = dict.fromkeys(STAGES, 0)
        stage, kind = weakness
        if kind == "pause":
            self.pause[stage] += SIZE * seconds / self.steps(stage)
        elif kind == "turning":
            self.pace[stage] += SIZE * seconds / _USUAL[stage]
        elif kind == "moves":
            self.detour[stage] = SIZE * seconds / self.pace[stage] / self.steps(stage)

    @staticmethod
    def steps(stage):
        return 4 if stage == "f2l" else 1

    def noise(self, spread):
        return exp(self.rng.gauss(-(spread**2) / 2, spread))

    def _padded(self, stage, turns):
        """With turns that undo each other, after the first that is no turn of the top."""
        half = int(self.detour[stage] / 2 * self.noise(0.4) + self.rng.random())
        first = next((at + 1 for at, turn in enumerate(turns) if turn[0] not in "Uxyz"), 0)
        faces = [face for face in "FLRB" if not first or face != turns[first - 1][0]]
        out = [(faces[0], "D")[at % 2] for at in range(half)]
        return (
            [*turns[:first], *out, *(f"{one}'" for one in out[::-1]), *turns[first:]]
            if first
            else turns
        )

    def solves(self, pool, count, first_day=0, a_day=25):
        chosen, (weak, kind), made = self.rng.choices(pool, k=count), self.weakness, []
        if kind == "case":
            self.case = self.rng.choice(["T", "Ja", "Jb", "Ra", "Ua", "Ub", "Y", "Ga", "Gd", "F"])
        forms = [self.noise(0.03) for _ in range(count // a_day + 1)]
        for number, (scramble, steps) in enumerate(chosen):
            if kind == "two-look":
                steps = [one for one in steps if one[0] in ("cross", "f2l")]
                before = " ".join(turn for *_, turns in steps for turn in turns)
                steps = steps + _last_layer(scramble, before, weak)
            words, now = self._timed(steps, forms[number // a_day] * self.noise(0.06))
            date = START + timedelta(days=first_day + number // a_day, minutes=number % a_day)
            made.append(Solve("1", number + 1, date.isoformat(), scramble, now, moves=words))
        return made

    def _timed(self, steps, form):
        words, now = [], 0.0
        for stage, case, turns in steps:
            slow = form * self.noise(0.1) * (_SLOW_CASE if case and case == self.case else 1)
            slow *= 2 if self.rng.random() < 0.02 else 1  # a fumble
            turns = self._padded(stage, turns)
            moves = [at for at, turn in enumerate(turns) if turn[0] not in "xyz"]
            pause, within = slow * self.pause[stage], self.within[stage]
            stops = {0: pause * (1 - within) * self.noise(0.5)} if moves else {}
            if moves[1:] and self.rng.random() < 0.6:
                stops[self.rng.choice(moves[1:])] = pause * within / 0.6 * self.noise(0.5)
            for at, turn in enumerate(turns):
                now += stops.get(at, 0)
                if now or turn[0] not in "xyz":
                    now += slow * self.pace[stage] * self.noise(0.3)
                words.append(f"{turn}@{round(1000 * now)}")
        return " ".join(words), round(now, 3)

    def check_up(self):
        """Its attempts. Hands add 0.2 to 0.5 s."""
        handling, attempts, (weak, weakness) = self.rng.uniform(0.2, 0.5), [], self.weakness
        for number, (drill, kind) in enumerate(ITEMS):
            stage = "f2l" if drill == "pair" else drill
            level, looks = self.rng.choice(LENGTHS[drill]), 1
            if kind == "check-cold":
                extra = {"cross": 1.5, "f2l": 0.5}.get(stage, 0.3)
                moves = (
                    level + self.rng.expovariate(1 / extra) + self.detour[stage] * self.noise(0.4)
                )
                is_twice = (stage, weakness) == (weak, "two-look")
                moves += {"oll": 7, "pll": 13}[stage] * self.noise(0.3) if is_twice else 0
                looks += is_twice
            elif kind == "check-given":
                moves = level = _GIVEN[stage]
            pause = looks * self.pause[stage] * self.noise(0.5) * (kind == "check-cold")
            turning = fmean(self.noise(0.3) for _ in range(round(moves))) * moves * self.pace[stage]
            seconds = (pause + turning) * self.noise(0.08) + handling
            time = (START + timedelta(seconds=15 * number)).isoformat()
            played = (number, time, "white", None, level, "R", "", None, 0, round(seconds, 2), True)
            attempts.append(Attempt(*played, "new", None, drill, 0, None, kind))
        return attempts

    def is_found(self, gain):
        stage, kind = self.weakness
        kind = "moves" if kind == "two-look" else kind
        return gain[:3] == (stage, kind, self.case)
