"""Keep other sites and accounts away from the server, and the page away from other sites."""

import re
from hmac import compare_digest

from flask import Response, abort, request

_LOCAL = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")  # any port: a tunnel changes it
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
        "img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types default"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    """A foreign Host is a name that was pointed here; a foreign Origin is another site's page."""
    host = request.headers.get("Host", "").lower()
    if not _LOCAL.fullmatch(host):
        abort(403, "the Host must be 127.0.0.1 or localhost")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "requests from other sites are refused")


def demand_token(token: str) -> None:
    """Any account on this computer can reach the port, and the page's routes reach the history."""
    given = request.headers.get("Authorization", "").removeprefix("token ")
    if request.path.startswith("/page/") and not compare_digest(given.encode(), token.encode()):
        abort(403, "open the address that `rubik web` printed, with its token; once is enough")


def add_headers(response: Response) -> Response:
    """On every response, errors too."""
    response.headers.update(_HEADERS)
    return response
