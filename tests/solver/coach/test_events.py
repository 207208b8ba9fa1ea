"""Every event goes in, counts as the WCA says, and comes out again."""

import io
import json
from collections import Counter
from random import Random

import pytest
from helpers import SCRAMBLE, run

from rubik import InputError
from rubik.cli.documents.cstimer import cstimer_export
from rubik.cli.web.routes.index import respond
from rubik.files import Solve
from rubik.solver import analyze, read_solves, review
from rubik.solver.coach.averages import DNF_TIME, average, rolling, time_to_beat
from rubik.solver.coach.history import sessions, solves
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import history_bytes, load
from rubik.solver.coach.history.undoing import undo

pytestmark = pytest.mark.filterwarnings("ignore:left out")
WIDE, DEEP = "Rw U2 Fw' D L2 Uw B R' ", "3Rw U2 3Fw' Dw L2 3Uw B Lw' "
SCRAMBLES = {
    "333": ("", SCRAMBLE),
    "222": ("222so", "R' F U' R2 U2 F R' F' U"),
    "444": ("444wca", WIDE * 5 + "Rw"),
    "555": ("555wca", WIDE * 7 + "Lw Bw Dw F"),
    "666": ("666wca", (DEEP * 10).strip()),
    "777": ("777wca", DEEP * 12 + "R U F Dw"),
    "333oh": ("333oh", SCRAMBLE),
    "333bf": ("333ni", f"{SCRAMBLE} Rw Uw2"),
    "333fm": ("333fm", f"R' U' F {SCRAMBLE} R' U' F"),
    "clock": ("clkwca", "UR5+ DR4+ DL3- UL6+ U5+ R3+ D4- L4- ALL1+ y2 U1- R4+ D1+ L6+ ALL1+"),
    "minx": ("mgmp", "R++ D-- R++ D-- U\nR-- D-- R++ D++ U'"),
    "pyram": ("pyrso", "R' L U' L' U' B L' B' b u'"),
    "skewb": ("skbso", "U L U' B' U' B U' L U R'"),
    "sq1": ("sqrs", "(-5,0)/ (0,3)/ (-4,2)/ (-3,0)"),
    "444bf": ("444bld", WIDE * 5 + "z' y"),
    "555bf": ("555bld", WIDE * 7 + "Lw Bw 3Rw 3Uw'"),
    "333mbf": ("r3ni", f"1) {SCRAMBLE} Rw\n2) {SCRAMBLE} Fw"),
    "ftoso": ("ftoso", "U BL' F R' BR D L' B"),
    "gearso": ("gearso", "U3 R' F5 U2' R4 F"),
}


def cstimer(*sessions_):
    """Each is a name, a scramble type, and solves: a scramble, milliseconds, perhaps a comment."""
    document, about = {}, {}
    for at, (name, kind, rows) in enumerate(sessions_, 1):
        document[f"session{at}"] = [
            [[0, millis], scramble, "".join(comment), 1_767_000_000 + 10**5 * at + 700 * number]
            for number, (scramble, millis, *comment) in enumerate(rows)
        ]
        about[at] = {"name": name, "opt": {"scrType": kind} if kind else {}}
    return json.dumps(document | {"properties": {"sessionData": json.dumps(about)}})


def loaded(text, history=None):
    data = text if isinstance(text, bytes) else text.encode()
    return load(history or History(), io.BytesIO(data).read, "a file")


def ask(route, **request):
    answer, _ = respond(f"/page/{route}", json.dumps(request))
    assert "error" not in answer, answer
    return answer


@pytest.fixture
def every(tmp_path):
    named = enumerate(SCRAMBLES.values())
    text = cstimer(*((f"s{at}", kind, [(moves, 25_000 + at)]) for at, (kind, moves) in named))
    (path := tmp_path / "every.txt").write_text(text)
    return path


def test_a_file_gives_the_3x3x3_unless_an_event_or_a_session_is_named(every):
    assert [one.event for one in read_solves(every)] == ["333", "333oh", "333bf", "333fm"]
    found = {one.event: one.scramble for one in read_solves(every, event="any")}
    assert found == {event: moves for event, (_, moves) in SCRAMBLES.items()}
    assert [one.session for one in read_solves(every, event=444)] == ["s2"]
    assert analyze(every).solves == 4
    assert [one.event for one in analyze(every, session="s10").sessions] == ["minx"]
    assert [one.name for one in analyze(every, event="Pyraminx").sessions] == ["s11"]
    for event in SCRAMBLES:
        assert run("analyze", every, "--event", event).exit_code == 0
    with pytest.raises(InputError, match=r"no kilominx solve.*its events are 333, "):
        read_solves(every, event="kilominx")
    with pytest.raises(InputError, match="it is 2x2x2"):
        review(read_solves(every, event="222")[0], "R U")


def test_scrambles_tell_the_events_where_nothing_else_does(tmp_path):
    """As in csTimer's CSV. A Pyraminx scramble with no tip goes by the others of its session."""
    events = [one for one in SCRAMBLES if one not in ("333oh", "333bf", "333fm", "ftoso", "gearso")]
    moves = [SCRAMBLES[one][1] for one in events]
    (path := tmp_path / "a.txt").write_text(cstimer(("Mixed", "", [(one, 9000) for one in moves])))
    found = read_solves(path, event="any")
    assert Counter(one.event for one in found) == Counter(events)
    assert {one.session for one in found[1:]} == {f"Mixed ({one})" for one in events[1:]}
    tips = [(SCRAMBLES[one][1], 9000) for one in ("pyram", "skewb", "pyram")]
    path.write_text(cstimer(("P", "", [*tips, ("", 8000)])))
    assert [(one.session, one.event) for one in read_solves(path, "any")] == [("P", "pyram")] * 4


def test_another_puzzles_scramble_is_cleaned_like_the_3x3x3s(tmp_path):
    typed = (scramble := SCRAMBLES["444"][1]).replace(" ", "\xa0").replace("'", "\u2019")
    (path := tmp_path / "a.txt").write_text(cstimer(("Big", "", [(typed, 60_000)])))
    assert [(one.event, one.scramble) for one in read_solves(path, "any")] == [("444", scramble)]


@pytest.mark.parametrize("kind", ["333ni", "333fm"])
def test_a_type_that_was_only_set_later_does_not_claim_the_solves(tmp_path, kind):
    (path := tmp_path / "a.txt").write_text(cstimer(("A", kind, [(SCRAMBLE, 9000)] * 3)))
    assert {one.event for one in read_solves(path)} == {"333"}


def goes_out_and_back(path, tmp_path):
    def stored(history):
        return [one._replace(number=0) for one in solves.live_solves(history).values()]

    first = loaded(path.read_bytes())
    assert not first.left_out.reasons
    text, left_out = cstimer_export(stored(History()))
    for number, again in enumerate((text, history_bytes(History()))):
        loaded(again, other := History(tmp_path / f"{number}.sqlite3"))
        assert (stored(other), left_out) == (stored(History()), 0)
        assert not loaded(again).change
    assert not loaded(path.read_bytes()).change
    return json.loads(json.loads(text)["properties"]["sessionData"]).values()


def test_every_event_goes_out_for_cstimer_and_comes_back(every, tmp_path):
    about = goes_out_and_back(every, tmp_path)
    types = [one["opt"].get("scrType", "") for one in about]
    assert sorted(types) == sorted(kind for kind, _ in SCRAMBLES.values())
    undo(History(), 1, True)
    assert sessions.session_events(History()) == {}


@pytest.mark.parametrize(
    ("name", "count", "events"),
    [("cstimer_events", 114, 8), ("cstimer_many_events", 23, 17), ("twistytimer_backup", 1634, 10)],
)
def test_real_backups_go_out_and_come_back(data, tmp_path, name, count, events):
    goes_out_and_back(data / f"{name}.txt", tmp_path)
    found = read_solves(event="any")
    assert (len(found), len({one.event for one in found})) == (count, events)


@pytest.mark.parametrize("is_backup", [False, True])
def test_sessions_of_one_name_and_two_puzzles_stay_apart(tmp_path, is_backup):
    here, there = History(), History(tmp_path / "there.sqlite3")
    for day, (history, event) in enumerate(((here, "444"), (there, "minx")), 1):
        solve = Solve("A", 1, f"2026-01-0{day}T10:00:01+00:00", SCRAMBLES[event][1], 60.0)
        solves.add_solve(history, solve._replace(event=event))
    files = [
        history_bytes(one) if is_backup else cstimer_export(solves.live_solves(one).values())[0]
        for one in (there, here)
    ]
    for history, file in zip((here, there), files, strict=True):
        loaded(file, history)
        found = {one.event: one.scramble for one in solves.live_solves(history).values()}
        assert found == {event: SCRAMBLES[event][1] for event in ("444", "minx")}
    assert not is_backup or sessions.session_events(here) == sessions.session_events(there)


def test_a_session_keeps_its_event_and_takes_no_other_puzzle(every):
    loaded(every.read_text())
    history = History()
    sessions.rename_session(history, "s10", "Evenings")
    assert sessions.session_events(history)["Evenings"] == "minx"
    with pytest.raises(InputError, match="Megaminx and the other of 3x3x3"):
        sessions.merge_session(history, "Evenings", "s0")
    with pytest.raises(InputError, match="not for the 3x3x3"):
        sessions.choose_kind(history, "Evenings", event="333")
    solves.add_solve(history, Solve("Evenings", 1, "2026-02-02T10:00:01+00:00", SCRAMBLE, 9.0))
    assert sessions.session_events(history)["Evenings (333)"] == "333"


def shown(event, rows):
    kind, moves = SCRAMBLES[event]
    loaded(cstimer((event, kind, [(moves, *row) for row in rows])))
    answer = ask("session", session=event)
    bests = {one["name"]: one["best"] for one in answer["figures"] if one["best"] != "-"}
    return [one["time"] for one in answer["solves"]][::-1], bests


def test_results_follow_the_wca():
    times = [(599_999,), (600_990,), (3_661_900,)]
    assert shown("777", times) == (
        ["9:59.99", "10:00", "1:01:01"],
        {"single": "9:59.99", "mo3": "27:00"},
    )
    moves = [(25_000,), (28_000,), (27_000,)]
    assert shown("333fm", moves) == (["25", "28", "27"], {"single": "25", "mo3": "26.67"})
    cubes = [(3_252_990, "9/10 a twist"), (3_000_000, "8/8"), (99_000, "1/2"), (99_000, "2/5")]
    assert shown("333mbf", [*cubes, (400_000,)]) == (
        ["9/10 54:12", "8/8 50:00", "DNF(1/2 1:39)", "DNF(2/5 1:39)", "6:40"],
        {"single": "8 pt"},
    )
    assert ask("average", session="333mbf", figure="single")["average"]["times"] == ["8/8 50:00"]
    session = json.loads(run("analyze", "--event", "333mbf", "--json").stdout)["sessions"][0]
    assert (session["best"], session["dnfs"], session["best_mo3"]) == (8, 2, None)


def test_averages_and_the_time_to_beat_against_plain_arithmetic():
    rng = Random(1)
    times = [DNF_TIME if rng.random() < 0.04 else rng.randint(900, 2000) / 100 for _ in range(1100)]
    for size, trim in ((3, 0), (5, 1), (12, 1), (50, 3), (1000, 50)):
        for at, found in enumerate(rolling(times, size)):
            plain = sum(sorted(times[at : at + size])[trim : size - trim]) / (size - 2 * trim)
            assert found == pytest.approx(plain, abs=0.00501)
    for at in range(100):
        time = time_to_beat(four := times[at : at + 4], 14)
        assert (time is None) == (average([*four, 0.01]) >= 14)
        assert time in (None, DNF_TIME) or average([*four, time]) < 14 <= average(
            [*four, time + 0.01]
        )


def test_the_list_an_averages_solves_and_the_outlook(tmp_path):
    millis = [12_000, 15_000, 11_000, 13_000, 14_000, 20_000, 10_000, 19_000, 12_500]
    shown("333", [(one,) for one in millis])
    rows = ask("solves", session="333", skip=2)["solves"]
    assert [(one["number"], one["time"], *one["averages"]) for one in rows[:4:3]] == [
        (7, "10.00", "12.67", "-"),
        (4, "13.00", "-", "-"),
    ]
    rows = ask("solves", session="333", by_time=True)["solves"]
    assert [one["number"] for one in rows] == [7, 3, 1, 9, 4, 5, 2, 8, 6]
    best = ask("average", session="333", figure="ao5")["average"]
    assert best["times"] == ["11.00", "13.00", "14.00", "(20.00)", "(10.00)"]
    (path := tmp_path / "posted.txt").write_text(best["text"])
    assert analyze(path).sessions[0].best_ao5 == 12.67
    assert ask("session", session="333")["outlook"] == "Next ao5: 13.83 to 17.17."


def timed(history, name, event, day=1):
    date = f"2026-03-0{day}T10:00:01+00:00"
    solves.add_solve(history, Solve(name, 1, date, SCRAMBLES[event][1], 30.0, event=event))


def events_in(history):
    return sorted(one.event for one in solves.live_solves(history).values())


def test_an_undo_leaves_every_solve_its_event(every):
    loaded(every.read_text())
    timed(history := History(), "s10", "minx")
    undo(history, 1, True)
    assert events_in(history) == ["minx"]
    deletion = sessions.delete_session(history, "s10")
    sessions.start_session(history, "s10", event="333")
    timed(history, "s10", "333", 2)
    with pytest.raises(InputError, match="deleted session of another event"):
        sessions.rename_session(history, "s10 (333)", "s10")
    undo(history, deletion.id, True)
    assert events_in(history) == ["333", "minx"]


def test_no_name_merge_or_later_export_changes_an_event(tmp_path):
    here, there = History(), History(tmp_path / "there.sqlite3")
    timed(here, "Blind cross", "333")
    sessions.rename_session(here, "Blind cross", "Before FMC")
    timed(there, "Before FMC", "333fm", 2)
    loaded(history_bytes(there))
    assert events_in(here) == ["333", "333fm"]
    rows = [(SCRAMBLE, 9000 + at) for at in range(6)]
    for kind in ("", "333oh"):
        loaded(cstimer(("A", kind, rows), ("B", "mrbl", [(SCRAMBLE, 50_000)])))
    assert Counter(events_in(here)) == {"333": 7, "333fm": 1, "mrbl": 1}
