"""`rubik analyze`."""

import os

import click

from rubik.solver.reports.analyses import analysis_lines
from rubik.solver.reports.analysis_words import plan_command

from ..actions.payloads import json_data, to_json
from ..documents.csv_sheets import solves_sheet
from ..documents.html_report import html_report
from ..terminal.exports import read_advice
from ..terminal.outputs import check_outputs, write_file
from ..terminal.style import bold
from . import options


@click.command(short_help="Read your timer's history: what should you practice?")
@click.argument(
    "path", metavar="[FILE]", required=False, type=click.Path(allow_dash=True, readable=False)
)
@options.goal
@options.cross_or_as_moved
@options.session
@click.option("--event", metavar="ID", help="Only this event, such as 333oh, 444 or pyram; or any.")
@click.option("--csv", metavar="FILE", help="Also write a row for each solve.")
@click.option("--html", metavar="FILE", help="Also write the report as a page with charts.")
@options.as_json
def command(
    path: str | None,
    goal: float | None,
    cross: str | None,
    session: str | None,
    event: str | None,
    csv: str | None,
    html: str | None,
    as_json: bool,
) -> None:
    """Say what to practice today, from FILE: a timer's export, a table or a list of scrambles.

    With no FILE, from your history: the page's timer, and what `stats --load` added.

    \b
    Examples:
      rubik analyze cstimer.txt
      rubik analyze cstimer.txt --goal 15
      rubik analyze backup.txt --session OH --cross yellow
      rubik analyze cstimer.txt --html report.html --csv solves.csv
    """
    check_outputs(path, csv, html)
    if as_json and "-" in (csv, html):
        raise click.UsageError("--json and a file of - cannot share stdout")
    advised = read_advice(path, cross, session, goal, event)
    report, analysis = advised.report, advised.analysis
    if csv is not None:
        write_file(csv, solves_sheet(report), "utf-8-sig")
    if html is not None:
        name = "stdin" if path == "-" else os.path.basename(path or "the history")
        write_file(html, [html_report(report, name)])
    if as_json:
        click.echo(to_json(json_data(analysis)))
    elif "-" not in (csv, html):
        session = analysis.session if event and session is None else session
        plan = plan_command(None if path == "-" else path, cross, session, goal)
        click.echo("\n".join(analysis_lines(advised, plan, bold)))
