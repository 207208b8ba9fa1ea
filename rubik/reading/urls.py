"""Links to the simulators alg.cubing.net, CubeDB and Twizzle."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from ..errors import NotationError, quote
from ..moves import MAX_MOVES, Turn
from .parser import invert, parse_moves
from .text import clean


class Link(NamedTuple):
    """The turns that set a link's cube up from solved, and the turns that it then plays."""

    setup: list[Turn]
    moves: list[Turn]
    texts: tuple[str, str]  # the two as they are written


class _Site(NamedTuple):
    setup: str  # the field's name
    escapes: bool  # whether _ is a space and - a prime


_TWIZZLE = _Site("setup-alg", False)
_SITES = {
    "alg.cubing.net": _Site("setup", True),
    "cubedb.net": _Site("scramble", True),
    **dict.fromkeys(("alpha.twizzle.net", "twizzle.net", "experiments.cubing.net"), _TWIZZLE),
}
_CUBE = ("3x3x3", "3x3", "333", "3")


def read_link(link: str, most: int = MAX_MOVES) -> Link:
    """Raises NotationError, also where a part of the link would be lost."""
    link = clean(link).strip()
    try:
        address = urlsplit(link if "://" in link[:8] else "https://" + link)
    except ValueError:
        raise NotationError(f"{quote(link)} is not a link that can be read") from None
    site = _SITES.get((address.hostname or "").removeprefix("www."))
    if site is None:
        raise NotationError(f"{quote(link)} is not a link to alg.cubing.net, CubeDB or Twizzle")
    fields = _read_fields(address.query)
    puzzle = fields.get("puzzle-description") or fields.get("puzzle", _CUBE[0])
    if puzzle not in _CUBE:
        raise NotationError(f"the link is for {quote(puzzle)}, not the 3x3x3 cube")
    for name in fields.keys() - {site.setup, "alg", "setup-anchor"}:
        if re.search(r"setup|(?<![a-z])alg$|^scramble$|^ini(t)?$", name):
            raise NotationError(f"the link has {quote(name)} where {quote(site.setup)} belongs")
    texts = [fields.get(name, "") for name in (site.setup, "alg")]
    if not any(texts):
        raise NotationError(
            "the link holds no moves; was it cut short?", advice=" Put it in quotes"
        )
    texts = [clean(_unescape(one) if site.escapes else one) for one in texts]
    setup, moves = (parse_moves(one, most) for one in texts)
    ends_at_setup = fields.get("setup-anchor") == "end" or (
        site.setup == "setup" and fields.get("type") in ("alg", "reconstruction-end-with-setup")
    )
    return Link(setup + invert(moves) if ends_at_setup else setup, moves, (texts[0], texts[1]))


def _read_fields(query: str) -> dict[str, str]:
    """The fields under today's names: older Twizzle links call some of them experimental."""
    fields: dict[str, str] = {}
    for written, value in parse_qsl(query.replace("&amp;", "&")):
        name = written.removeprefix("experimental-")
        if fields.setdefault(name, value) != value:
            raise NotationError(f"the link gives {quote(name)} twice, and the two differ")
    return fields


def _unescape(text: str) -> str:
    return text.replace("-", "'").replace("&#45;", "-").replace("_", " ").replace("&#95;", "_")
