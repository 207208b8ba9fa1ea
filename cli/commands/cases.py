"""`rubik cases`."""

import os
from collections.abc import Iterator

import click

from rubik.solver.cases.catalog import (
    SET_NAMES,
    SET_TITLES,
    Case,
    case_of,
    case_set,
    read_own,
    read_slot,
    solving_hold,
)
from rubik.solver.cases.sets import CaseSet, Colors
from rubik.solver.cases.sheets import read_algorithms
from rubik.solver.cases.triggers import in_triggers
from rubik.solver.coach.history.algorithms import forget_algorithms, keep_algorithms
from rubik.solver.coach.history.changes import SHEET
from rubik.solver.coach.history.database import History
from rubik.solver.holds import held
from rubik.solver.reports.cases import case_lines
from rubik.solver.reports.layout import wrapped
from rubik.solver.wording import counted, sentence

from ..actions.own import kept_algorithms
from ..actions.payloads import json_data, to_json
from ..terminal.style import bold, cell, note
from ..words.cases import kept_line, terms
from . import options


@click.command(short_help="List the cases of F2L, OLL or PLL, and choose your algorithms.")
@click.argument("name", metavar="[SET]", required=False, type=click.Choice(SET_NAMES, False))
@options.cases
@options.drill_slot
@options.cross
@click.option("--use", metavar="MOVES", help="Your algorithm for one case: moves, or its number.")
@options.own_file(
    "--load", help="Keep the algorithms of a sheet. Name the SET for f2l, or a short one."
)
@options.undo(help="Take the latest --load back.")
@click.option("--forget", is_flag=True, help="Forget your algorithms for these cases.")
@options.as_json
def command(
    name: str | None,
    cases: str | None,
    slot: str | None,
    cross: str,
    use: str | None,
    load: str | None,
    undo: int | None,
    forget: bool,
    as_json: bool,
) -> None:
    """Show each case of a SET: its picture, how to recognize it, and its algorithms.

    The sets are f2l, advanced-f2l, two-look-oll, two-look-pll, oll, pll, coll, wv, zbll, cmll, and
    own: the other algorithms of your sheets. Drills, hints, `next` and `review` use the algorithms
    that you keep.

    \b
    Examples:
      rubik cases two-look-oll
      rubik cases oll --cases sune,fish
      rubik cases f2l --slot BR
      rubik cases pll --cases Ua --use "M2 U M U2 M' U M2"
      rubik cases --load my-sheet.txt
    """
    options.only_one(use=use, load=load, undo=undo, forget=forget or None)
    if load is not None:
        sheet = read_algorithms(load, into=name or "")
        options.mention(sheet.refused)
        kept = keep_algorithms(History(), sheet.algorithms, os.path.basename(load))
        again = " `rubik cases --undo` takes it back." if kept.change else ""
        click.echo(kept_line(kept, len(sheet.algorithms)) + again, err=as_json)
        return
    if undo is not None:
        from ..terminal.undoing import take_back  # a list of cases needs none of the file readers

        take_back(History(), undo, SHEET)
        return
    if name is None:
        if cases or use or forget or slot or as_json:
            raise click.UsageError(f"name a set: {', '.join(SET_NAMES)}")
        click.echo("\n".join(_overview()))
        return
    hold = solving_hold(cross)
    place = read_slot(slot, hold, name)
    chosen = case_set(name, kept_algorithms(note), place)
    names = list(chosen.listed) if cases is None else chosen.names.read(cases)
    if forget:
        gone = [one for one in chosen.own if (one.name or one.case) in names and one.slot == place]
        forget_algorithms(History(), gone)
        click.echo(f"Forgot {counted(len(gone), 'algorithm')}.", err=as_json)
        return
    if use is not None:
        if len(names) != 1:
            raise click.UsageError("--use is for one case: name it with --cases")
        keep_algorithms(History(), (own := read_own(chosen, names[0], use),))
        note(f"{chosen.title(names[0])} now has {in_triggers(own.codes, name == 'f2l')}")
        chosen = case_set(name, kept_algorithms(note), place)
    listed = [case_of(chosen, one, hold.colors) for one in names]
    if as_json:
        for one in listed:
            click.echo(to_json(json_data(one)))
    else:
        click.echo("\n".join(_sheet(chosen, listed, hold.colors)))


def _overview() -> Iterator[str]:
    own = kept_algorithms(note)
    for name in SET_NAMES:
        cases = case_set(name, own)
        groups = ", ".join(cases.groups) or "none yet"
        yield wrapped(f"{counted(len(cases.listed), 'case')}: {groups}", name.ljust(14))
    yield "\n`rubik cases SET` shows one, and `rubik train --stage SET --kind learn` teaches it."


def _sheet(cases: CaseSet, listed: list[Case], colors: Colors) -> Iterator[str]:
    if not listed:
        yield "You have no cases of your own yet. `rubik cases --load FILE` keeps those of a sheet."
        return
    seen = "faces the slot" if cases.stage == "f2l" else "is from above"
    hold = f"Hold {held(colors)}; a picture {seen}."
    yield wrapped(f"{SET_TITLES[cases.name]}. {hold} {terms(cases)}")
    for group in cases.groups:
        if members := [one for one in listed if one.group == group]:
            yield f"\n{bold(sentence(group))}"
            yield from (
                line for one in members for line in ("", *case_lines(cases, one, bold, cell))
            )
