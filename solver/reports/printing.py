"""How a result shows itself to `print` and in a notebook."""

from html import escape
from typing import Any


class Printed:
    """`str` gives its report. A notebook shows that below its drawing."""

    def drawing(self) -> str:
        """As HTML."""
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return f"<div>{self.drawing()}<pre>{escape(str(self))}</pre></div>"

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(str(self))
