"""What the Progress tab asks for: the report of `analyze`, the drills' figures, and the history."""

import re
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from io import BytesIO
from urllib.parse import urlencode
from xml.etree import ElementTree

from rubik import InputError
from rubik.files.rows import VIRTUAL
from rubik.solver.coach.analysis.advice import Advice
from rubik.solver.coach.analysis.packed_solves import Solve
from rubik.solver.coach.analysis.reports import Export, SlowSolve, analyze_stream
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.loading import history_bytes, load_history
from rubik.solver.coach.history.solves import cstimer_export, timed_solves

from ...actions.analyses import analyze_own
from ...actions.payloads import Payload
from ...documents.html_report import report_body
from ...words.analyses import solve_time
from ...words.drills import TREND, attempts_line, damage_line, loaded_line, standing_tables
from .fields import Fields

_LISTED, _OWN = 60, 10  # solves to list, and positions of long pauses to drill
_NOT_XML = re.compile("[\0-\b\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _address(tab: str, **fields: str | None) -> str:
    return f"#{tab}?{urlencode({name: value for name, value in fields.items() if value})}"


def _link(export: Export, to: Advice | SlowSolve) -> str:
    if isinstance(to, SlowSolve):
        return _address("solve", scramble=to.scramble, cross=to.cross, style="shortest")
    pauses = sorted(export.stage_times.pauses[to.stage], reverse=True) if to.kind == "pause" else []
    return _address(
        "train",
        goal="pair" if to.stage == "f2l" else to.stage,
        colors=export.drill_color,
        cases=to.case and to.case.removeprefix("OLL "),
        own=",".join(f"{one.color}:{one.colors}" for one in pauses[:_OWN]),
        start="1",
    )


def _tree(element: ElementTree.Element) -> list[object]:
    """An element as `[tag, attributes, *children]`: the page never parses HTML."""
    children: list[object] = [element.text]
    for child in element:
        children += _tree(child), child.tail
    return [element.tag, element.attrib, *filter(None, children)]


def _listed(time: str, scramble: str, moves: str, source: str, cross: str) -> Payload:
    """A solve leads to its review, or without moves to its cross."""
    if moves:
        return {
            "time": time,
            "address": _address(
                "review", scramble=scramble, solution=moves, source=source, play="1"
            ),
        }
    return {"time": time, "address": _address("solve", scramble=scramble, cross=cross)}


def _latest(export: Export, cross: str) -> Iterator[Payload]:
    """By their dates where those can be compared, and else by their order."""

    def age(numbered: tuple[int, Solve]) -> tuple[str, int]:
        date = numbered[1].record.date
        return date if re.match(r"\d{4}-", date) else "", numbered[0]

    for _number, (record, scramble, *_) in nlargest(_LISTED, enumerate(export.solves), age):
        seconds, penalty = record.seconds, record.penalty
        time = penalty or f"#{record.number}" if seconds is None else solve_time(seconds, penalty)
        yield _listed(time, scramble, record.moves, record.source, cross)


def post_analysis(request: object) -> Payload:
    """The report for a `file`, or else for the page's own solves."""
    fields = Fields(request, "file", "cross", "session")
    cross, session = fields.text("cross", "white"), fields.text("session", "") or None
    export: Export | None
    if "file" in fields:
        export = analyze_stream(partial(BytesIO(fields.data("file")).read, 1 << 16), cross, session)
        solves = list(_latest(export, cross))
    else:
        export = analyze_own(own := timed_solves(History()), cross, session)
        solves = [
            _listed(solve_time(one.seconds, one.penalty), one.scramble, one.moves, VIRTUAL, cross)
            | {"key": one.key}
            for one in [one for one in own if session in (None, one.session)][: -_LISTED - 1 : -1]
        ]
    if export is None:
        return {"report": None, "solves": solves}
    body = _NOT_XML.sub("?", "".join(report_body(export, partial(_link, export))))
    return {
        "report": _tree(ElementTree.fromstring(f"<div>{body}</div>")),
        "sessions": list(filter(None, export.sessions)),
        "solves": solves,
    }


def post_standings(request: object) -> Payload:
    history = History()
    attempts = history.attempts()
    summary = f"{attempts_line(attempts)} {TREND}" if attempts else "No attempts yet."
    tables = list(standing_tables(attempts))
    return {"summary": summary, "tables": tables, "warning": damage_line(history)}


def post_download(request: object) -> Payload:
    """The history's own file, or its solves for csTimer."""
    history = History()
    if Fields(request, "kind").text("kind") == "history":
        name, data = "rubik-history.sqlite3", history_bytes(history)
    elif solves := timed_solves(history):
        name, data = "rubik-cstimer.txt", cstimer_export(solves)
    else:
        raise InputError("the timer has no solves yet")
    return {"name": name, "file": b64encode(data).decode()}


def post_load(request: object) -> Payload:
    return {"message": loaded_line(load_history(History(), Fields(request, "file").data("file")))}


ROUTES = {
    "analysis": post_analysis,
    "standings": post_standings,
    "download": post_download,
    "load": post_load,
}
