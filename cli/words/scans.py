"""What a scan has to say beside its cube."""

from rubik.solver.wording import counted

REARRANGED = "The faces were out of order, turned or mirrored. Only one cube fits them."


def doubt_line(count: int) -> str:
    verb, them = ("is", "it") if count == 1 else ("are", "them")
    return f"{counted(count, 'sticker')} {verb} in doubt. Compare {them} with your cube."
