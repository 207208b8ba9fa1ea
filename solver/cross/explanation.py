"""Why a cross works: its moves in parts, and in a cuber's words what each does to which edges."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from rubik import Cube
from rubik.cube import position_of
from rubik.geometry.stickers import PADDING
from rubik.moves import Turn, turns_of
from rubik.nodes import FACES, NODE_AT, place_words

from ..hands.pairs import is_joined
from ..holds import cross_holds
from ..slots import PAIR_STICKERS, SLOTS, slot_name
from ..solution import Part, Solution
from ..wording import listing
from .following import EDGES, Followed, is_flipped

_SIDES = "FRBL"
_RELATIONS = {2: "opposite", 1: "right of", 3: "left of"}  # by how many sides on an edge belongs


class Explanation:
    """Turns made on a cube, for the cross of one color or for some of its `edges`."""

    def __init__(
        self, cube: Cube, cross: str, turns: Sequence[Turn], edges: Sequence[int] = EDGES
    ) -> None:
        (hold,) = cross_holds(cube, cross)
        self.cross, self._faces = hold.color, hold.colors
        self.colors = [hold.colors[side] for side in _SIDES]
        self.followed = Followed(hold.state(position_of(cube)), hold.rotation.inverse, turns, edges)
        beats = self.followed.beats
        # Rotations in inspection are no part of the cross.
        self._first = next((n for n, beat in enumerate(beats) if not beat.is_rotation), len(beats))
        self._pairs = dict(self._solved_pairs())
        self._named: list[int] = []  # the edges that the part being written has named

    def parts(self) -> tuple[Part, ...]:
        """A part ends when an edge has gone in, and those that stepped aside for it are back."""
        followed, cuts = self.followed, [0]
        for at in range(1, last := len(followed.beats)):
            has_arrival = any(cuts[-1] < one <= at for one in followed.arrivals.values())
            if has_arrival and not followed.aside(at) and self._has_moves_after(at):
                cuts.append(at)
        return tuple(self._part(start, end) for start, end in pairwise([*cuts, last]))

    def _has_moves_after(self, at: int) -> bool:
        return not all(beat.is_rotation for beat in self.followed.beats[at:])

    def _part(self, start: int, end: int) -> Part:
        followed, begin = self.followed, max(start, self._first)
        targets = [edge for edge in followed.placed(end) if followed.arrivals[edge] > start]
        self._named = [*targets]
        sentences = [] if start else [*self._opening(begin)]
        for edge in targets:
            sentences.append(f"{self._edge(edge)} is {self._lie(edge, begin)}.")
        sentences += (self._sentence(at, targets) for at in range(begin + 1, end + 1))
        if end == len(followed.beats):
            sentences += self._ending(end)
        moves = " ".join(str(turn) for beat in followed.beats[start:end] for turn in beat.turns)
        edges = (f"{self.cross}-{self.colors[edge]}" for edge in dict.fromkeys(self._named))
        return Part(moves, " ".join(sentences), tuple(edges))

    def _color(self, edge: int) -> str:
        self._named.append(edge)
        return self.colors[edge]

    def _colors(self, edges: Sequence[int]) -> str:
        return listing([self._color(edge) for edge in edges])

    def _edge(self, edge: int) -> str:
        return f"The {self._color(edge)} edge"

    def _where(self, place: int, at: int) -> str:
        return f"the {place_words(NODE_AT[self.followed.seen(place, at)])}"

    def _at(self, edge: int, at: int) -> str:
        return self._where(self.followed.places[at][edge], at)

    def _trip(self, edge: int, at: int) -> str:
        """A wide turn may move the centers, and leave the edge where it is."""
        start, end = self._at(edge, at - 1), self._at(edge, at)
        return f"at {end}" if start == end else f"from {start} to {end}"

    def _lie(self, edge: int, at: int) -> str:
        """Whether an edge that is not in is good or flipped, and where."""
        followed, place = self.followed, self.followed.places[at][edge]
        now = "now " if any(moment <= at for moment in followed.moved[edge]) else ""
        lie = f"{'flipped' if is_flipped(place) else 'good'}, {now}at {self._at(edge, at)}"
        if FACES[place // 9] != "D":
            return lie
        if (placed := followed.placed(at)) and not followed.is_on_gap(edge, at):
            return f"{lie}, but out of order with {self._color(placed[0])}"
        is_taken_out = any(moment > at for moment in followed.moved[edge])
        return f"{lie}, but does not stay there" if is_taken_out else lie

    def _cross_side(self, at: int) -> str:
        return place_words(self.followed.frames[at].inverse.source("D"))

    def _opening(self, at: int) -> Iterator[str]:
        if (side := self._cross_side(at)) != "bottom":
            yield f"The {self.cross} center starts at the {side}."
        for number, edge in enumerate(placed := self.followed.placed(at)):
            how = self._relation(edge, placed[:number]) or self._center(at)
            hint = "" if number or self.followed.is_lined_up(at) else ": build around it"
            yield f"{self._edge(edge)} is in already, at {self._at(edge, at)}, {how}{hint}."

    def _ending(self, at: int) -> Iterator[str]:
        followed = self.followed
        missing = [edge for edge in followed.edges if edge not in followed.arrivals]
        for edge in missing:
            yield f"{self._edge(edge)} is not in: it is {self._lie(edge, at)}."
        if not missing and not followed.is_lined_up(at):
            yield "The edges are in order, and one turn would line them up."

    def _center(self, at: int) -> str:
        return "at its center" if self.followed.is_lined_up(at) else "not at its center"

    def _relation(self, edge: int, placed: Sequence[int]) -> str:
        """Opposite is the easiest to see."""
        for sides, words in _RELATIONS.items():
            if (other := (edge - sides) % len(EDGES)) in placed:
                return f"{words} {self._color(other)}"
        return ""

    def _sentence(self, at: int, targets: Sequence[int]) -> str:
        """What the beat before a moment does. `targets` are the edges that are being put in."""
        followed, beat = self.followed, self.followed.beats[at - 1]
        clauses = [*self._helping(at, targets), *self._spinning(at), *self._stepping(at)]
        is_aside = len(clauses) == 1 and not beat.turns_cross and not followed.helped(at)
        moves_pair = any(places[at - 1] != places[at] for places in self._pairs.values())
        if is_aside and not moves_pair and not followed.carried(at):
            clauses = [f"only {clauses[0]}"]
        clauses += self._pairing(at)
        clauses = clauses or [self._otherwise(at)]
        if (side := self._cross_side(at)) != self._cross_side(at - 1):
            clauses.append(f"brings the {self.cross} center to the {side}")
        said = ", and ".join(filter(None, [", ".join(clauses[:-1]), clauses[-1]]))
        if (served := len(followed.helped(at))) > 1:
            return f"{beat.name} serves {'two' if served == 2 else 'several'} edges: it {said}."
        return f"{beat.name} {said}."

    def _helping(self, at: int, targets: Sequence[int]) -> Iterator[str]:
        followed = self.followed
        for edge in followed.arriving(at):
            relation = self._relation(edge, followed.placed(at - 1))
            where = f"puts {self._color(edge)} in at {self._at(edge, at)}"
            if not relation:
                yield f"{where}, {self._center(at)}"
            elif followed.is_lined_up(at) or self._has_been_offset(at):
                yield f"{where}, {relation}"
            else:
                yield f"{where}, {relation}, not at its center"
        helped = followed.helped(at)
        for edge in sorted(followed.carried(at), key=lambda edge: edge not in targets):
            later = "" if edge in targets else " for later"
            if edge in helped and followed.is_made_good(edge, at):
                yield f"makes {self._color(edge)} good{later}, at {self._at(edge, at)}"
            elif edge in targets:
                yield self._carrying(edge, at)
            elif edge in helped:
                yield f"sets up {self._color(edge)} for later, {self._trip(edge, at)}"

    def _has_been_offset(self, at: int) -> bool:
        """Whether it has been said that an edge is not at its center."""
        followed = self.followed
        return any(one < at and not followed.is_lined_up(one) for one in followed.arrivals.values())

    def _carrying(self, edge: int, at: int) -> str:
        before, after = (is_flipped(self.followed.places[n][edge]) for n in (at - 1, at))
        color, where = self._color(edge), self._at(edge, at)
        if before != after:
            return (
                f"leaves {color} flipped, at {where}"
                if after
                else f"makes {color} good, at {where}"
            )
        if self.followed.beats[at - 1].is_face_turn:
            return f"takes {color} to {where}"
        return f"leaves {color} at {where}"

    def _spinning(self, at: int) -> Iterator[str]:
        """What a turn of the cross's own face does for the edges that are in."""
        followed, beats = self.followed, self.followed.beats
        placed = [edge for edge in followed.placed(at - 1) if followed.is_on_gap(edge, at)]
        if not beats[at - 1].turns_cross or not placed:
            return
        spins = (n for n, beat in enumerate(beats[at:], at + 1) if beat.turns_cross)
        until = next(spins, len(beats) + 1)
        coming = [edge for edge in followed.placed(until - 1) if followed.arrivals[edge] > at]
        if followed.is_lined_up(at) and (until > len(beats) or not coming):
            centers = "its center" if len(placed) == 1 else "their centers"
            if len(placed) == len(EDGES):
                self._named += placed
                yield "lines up all four with their centers"
            else:
                yield f"lines up {self._colors(placed)} with {centers}"
        if coming:
            gap = self._where(followed.gaps[at][coming[0]], at)
            verb = (
                "brings the gap for {} to {}"
                if beats[at - 1].is_face_turn
                else "leaves the gap for {} at {}"
            )
            yield verb.format(self._color(coming[0]), gap)
        elif at < len(beats) and not followed.is_lined_up(at) and not beats[at].turns_cross:
            effect, before, now = beats[at].effect, followed.places[at - 1], followed.places[at]
            if all(effect[now[edge]] == now[edge] for edge in placed):
                for edge in (one for one in placed if effect[before[one]] != before[one]):
                    yield f"takes {self._color(edge)} out of the way of the next move"

    def _stepping(self, at: int) -> Iterator[str]:
        before, after = self.followed.aside(at - 1), self.followed.aside(at)
        if out := [edge for edge in after if edge not in before]:
            yield f"moves {self._colors(out)} aside for a moment"
        if back := [edge for edge in before if edge not in after]:
            yield f"brings {self._colors(back)} back"

    def _solved_pairs(self) -> Iterator[tuple[int, list[bytes]]]:
        """Each slot that the turns solve, with the places of its pair at every moment."""
        effects = [beat.effect for beat in self.followed.beats]
        for slot in SLOTS:
            start = PAIR_STICKERS[slot].translate(self.followed.state + PADDING)
            places = list(accumulate(effects, bytes.translate, initial=start))
            if places[-1] == PAIR_STICKERS[slot] != start:
                yield slot, places

    def _pairing(self, at: int) -> Iterator[str]:
        for slot, places in self._pairs.items():
            if places[at] != places[at - 1]:
                name = f"the {slot_name(slot, self._faces)} pair"
                if set(places[at:]) == {PAIR_STICKERS[slot]}:
                    yield f"finishes {name}"
                elif not is_joined(places[at - 1], slot) and is_joined(places[at], slot):
                    yield f"joins {name}"

    def _otherwise(self, at: int) -> str:
        """For a move that brings no edge closer."""
        followed, beat = self.followed, self.followed.beats[at - 1]
        if beat.is_rotation:
            return "turns the whole cube"
        carried = followed.carried(at)
        if ready := [edge for edge in carried if followed.is_helped_next(edge, at)]:
            return f"sets up {self._color(ready[0])} for later, {self._trip(ready[0], at)}"
        if carried:
            return ", and ".join(self._carrying(edge, at) for edge in carried)
        for slot, places in self._pairs.items():
            pieces = zip(("corner", "edge"), places[at - 1], places[at], strict=True)
            if moved := [name for name, before, after in pieces if before != after]:
                return f"moves the {slot_name(slot, self._faces)} pair's {listing(moved)}"
        if beat.turns_cross and followed.placed(at):
            return "turns the edges that are in"
        return (
            "does nothing for these edges"
            if len(followed.edges) < 4
            else "does nothing for the cross"
        )


def explanation_of(cube: Cube, solution: Solution) -> Explanation:
    """Of a cross's `moves`, which come after its rotation."""
    held = cube.copy().apply(solution.rotation)
    return Explanation(held, str(solution.cross), turns_of(solution.moves))


def explained(cube: Cube, solution: Solution) -> Solution:
    """A cross with its `parts`."""
    return replace(solution, parts=explanation_of(cube, solution).parts())
