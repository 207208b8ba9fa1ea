"""An analysis as one HTML file that needs nothing else. All text passes through `escape`."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from rubik.solver.cases.last_layer import SETS
from rubik.solver.coach.analysis.diagnosis import Advice
from rubik.solver.coach.analysis.reports import Analysis, Report
from rubik.solver.coach.analysis.sessions import Session
from rubik.solver.coach.analysis.stage_times import StageTime
from rubik.solver.holds import STANDARD_HOLD
from rubik.solver.reports import analysis_words as analyses
from rubik.solver.reports.analyses import stage_bars
from rubik.solver.reports.drawings import curve
from rubik.solver.reports.results import clock

from ..actions.analyses import case_cube

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark;
  --ink: #1c2230; --soft: #5c6577; --line: #d8dce4; --mark: #2f66d0 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9f0; --soft: #a0a8b8; --line: #3a4050; --mark: #7aa5f8 }
}
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); max-width: 46rem; margin: auto;
  padding: 1rem 1rem 3rem; overflow-wrap: anywhere }
h2 { font-size: 1.15rem; margin-top: 2.5rem }
svg { width: 100%; font-size: 13px; text-anchor: middle }
svg text { fill: var(--soft) } svg line { stroke: var(--line) }
svg .mark { fill: var(--mark); stroke: var(--mark); stroke-width: 2 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .3rem .6rem .3rem 0; border-bottom: 1px solid var(--line) }
.cases { display: grid; grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr)); gap: 1rem }
.cases figure { margin: 0; font-size: .85rem } .cases svg { width: 5rem; height: 5rem }
.wide { overflow-x: auto } td, th { overflow-wrap: normal } code { font-weight: 600 }
</style>"""
_TOP, _BASE = 20, 170  # of a chart's plot


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(_tag("th", name) for name in header)
    body = "".join(f"<tr>{''.join(_tag('td', str(cell)) for cell in row)}</tr>" for row in rows)
    return f'<div class="wide"><table><tr>{head}</tr>{body}</table></div>'


def _x(length: int) -> int:
    return 100 + 70 * length


def _chart(label: str, marks: Iterable[str]) -> str:
    axis = "".join(f'<text x="{_x(n)}" y="{_BASE + 20}">{n}</text>' for n in range(9))
    return (
        f'<svg viewBox="0 0 720 215" role="img" aria-label="{escape(label)}">{"".join(marks)}'
        f'<line x1="65" x2="700" y1="{_BASE}" y2="{_BASE}"/>{axis}'
        f'<text x="{_x(4)}" y="{_BASE + 40}">moves in the optimal cross</text></svg>'
    )


def _bars(analysis: Analysis) -> Iterator[str]:
    for length, count in enumerate(analysis.distribution):
        if count:
            height, x = (_BASE - _TOP) * count / max(analysis.distribution), _x(length)
            top = _BASE - height
            size = f'width="48" height="{height:.1f}"'
            yield f'<rect class="mark" x="{x - 24}" y="{top:.1f}" {size}/>'
            yield f'<text x="{x}" y="{top - 6:.1f}">{count:,}</text>'


def _means(session: Session) -> Iterator[str]:
    points = [(r.length, r.mean, r.margin or 0) for r in session.times if r.mean is not None]
    means = [mean for _, mean, _ in points]
    # The wide margins of rare lengths are cut off, or they would flatten the rest.
    pad = max((max(means) - min(means)) / 2, min(margin for *_, margin in points) * 1.5, 0.1)
    low, high = max(0, min(means) - pad), max(means) + pad

    def y(seconds: float) -> str:
        return f"{_BASE - (_BASE - _TOP) * min(1, max(0, (seconds - low) / (high - low))):.1f}"

    for tick in (low, (low + high) / 2, high):
        yield f'<line x1="65" x2="700" y1="{y(tick)}" y2="{y(tick)}"/>'
        yield f'<text x="32" y="{y(tick)}" dy="4">{clock(tick)}</text>'
    for length, mean, margin in points:
        x, below, above = _x(length), y(mean - margin), y(mean + margin)
        yield f'<line class="mark" x1="{x}" x2="{x}" y1="{below}" y2="{above}"/>'
        yield f'<circle class="mark" cx="{x}" cy="{y(mean)}" r="4"/>'


def _case(one: StageTime) -> str:
    name, solves, seconds, pause, *_ = analyses.case_row(one)
    cube = case_cube(one.stage, str(one.case))
    gray = {"oll": "green red blue orange", "f2l": "UF UR UB UL UFR UFL UBR UBL"}.get(one.stage)
    picture = cube.svg("top", gray)
    picture = picture.replace(' xmlns="http://www.w3.org/2000/svg"', "")  # needless within a page
    lines = (picture, _tag("b", name), f"{seconds} s, stopped {pause}", f"solves: {solves}")
    return f"<figure>{'<br/>'.join(lines)}</figure>"


def _with_example(advice: Advice) -> str:
    example = advice.example
    return (
        f"{advice.text} {analyses.example_line(advice)}: {example.moves}"
        if example
        else advice.text
    )


def _steps(steps: Iterable[tuple[str, str, str]]) -> str:
    items = (
        f"<li>{_tag('b', lead)} {escape(text)}<br/>{_tag('code', command)}</li>"
        for lead, text, command in steps
    )
    return f"<ol>{''.join(items)}</ol>"


def _whole_solves(report: Report) -> Iterator[str]:
    analysis = report.analysis
    yield _tag("h2", "Today's practice") + _tag("p", analyses.goal_line(report))
    yield _steps((f"{one.minutes} min.", one.text, one.command) for one in analysis.plan)
    said = (*(one.text for one in analysis.effects), *analyses.times_lines(report))
    yield from (_tag("p", one) for one in said)
    if analysis.advice:
        yield _tag("h2", "The way to the goal")
        yield _steps(
            (f"About {one.seconds:.2f} s a solve.", _with_example(one), one.command)
            for one in analysis.advice
        )
    if sessions := analyses.main_sessions(analysis, len(analysis.sessions)):
        yield _tag("h2", "Averages")
        yield _table(analyses.SESSION_COLUMNS, analyses.session_rows(sessions)) + _tag(
            "p", analyses.AVERAGES
        )
    if analysis.recent:
        yield _tag("h2", analyses.stages_heading(analysis))
        yield stage_bars(analysis)
        yield _table(analyses.STAGE_COLUMNS, analyses.stage_rows(analysis))
    for stage in ("f2l", *SETS):
        if cases := [_case(one) for one in analysis.cases if one.stage == stage]:
            yield _tag("h2", f"{stage.upper()} cases, the slowest first")
            yield f'<div class="cases">{"".join(cases)}</div>'


def _body(report: Report) -> Iterator[str]:
    analysis = report.analysis
    yield _tag("p", f"{analyses.read_line(analysis)} Scrambles are applied with {STANDARD_HOLD}.")
    yield from (_tag("p", f"Note: {warning}") for warning in analysis.warnings)
    yield from _whole_solves(report)
    if any(analysis.distribution):
        yield _tag("h2", analyses.cross_heading(analysis))
        yield _chart("The number of solves at each cross length", _bars(analysis))
        yield _tag("p", " ".join(analyses.savings(analysis)))
    for session in analysis.sessions:
        if session.timed:
            yield _tag("h2", analyses.session_heading(session))
            yield curve(report.sessions[session.name].seconds, session.event)
        if session.times:
            if sum(row.count for row in session.times) > 1:
                yield _chart("The mean time at each cross length", _means(session))
            rows = [(r.length, r.count, r.dnfs, analyses.mean_text(r)) for r in session.times]
            yield _table(("Cross", "Solves", "DNF", "Mean time"), rows)
            yield _tag("p", f"{analyses.slope_line(session)} {analyses.MARGINS}")
    if analysis.worth_a_look:
        yield _tag("h2", "Worth another look: a short cross, a slow time")
        slow = [
            (
                analyses.slow_heading(one),
                one.scramble,
                f"{one.solution} ({one.cross}, {one.length})",
            )
            for one in analysis.worth_a_look
        ]
        yield _table(("Solve", "Scramble", "Optimal cross"), slow)


def html_report(report: Report, name: str) -> str:
    """The page for the file of this name."""
    title = f"Solves in {name}"
    return "\n".join([_HEAD, _tag("title", title), _tag("h1", title), *_body(report), ""])
