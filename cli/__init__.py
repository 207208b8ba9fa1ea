"""The `rubik` command. Only this package prints, prompts or exits."""

import sys


def main() -> None:
    """Run the command. Ctrl-C ends it quietly, even while it is still loading."""
    try:
        from .app import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
