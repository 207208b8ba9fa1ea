"""`answers.d.ts` against what the routes really answer. A field too many is a fault too."""

import io
import json
import subprocess

from helpers import ROOT, SCRAMBLE, needs_native
from pages import export

from rubik import Cube
from rubik.cli.web.routes.geometry import geometry
from rubik.cli.web.routes.index import ROUTES, respond

pytestmark = needs_native
STATE, SOLVED = Cube.from_scramble(SCRAMBLE).colors, Cube().colors
TIMED = json.loads(export(1))["session1"][0]
DRILLS = [
    *({"goal": "ladder", "level": level} for level in (1, 7, 8)),
    *({"goal": goal} for goal in ("cross", "x-cross", "pair", "f2l")),
    *({"goal": "pll", "how": how} for how in ("learn", "recognize")),
    *({"goal": "pair", "how": "metronome"}, {"course": "check-up"}),
]
# The camera's need pictures, and a download is no JSON.
UNCHECKED = {"face", "scan", "download"}


def requests(ask):
    ask("load", {"name": "a.txt", "keep": True}, export())
    ask("session", {"round": [1767268811000]})
    ask("solves", {"session": "1"})
    ask("average", {"session": "1", "figure": "ao5"})
    ask("scrambles", {"text": SCRAMBLE, "event": "333"})
    ask("progress", {})
    ask("progress", {}, export())
    ask("arrange", {"action": "rename", "session": "1", "into": "Mornings"})
    ask("undo", {"change": 2})
    for drill in DRILLS:
        exercise = ask("drill", drill)["exercise"]
        ask("exercise", exercise | {"hints": 1, "solution": "R" if drill == DRILLS[3] else ""})
        ask("attempt", exercise | {"millis": 900, "solution": ""})
    ask("reached", exercise | {"turns": "R@0"})
    ask("progress", {})
    ask("about", {"answers": [1, 2]})
    ask("course", {})
    ask("cases", {"set": "f2l"})
    ask("times", {"set": "f2l"})
    ask("things", {})
    ask("case", {"set": "f2l", "case": "5"})
    ask("others", {"set": "oll", "case": "27", "moves": "R U"})
    ask("sheet", {"set": "oll", "name": "a.txt"}, "R U R' U R U2 R'")
    for name in ("review", "recap"):
        ask(name, {"scramble": TIMED[1], "solution": TIMED[4][0]})
    for method in ("optimal", "graph", "cfop", "next"):
        ask("solve", {"scramble": SCRAMBLE, "method": method})
    ask("painting", {"state": STATE})
    ask("lesson", {"state": STATE, "step": 3})
    ask("slip", {"state": STATE, "step": 3, "seen": "_" * 54})
    ask("route", {"from": SOLVED, "to": STATE})
    ask("shuffle", {"length": 3})
    ask("game", {"scramble": "R", "moves": "R'"})
    ask("assist", {"scramble": "R", "action": "solve"})
    ask("push", {"word": "cube", "amount": "1", "direction": "R"})
    ask("flat", {"moves": ""})


def test_real_answers_have_the_declared_types(node_modules, tmp_path):
    answers = []

    def ask(name, request, file=None):
        answer, _ = respond(
            f"/page/{name}", json.dumps(request), file and io.BytesIO(file.encode())
        )
        assert "error" not in answer, (name, answer)
        answers.append((name, answer))
        return answer

    requests(ask)
    named = {path.removeprefix("/page/") for path in ROUTES if path.startswith("/page/")}
    assert named - UNCHECKED == {name for name, _ in answers}
    types = (ROOT / "cli/web/static/lib/answers.d.ts").read_text()
    typed = [
        *((f'Answers["{name}"]', answer) for name, answer in answers),
        ("Geometry", geometry()),
    ]
    lines = [
        f"const a{at}: {kind} = {json.dumps(value)};" for at, (kind, value) in enumerate(typed)
    ]
    (path := tmp_path / "answers.ts").write_text("\n".join([types, *lines]))
    command = [ROOT / "node_modules/.bin/tsc", "--strict", "--noEmit", "--target", "es2023", path]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, ""), checked.stdout
