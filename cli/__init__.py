"""The `rubik` command. Only this package prints, prompts or exits."""

import gc
import sys


def main() -> None:
    """Run the command. Ctrl-C ends it quietly, even while it is still loading."""
    try:
        # Loading makes no garbage, and looking for some costs a tenth of a short run.
        gc.disable()
        from .app import run

        gc.freeze()
        gc.set_threshold(20_000)  # a file's rows come by the thousand, and make no cycles
        gc.enable()
        run()
    except KeyboardInterrupt:
        sys.exit(130)
