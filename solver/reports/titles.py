"""What the stages of a solution or a review are called."""

from typing import TYPE_CHECKING

from ..slots import cross_title
from ..solution import SKIP, Stage
from ..wording import plural

if TYPE_CHECKING:
    from ..coach.review.stages import PlayedStage

SEARCHED = {
    "first-block": "first block",
    "second-block": "second block",
    "lse": "last six edges",
    "eo-cross": "EOCross",
}


def stage_title(stage: "Stage | PlayedStage", cross: str | None) -> str:
    """Such as `white x-cross, green-red slot`, `blue-red pair`, `OLL 27` or `PLL skip`."""
    if stage.name == "cross":
        return cross_title(cross, stage.slots)
    if stage.name == "f2l" and not (stage.slots or stage.case):
        return "F2L"
    if stage.name == "f2l":
        pairs = f"{' and '.join(stage.slots) or 'last'} {plural('pair', len(stage.slots) or 1)}"
        case = f" ({stage.case})" if stage.case else ""
        return f"{pairs} skip" if stage.case == SKIP else pairs + case
    from ..cases.last_layer import SETS  # a plain cross does not wait for them

    if stage.name in SETS:
        return SETS[stage.name].title(str(stage.case))
    if stage.name == "cmll":
        return "CMLL skip" if stage.case == SKIP else str(stage.case)
    return SEARCHED.get(stage.name, stage.name)
