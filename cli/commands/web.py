"""`rubik web`."""

import errno
import socket
import webbrowser
from importlib.util import find_spec
from threading import Thread

import click

PORT = 5454


@click.command(short_help="Play, solve and train in a browser.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=PORT,
    metavar="N",
    help=f"The port to listen on (default {PORT}); 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def command(port: int, no_browser: bool) -> None:
    """Serve the page and its JSON API to this computer alone, until Ctrl-C.

    \b
    Examples:
      rubik web
      rubik web --port 8000 --no-browser
    """
    if not (find_spec("flask") and find_spec("waitress")):
        raise click.ClickException(
            "`rubik web` needs Flask and waitress, the `web` extra. In the project's folder, run: "
            "pip install '.[web]'"
        )
    from ..web.server import serve
    from ..web.tokens import kept_token, opener

    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        why = "is in use, perhaps by another `rubik web`" if busy else "is not open to this user"
        raise click.ClickException(
            f"port {port} {why}; choose another with --port, or any free one with --port 0"
        ) from None
    token = kept_token()
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/?token={token}"
    click.echo(f"Serving at {address} (Ctrl-C stops)")
    if not no_browser and (page := opener(address)):
        # A text browser would not return until it is closed.
        Thread(target=webbrowser.open, args=[page], daemon=True).start()
    serve(listener, token)
    raise KeyboardInterrupt  # the one way that serving ends; waitress has swallowed it
