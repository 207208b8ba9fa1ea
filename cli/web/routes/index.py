"""Every route by its path. `/api` is promised to programs; `/page` is the page's own."""

from collections.abc import Callable

from ...actions.payloads import Payload
from . import api, coaching, learning, playing, solving

ROUTES: dict[str, Callable[[object], Payload]] = {
    **{f"/api/{name}": route for name, route in api.ROUTES.items()},
    **{
        f"/page/{name}": route
        for one in (learning, playing, solving, coaching)
        for name, route in one.ROUTES.items()
    },
}
