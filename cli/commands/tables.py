"""`rubik tables`."""

import click

from rubik.solver.engine.tables import cache
from rubik.solver.engine.tables.catalog import BUILT_IN, QUICK_TWO_PHASE
from rubik.solver.engine.tables.table import require_kernel
from rubik.solver.wording import counted


@click.command(short_help="List, build or clear the cached tables.")
@click.argument("action", type=click.Choice(["list", "build", "clear"]), default="list")
def command(action: str) -> None:
    """List the tables that searches and scrambles use, or build or clear them.

    Each is built when it is first needed, so `build` only gets the wait over with.
    """
    cached = [table for table in (*BUILT_IN, *QUICK_TWO_PHASE) if table.is_cached]
    if action == "clear":
        sizes = cache.clear([table.name for table in cached])
        removed = f"{counted(len(sizes), 'table')} ({_megabytes(sum(sizes))})"
        click.echo(f"Removed {removed} from {cache.folder()}")
        return
    if action == "build":
        require_kernel()
        for table in cached:
            table.data()
    click.echo(f"Tables in {cache.folder()}:")
    total, missing = 0, 0
    for table in cached:
        if (data := cache.load(table.name, table.recipe)) is not None:
            status, total = f"ready  {_megabytes(len(data)):>8}", total + len(data)
        else:
            stale = cache.exists(table.name)
            status, missing = "damaged or outdated" if stale else "not built", missing + 1
        click.echo(f"  {table.name:<45}{status}")
    made = {name: size for name, size in cache.sizes().items() if name.startswith(cache.MADE)}
    if made:
        limit = _megabytes(cache.limit())
        click.echo(f"Made for your goals; the least recently used go beyond {limit} in all:")
    for name, size in made.items():
        total += size
        click.echo(f"  {name.removeprefix(cache.MADE):<44} ready  {_megabytes(size):>8}")
    click.echo(
        f"{_megabytes(total)} in all" + ("; the rest are built when needed" if missing > 0 else "")
    )
    if action == "build" and missing:
        raise click.ClickException(f"{counted(missing, 'table')} could not be saved")


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB"
