import signal
import sys
import termios

import pexpect
import pytest
from helpers import RUBIK, run, spawn, terminal

from rubik import Cube
from rubik.cli.words.games import clock


def play(lines, *arguments):
    result = run("play", *arguments, stdin=lines)
    assert result.exit_code == 0
    return result.output


def test_moves_are_echoed_and_counted():
    text = spawn("play", input="FRR'U2R\nQ\n").stdout
    assert f"U2\n{Cube.from_scramble('F U2')}" in text
    assert "Moves: 6 (5 " in text
    assert "Time: 00:0" in text
    assert text.count("CUBE> ") == 2


@pytest.mark.parametrize("lines", ["RUQF\nB\n", "R U\nquit\nB\n", "R U", "R\nF ? Q\nU // Quick\n"])
def test_ways_to_end(lines):
    text = play(lines)
    assert "Moves: 2 " in text
    assert str(Cube.from_scramble("R U")) in text


def test_a_win_ends_a_scrambled_game_only():
    text = play("U' R' F\nF\n", "--scramble", "R U")
    assert "Congratulations" in text
    assert "Moves: 2 " in text
    assert "Moves: 3 " in play("R R'\nF\n")


def test_commands():
    text = play("shuffle 8\nR R U\nundo\nhistory\nredo\nredo\nhelp\n", "--seed", 1)
    assert "\nR2\n" in text
    assert "Nothing to redo" in text
    assert "Moves: 3 " in text
    assert play("shuffle\n", "--seed", 1) == play("scramble\n", "--seed", 1) != play("shuffle\n")
    assert "Moves: 0 " in play("R\nreset\n")


@pytest.mark.parametrize(
    ("line", "word"),
    [("R P", "^"), ("shuffle 0", "from 1"), ("undo 2", "nothing"), ("shufle", "did you")],
)
def test_a_bad_line_changes_nothing(line, word):
    text = play(f"U\n{line}\n")
    assert word in text
    assert "Moves: 1 " in text


def test_the_solver_earns_no_congratulation():
    text = play("hint\ncross\n", "--scramble", "R x")
    assert "Hint: R' (1 move remains" in text
    assert "locks the white-red edge" in text
    assert "Congratulations" not in text


def test_clock():
    assert [clock(s) for s in (0, 61.9, 3599, 3725)] == ["00:00", "01:01", "59:59", "1:02:05"]


def test_editing_history_completion_and_ctrl_c_at_a_terminal():
    pytest.importorskip("readline")
    with terminal("play") as child:
        child.expect_exact("CUBE> ")
        assert "\x1b[48;5;" in child.before
        child.send("FFF")
        child.expect_exact("FFF")
        for keys in ("\x03", "R\r", "\x1b[A\r"):
            child.send(keys)
            child.expect_exact("CUBE> ")
        child.send("his\t\r")
        child.expect_exact("R2")
        child.expect_exact("CUBE> ")
        child.sendeof()
        child.expect_exact("Moves: 2 ")


def test_without_readline():
    program = "import sys; sys.modules['readline'] = None; from rubik.cli import main; main()"
    with terminal("-c", program, "play", program=sys.executable) as child:
        child.expect_exact("CUBE> ")
        child.sendline("RQ")
        child.expect_exact("Moves: 1 ")


def test_keys_play_to_the_win():
    with terminal("play", "--keys", "--scramble", "R U") as child:
        child.expect_exact("Esc quit")
        child.send("\x1b[Dh\x7ffk")
        child.expect_exact("\x1b[?1049l")
        child.expect_exact("Congratulations")
        child.expect_exact("Moves: 2 ")


@pytest.mark.parametrize("ending", ["\x1b", "\x03", signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_keys_restore_the_terminal(ending):
    with pexpect.spawn(RUBIK, ["play", "--keys"], timeout=60) as child:
        child.expect_exact("Esc quit")
        assert not termios.tcgetattr(child.child_fd)[3] & termios.ECHO
        child.send(ending) if isinstance(ending, str) else child.kill(ending)
        child.expect_exact("\x1b[?25h\x1b[?1049l")
        assert termios.tcgetattr(child.child_fd)[3] & termios.ECHO


def test_keys_need_a_terminal():
    assert "needs a terminal" in spawn("play", "--keys", input="").stderr


def test_push():
    assert spawn("push", "cat", "-4", "R").stdout == "atc\n"
    assert run("push", "cat", "100", "R").exit_code == 2
    assert "leapp" in spawn("push", input="apple\napple 3 L\n").stdout
    with terminal("push") as child:
        for line, answer in (("apple 3 X", "L or R, not"), ("apple 3 L", "leapp")):
            child.expect_exact("> ")
            child.sendline(line)
            child.expect_exact(answer)
        child.expect(pexpect.EOF)


def test_flat():
    text = spawn("flat", input="UX\nUURQL\n").stdout
    assert text.startswith("R R W\nG C W\nG B B\n")
    assert text.endswith("R\nW R W\nG C B\nG B R\n\nBye~\n")
    text = run("flat", stdin="L\nL' B\n").stdout
    assert "L\nG R W\nR C W\nG B B\n" in text
    assert "B\nR R W\nG C W\nB G B\n" in text
    with terminal("flat") as child:
        child.expect_exact("CUBE> ")
        child.sendline("U'Q")
        child.expect_exact("W R R")
        child.expect_exact("Bye~")
