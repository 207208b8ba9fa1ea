"""`rubik help`."""

import click


@click.command(short_help="Show where to start, or how to use a command.")
@click.argument("name", metavar="[COMMAND]", required=False)
@click.pass_context
def command(ctx: click.Context, name: str | None) -> None:
    """Show where to start, or how to use COMMAND."""
    root = ctx.find_root()
    if name is None:
        click.echo(root.get_help())
        return
    assert isinstance(root.command, click.Group)
    if not (found := root.command.get_command(root, name)):
        raise click.UsageError(f"No such command {name!r}.", root)
    click.echo(found.get_help(click.Context(found, root, name)))
