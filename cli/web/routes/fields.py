"""The JSON object that a request carries."""

from base64 import b64decode
from collections.abc import Sequence
from io import IOBase
from typing import BinaryIO, cast

from rubik import InputError
from rubik.errors import quote
from rubik.starts import Start


class Fields:
    """Fields by name. A null is a field left out. Everything here raises InputError."""

    def __init__(self, fields: object, *names: str) -> None:
        if not isinstance(fields, dict):
            raise InputError(f"send a JSON object; its fields can be {', '.join(names)}")
        for name in fields:
            if name not in names:
                raise InputError(f"{quote(name)} is not a field here; use {', '.join(names)}")
        self._fields = {name: value for name, value in fields.items() if value is not None}

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def text(self, name: str, default: str | None = None) -> str:
        """A string, which must be there unless it has a default."""
        value = self._fields.get(name, default)
        if not isinstance(value, str):
            raise InputError(f"give a {name}" if value is None else f"{name} must be a string")
        return value.encode(errors="backslashreplace").decode()  # JSON allows half a character

    def method(self, methods: Sequence[str]) -> str:
        """One of these, the first by default. It is refused in the words of `--method`."""
        if (method := self.text("method", methods[0])) not in methods:
            raise InputError(f"{method!r:.40} is not one of {', '.join(map(repr, methods))}.")
        return method

    def whole(self, name: str, most: int, default: int = 0) -> int:
        """A whole number up to `most`."""
        value = self._fields.get(name, default)
        if type(value) is not int or not 0 <= value <= most:
            raise InputError(f"{name} must be a whole number from 0 to {most:,}")
        return value

    def number(self, name: str, default: float, most: float) -> float:
        """Any number up to `most`."""
        value = self._fields.get(name, default)
        if type(value) not in (int, float) or not 0 <= value <= most:
            raise InputError(f"{name} must be a number from 0 to {most:g}")
        return float(value)

    def optional(self, name: str) -> str | None:
        """A string, or None if it is left out."""
        return self.text(name) if name in self else None

    def listed(self, name: str) -> list[object]:
        """A list, empty if it is left out."""
        if not isinstance(value := self._fields.get(name, []), list):
            raise InputError(f"{name} must be a list")
        return value

    def inner(self, name: str, *names: str) -> "Fields":
        """An object within this one."""
        return Fields(self._fields.get(name, {}), *names)

    def data(self, name: str) -> bytes:
        """Bytes, in base64."""
        try:
            return b64decode(self.text(name), validate=True)
        except ValueError:
            raise InputError(f"{name} must be in base64") from None

    def file(self) -> BinaryIO:
        """The file that came beside the request."""
        if not isinstance(file := self._fields.get("file"), IOBase):
            raise InputError("send a file")
        return cast(BinaryIO, file)

    def flag(self, name: str) -> bool:
        """False if it is left out."""
        if not isinstance(value := self._fields.get(name, False), bool):
            raise InputError(f"{name} must be true or false")
        return value

    def seconds(self) -> float:
        """The page's clock, which it sends as `millis`."""
        return self.whole("millis", 10**10) / 1000

    def start(self) -> Start:
        """The cube of `scramble` or of `state`."""
        if ("scramble" in self) == ("state" in self):
            both = "scramble" in self
            raise InputError(f"give either a scramble or a state{', not both' if both else ''}")
        if "state" in self:
            return Start.from_state(self.text("state"))
        return Start.from_scramble(self.text("scramble"))
