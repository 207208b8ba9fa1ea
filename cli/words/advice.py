"""Weaknesses as advice: a sentence for each, and the command that drills it."""

import shlex
from dataclasses import replace

from rubik.solver.cases.last_layer import SETS
from rubik.solver.cases.stages import stage_of
from rubik.solver.coach.analysis.advice import TOP_SHARES, Advice, Weakness
from rubik.solver.coach.analysis.reports import Analysis, Report
from rubik.solver.coach.review.crosses import PAR
from rubik.solver.wording import sentence

_SENTENCES = {
    "pause": "You wait {own:.2f} s before {stage}; at your pace {due:.2f} s would do.",
    "turning": "You make {own:.1f} turns a second within {stage}, and {due:.1f} elsewhere.",
    "moves": "You take {own:.1f} moves for {stage}; ",
    "case": "{case} takes you {own:.2f} s, in {solves} solves; at the pace of your other {stage}s "
    "it would take {due:.2f} s.",
}
_USUAL_MOVES = {
    "cross": f"the optimum is {{due:.1f}}, and top solvers take {PAR} more.",
    "f2l": "top solvers take about {due:.0f}.",
}


def with_advice(report: Report, path: str | None = None, session: object = None) -> Analysis:
    """A report's analysis, with its advice filled in. Drills name the export's `path`."""
    train = "rubik train" + ("" if report.color == "white" else f" --cross {report.color}")
    source = f" --from {shlex.quote(path)}" if path else ""
    source += f" --session {shlex.quote(str(session))}" if path and session is not None else ""
    advice, explained = [], set[str]()
    for one in report.weaknesses:
        text, drill = _text(one), stage_of(one.stage).drills[0]
        if one.own is not None and not one.case and one.stage not in explained:
            text += f" {_share(one)}"
            explained.add(one.stage)
        command = train + ("" if drill == "cross" else f" --stage {drill}")
        if one.case:
            command += f" --cases {one.case.removeprefix(SETS[one.stage].prefix)}"
        command += source if one.kind == "pause" else ""
        advice.append(Advice(one.stage, one.kind, one.seconds, text, command, one.case))
    return replace(report.analysis, advice=tuple(advice))


def _text(one: Weakness) -> str:
    if one.own is None:
        return f"{_share(one)} Splits cannot tell pauses from moves or turning."
    text = _SENTENCES[one.kind]
    if one.kind == "moves":
        text += _USUAL_MOVES.get(one.stage, "one look with its AUFs takes about {due:.0f}.")
    stage = "a pair" if one.stage == "f2l" else stage_of(one.stage).title
    case = one.case and SETS[one.stage].title(one.case)
    return text.format(**one._asdict() | {"stage": stage, "case": case})


def _share(one: Weakness) -> str:
    name, top = sentence(stage_of(one.stage).title), TOP_SHARES[one.stage]
    return f"{name} takes {one.share:.0%} of your time, and {top:.0%} of a top solver's."
