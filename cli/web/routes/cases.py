"""What the sheets of cases ask for."""

from contextlib import suppress

from rubik import Cube, InputError
from rubik.algorithm import codes_of
from rubik.cube import position_of
from rubik.geometry.rotations import centered
from rubik.moves import readable
from rubik.reading.text import MAX_TEXT
from rubik.solver import Goal, find_all
from rubik.solver.cases.catalog import Case, case_of, case_set, read_own, read_slot, solving_hold
from rubik.solver.cases.corners import Coll
from rubik.solver.cases.pairs import Pairs
from rubik.solver.cases.pictures import case_picture
from rubik.solver.cases.sets import CaseSet, core
from rubik.solver.cases.sheets import algorithms_in
from rubik.solver.cases.triggers import in_triggers
from rubik.solver.coach.analysis.case_times import in_drills, in_solves, own_times
from rubik.solver.coach.history.algorithms import forget_algorithms, keep_algorithms
from rubik.solver.coach.history.database import History
from rubik.solver.engine.deadline import Deadline
from rubik.solver.engine.goal import all_of
from rubik.solver.errors import SearchTimeoutError
from rubik.solver.goals import cross_goal, named_goals
from rubik.solver.hands.fingering import tricks_in
from rubik.solver.holds import CrossHold, held
from rubik.solver.methods.known import stage_of
from rubik.solver.reports.cases import odds
from rubik.solver.roux_pieces import FIRST_BLOCK, SECOND_BLOCK
from rubik.solver.slots import SLOTS
from rubik.solver.wording import sentence

from ...actions.analyses import analyze_history
from ...actions.own import kept_algorithms
from ...actions.payloads import Payload, letters
from ...words.cases import kept_line, steps_of, terms, time_line
from ...words.inputs import first_few
from .fields import Fields
from .playbacks import Scene, playback

_SHEET = ("set", "slot", "cross")
_MOST_PICTURES, _OTHERS = 60, 5
_VISIBLE = 0.02  # seconds in a solve
_LONGER = 3  # moves over the shortest algorithm
_PATIENCE = 20  # seconds of search for other algorithms


def _sheet(fields: Fields) -> tuple[CaseSet, CrossHold]:
    name, hold = fields.text("set"), solving_hold(fields.text("cross", "white"))
    slot = read_slot(fields.text("slot", "") or None, hold, name)
    return case_set(name, kept_algorithms(), slot), hold


def _named(cases: CaseSet, fields: Fields) -> str:
    return cases.names.read(fields.text("case"))[0]


def _listed(cases: CaseSet, case: Case) -> Payload:
    return {
        "name": case.name,
        "title": cases.full_title(case.name),
        "odds": odds(case),
        "picture": case_picture(cases, case.picture)._asdict(),
        "cue": case.cue,
        "algorithms": case.triggers,
        "own": case.own,
        "shortcuts": case.shortcuts,
    }


def post_cases(request: object) -> Payload:
    """A set by its groups, or one `group`. Of a very large set, only the groups' names come.

    `chosen` are the cases that the text `cases` names.
    """
    fields = Fields(request, *_SHEET, "group", "cases")
    (cases, hold), group, chosen = _sheet(fields), fields.text("group", ""), []
    with suppress(InputError):
        chosen = cases.names.read(fields.text("cases", ""))
    is_listed = group in cases.groups or len(cases.listed) <= _MOST_PICTURES
    return {
        "note": f"Hold {held(hold.colors)}. {terms(cases)}",
        "chosen": chosen,
        "groups": [
            {
                "name": name,
                "title": sentence(name),
                "names": members,
                "cases": [_listed(cases, case_of(cases, one, hold.colors)) for one in members]
                if is_listed and (group == name or group not in cases.groups)
                else [],
            }
            for name, members in cases.groups.items()
        ],
    }


def post_times(request: object) -> Payload:
    """The cuber's own times for a set's cases: from timed solves, and the rest from drills."""
    (cases, _), history = _sheet(Fields(request, *_SHEET)), History()
    seen = list(in_solves(analyze_history(history, None, None), cases))
    timed = {once.case for once in seen if once.slot in (None, cases.slot)}
    seen += (once for once in in_drills(history.attempts(), cases) if once.case not in timed)
    times = own_times(seen, cases, stage_of(cases.stage).times)
    most = max([_VISIBLE, *(time.lost for time in times.values())])
    return {
        "times": {
            case: {"text": time_line(time), "heat": time.lost / most}
            for case, time in times.items()
        }
    }


def case_playback(cube: Cube, cases: CaseSet, case: str, codes: bytes) -> Payload:
    """An algorithm in its parts, on a cube that has its cross on the bottom."""
    state = centered(position_of(cube))
    steps = enumerate(steps_of(cases, state, codes), 1)
    shown = playback(cube, [Scene(f"Part {number}", *step) for number, step in steps])
    for scene in shown["scenes"]:
        scene["lit"] = sorted(state[home] for home in cases.shown(case))
    moves = in_triggers(codes, isinstance(cases, Pairs))
    return shown | {"label": "The algorithm", "moves": moves, "colors": letters(cube)}


def _cube(hold: CrossHold, case: Case) -> Cube:
    return Cube().apply(hold.rotation.name).apply(case.setup)


def post_case(request: object) -> Payload:
    """One case, after keeping the algorithm to `use` for it, or having it `forget` that."""
    fields = Fields(request, *_SHEET, "case", "use", "forget")
    cases, hold = _sheet(fields)
    name = _named(cases, fields)
    if "use" in fields:
        keep_algorithms(History(), (read_own(cases, name, fields.text("use")),))
    elif fields.flag("forget") and cases.name != "own":
        forget_algorithms(History(), [one for one in cases.chosen() if one.case == name])
    cases, _ = _sheet(fields)
    case = case_of(cases, name, hold.colors)
    way = case_playback(_cube(hold, case), cases, name, codes_of(case.algorithms[0]))
    setup = f"From a solved cube, with {held(hold.colors)}: "
    fingering = [[trick.moves, trick.how] for trick in tricks_in(codes_of(case.algorithms[0]))]
    shown = {"setup": [setup, readable(case.setup)], "playback": way, "fingering": fingering}
    return _listed(cases, case) | shown


def _goal(cases: CaseSet) -> Goal:
    if cases.ends_with_auf:
        return named_goals()["solved"]
    if isinstance(cases, Coll):
        below = (
            Goal(f"{FIRST_BLOCK} {SECOND_BLOCK}") if cases.name == "cmll" else named_goals()["oll"]
        )
        return all_of(below, Goal("UFR UFL UBL UBR"))
    return cross_goal(SLOTS) if isinstance(cases, Pairs) else named_goals()["oll"]


def post_others(request: object) -> Payload:
    """Algorithms for a case that are not listed yet, of some `moves`."""
    fields = Fields(request, *_SHEET, "case", "moves")
    cases, hold = _sheet(fields)
    name, moves = _named(cases, fields), fields.text("moves")
    cube, known = (
        _cube(hold, case_of(cases, name, hold.colors)),
        [*map(core, cases.algorithms[name])],
    )
    deadline, new = Deadline(_PATIENCE), list[bytes]()
    for extra in range(1, _LONGER + 1):
        try:
            found = find_all(
                cube, _goal(cases), moves, auf=True, extra=extra, timeout=deadline.left
            )
        except SearchTimeoutError:
            if extra == 1:
                raise
            break
        new = [codes for one in found if core(codes := codes_of(one.moves)) not in known]
        if len(new) >= _OTHERS or deadline.left < _PATIENCE / 2:
            break
    return {"algorithms": [in_triggers(one, isinstance(cases, Pairs)) for one in new[:_OTHERS]]}


def post_sheet(request: object) -> Payload:
    """Keep the algorithms of a `file`."""
    fields = Fields(request, "set", "file", "name")
    sheet = algorithms_in(fields.file().read(4 * MAX_TEXT + 1), False, fields.text("set"))
    kept = keep_algorithms(History(), sheet.algorithms, fields.text("name", "a sheet"))
    said = [kept_line(kept, len(sheet.algorithms)), *first_few(sheet.refused)]
    return {"messages": list(map(sentence, said)), "undo": kept.change and kept.change.id}
