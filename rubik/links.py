"""Links to the simulators alg.cubing.net and Twizzle."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from .errors import NotationError, quote
from .notation import Turn, invert, parse_moves
from .text import clean


def read_link(link: str) -> tuple[list[Turn], list[Turn]]:
    """The turns that set a link's cube up from solved, and the turns it then plays.

    Raises NotationError.
    """
    link = link.strip()
    try:
        address = urlsplit(link if "://" in link[:8] else "https://" + link)
    except ValueError:
        raise NotationError(f"{quote(link)} is not a link that can be read") from None
    fields = dict(parse_qsl(address.query))
    if address.hostname == "alg.cubing.net":
        texts = [_unescape(fields.get(name, "")) for name in ("setup", "alg")]
        ends_at_setup = fields.get("type") in ("alg", "reconstruction-end-with-setup")
    elif address.hostname in ("alpha.twizzle.net", "twizzle.net"):
        texts = [fields.get(name, "") for name in ("setup-alg", "alg")]
        ends_at_setup = fields.get("setup-anchor") == "end"
    else:
        raise NotationError(f"{quote(link)} is not a link to alg.cubing.net or alpha.twizzle.net")
    if fields.get("puzzle", "3x3x3") != "3x3x3":
        raise NotationError(f"the link is for {quote(fields['puzzle'])}, not the 3x3x3 cube")
    if not any(texts):
        raise NotationError("the link holds no moves; was it cut short? Put it in quotes")
    setup, moves = (parse_moves(clean(text)) for text in texts)
    return (setup + invert(moves) if ends_at_setup else setup), moves


def write_link(setup: str, moves: str) -> str:
    """A Twizzle link that plays `moves` on the cube that `setup` makes."""
    return "https://alpha.twizzle.net/edit/?" + urlencode({"setup-alg": setup, "alg": moves})


def _unescape(text: str) -> str:
    return text.replace("-", "'").replace("&#45;", "-").replace("_", " ").replace("&#95;", "_")
