"""`rubik scan`."""

from collections.abc import Iterator
from importlib.util import find_spec

import click

from rubik import Cube, InputError, StateError
from rubik.cube import color_map, scanned_cube
from rubik.errors import printable
from rubik.nodes import FACES
from rubik.reading.legality import spot_name
from rubik.scanning.arranging import read_faces, repeated, turnable
from rubik.solver.holds import hold_words
from rubik.solver.reports.layout import wrapped

from ..actions.payloads import cube_payload, to_json
from ..terminal.style import net, note
from ..words.scans import REARRANGED, doubt_line, turned_line
from . import options

_MOST_NAMED = 9  # stickers


@click.command(short_help="Read a cube from six photos.")
@click.argument("paths", metavar="U R F D L B", nargs=-1, type=click.Path(readable=False))
@options.as_json
def command(paths: tuple[str, ...], as_json: bool) -> None:
    """Read a cube from a photo of each face: top, right, front, bottom, left, back.

    Photograph the sides with the top up, the top with the back up, and the bottom with the front
    up. Faces in another order or turned are sorted out where only one cube fits.

    \b
    Example:
      rubik scan U.jpg R.jpg F.jpg D.jpg L.jpg B.jpg
    """
    if len(paths) != len(FACES):
        raise click.UsageError(f"give six photos, one of each face, not {len(paths)}")
    if not (find_spec("PIL") and find_spec("pillow_heif")):
        raise click.ClickException("reading photos needs the scan extra: pip install '.[scan]'")
    from ..actions.photos import face_in

    faces = list(map(face_in, paths))
    try:
        scan, is_rearranged = read_faces(faces)
    except StateError as error:
        if two := repeated(faces, error):
            same = f"{paths[two[0]]} and {paths[two[1]]} show the same face, so one face is missing"
            raise InputError(printable(same)) from None
        raise InputError(f"{error}{_suspects(error, paths)}") from None
    cube = scanned_cube(*scan[:3])
    if is_rearranged:
        note(REARRANGED)
    if asked := turned_line(cube.colors, turnable(cube.colors)):
        note(asked)
    if as_json:
        click.echo(to_json(cube_payload(cube) | {"doubts": cube.doubts}))
    else:
        click.echo("\n".join(_lines(cube)))


def _suspects(error: StateError, paths: tuple[str, ...]) -> str:
    if not 0 < len(error.suspects) <= _MOST_NAMED:
        return ""
    spots = (f"{paths[at // 9]}, {spot_name(at).partition(', ')[2]}" for at in error.suspects)
    return "\n  ".join([". Look at:", *map(printable, spots)])


def _lines(cube: Cube) -> Iterator[str]:
    yield f"Your cube ({hold_words(cube)}):\n\n{net(cube, cube.doubts)}\n"
    if cube.doubts:
        yield wrapped(f"{doubt_line(len(cube.doubts))} The net has a ? for each:")
        names = color_map(cube)
        yield from (f"  {spot_name(at)}: {names[cube.colors[at]]}?" for at in cube.doubts)
        yield ""
    yield f"Give it to learn, solve or any other command with:\n  --state {cube.colors}"
