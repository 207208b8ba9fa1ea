"""As much of Windows and macOS as can be had here."""

import io
import os
import subprocess
import sys

from helpers import SCRAMBLE, needs_native, run

from rubik.cli.terminal.outputs import write_file
from rubik.cli.terminal.windows import prepare_streams
from rubik.solver.coach.drills.options import train_command


def test_a_pipe_on_windows_gets_utf_8_and_its_line_ends_as_they_are(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n"))
    prepare_streams()
    write_file("-", ["練習,12.34\r\n"])
    assert sys.stdout.buffer.getvalue() == "練習,12.34\r\n".encode()


def test_a_command_is_quoted_for_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    command = train_command({"from": r"C:\Users\me\a.txt", "session": "Ann's 3x3", "cases": "T,Y"})
    assert (
        command
        == r"""rubik train --from C:\Users\me\a.txt --session "Ann's 3x3" --cases "T,Y" """[:-1]
    )


@needs_native
def test_workers_that_are_spawned_and_not_forked(tmp_path):
    (path := tmp_path / "list.txt").write_text(f"{SCRAMBLE}\nR U F\n" * 20)
    program = (
        "import multiprocessing, rubik.cli; multiprocessing.set_start_method('spawn'); "
        "rubik.cli.main()"
    )
    arguments = ["solve", "--file", os.fspath(path), "--json"]
    command = [sys.executable, "-c", program, *arguments, "--jobs", "2"]
    assert subprocess.check_output(command, text=True) == run(*arguments).stdout
