"""Links that play a solve."""

# Notation and the stages' titles are ASCII. urllib would take longer to load than a solve takes.
_ESCAPES = {code: f"%{code:02X}" for code in range(128) if not chr(code).isalnum()}
_ESCAPES |= {ord(one): one for one in "_.-~"} | {ord(" "): "+"}


def twizzle_link(setup: str, moves: str) -> str:
    """A link that plays `moves` on the cube that `setup` makes."""
    setup, moves = setup.translate(_ESCAPES), moves.translate(_ESCAPES)
    return f"https://alpha.twizzle.net/edit/?setup-alg={setup}&alg={moves}"
