from itertools import count
from random import Random

import pytest

from rubik import Cube, InputError, simplify
from rubik.games.game import Game
from rubik.games.warmups import push
from rubik.reading.notation import parse


def play(game, text, assisted=False):
    return [game.play(turn, assisted) for turn in parse(text)]


@pytest.mark.parametrize(
    ("text", "counts"),
    [("FRR'U2R", (6, 5)), ("R3", (3, 1)), ("M", (2, 2)), ("M2' x Rw", (5, 3)), ("x y2", (0, 0))],
)
def test_counts(text, counts):
    game = Game()
    play(game, text)
    assert (game.quarter_turns, game.half_turns) == counts


def test_undo_and_redo():
    game = Game()
    play(game, "R U2")
    assert str(game.undo()) == "U2"
    assert (game.cube, game.quarter_turns) == (Cube.from_scramble("R"), 1)
    game.redo()
    assert (game.cube, game.quarter_turns) == (Cube.from_scramble("R U2"), 3)
    game.undo()
    play(game, "R")
    assert (game.undone, str(game.moves())) == ([], "R2")


def test_the_clock_runs_from_the_first_move_to_the_win():
    game = Game(Cube.from_scramble("R2"), count(100, 10).__next__)
    play(game, "x")
    assert game.seconds == 0
    assert play(game, "R Lw") == [False, True]
    assert (game.won, game.seconds, game.seconds) == (True, 10, 10)


def test_a_cube_that_was_never_scrambled_is_not_won():
    game = Game()
    assert play(game, "x R R' y R4") == [False, False, True, False, False]
    assert not game.won


def test_the_solvers_finish_earns_nothing():
    game = Game(Cube.from_scramble("R U"))
    assert not any(play(game, "U' R'", assisted=True) + play(game, "F F'"))
    for _ in range(3):
        game.undo()
    assert not game.redo()
    assert (game.won, game.assisted_turns) == (False, 2)


def test_shuffle_retry_and_reset_keep_the_color_scheme():
    opening = Cube.from_state("".join(symbol * 9 for symbol in "WRGBOY"))
    game = Game(opening)
    scramble = game.shuffle(Random(1), 8)
    assert len(simplify(scramble)) == 8
    play(game, "R")
    game.retry()
    assert (game.cube, game.quarter_turns, game.seconds) == (opening.copy().apply(scramble), 0, 0)
    game.reset()
    assert game.cube == opening


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("apple 3 L", "leapp"),
        ("banana 6 R", "banana"),
        ("carrot -1 r", "arrotc"),
        ("cat -4 R", "atc"),
        ("cat -100 l", "tca"),
        ("큐브돌리기 2 L", "돌리기큐브"),
        ("\u1112\u1161\u11ab\u1100\u1173\u11af 1 L", "\u1100\u1173\u11af\u1112\u1161\u11ab"),
        ("cafe\u0301 1 R", "e\u0301caf"),
    ],
)
def test_push(line, expected):
    assert push(*line.split()) == expected


@pytest.mark.parametrize("line", ["a 100 L", "a -101 L", "a 1.5 L", "a 1 X"])
def test_bad_pushes(line):
    with pytest.raises(InputError):
        push(*line.split())
