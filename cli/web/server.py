"""The application, and the server that runs it."""

import logging
import mimetypes
import socket
from collections.abc import Callable
from functools import partial

from flask import Flask, Response, request
from flask.json.provider import DefaultJSONProvider
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from rubik import InputError, StateError
from rubik.files.json_text import load
from rubik.solver import SolverError
from rubik.solver.engine.tables import observer
from rubik.solver.errors import NoSolutionError

from ..actions.payloads import Payload
from ..words.basics import OUT_OF_MEMORY
from . import guards
from .routes.geometry import geometry
from .routes.index import ROUTES
from .table_progress import Builds

MAX_BODY = 64_000  # bytes
_THREADS = 32  # enough that requests which wait for a table leave some for the rest


def create_app() -> Flask:
    """The page and the routes, behind the guards."""
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    app.json = DefaultJSONProvider(app)
    app.json.sort_keys = False
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it as text/plain
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.add_headers)
    app.register_error_handler(HTTPException, _refusal)
    for kind in (InputError, SolverError, MemoryError):
        app.register_error_handler(kind, _failure)
    for path, route in ROUTES.items():
        app.add_url_rule(path, path, partial(_answer, route), methods=["POST"])
    observer.current = builds = Builds()
    app.add_url_rule("/page/builds", "builds", builds.status)
    app.add_url_rule("/page/geometry", "geometry", geometry)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    return app


def _answer(route: Callable[[object], Payload]) -> Payload:
    return route(load(request.get_data().decode("utf-8-sig", "replace").strip() or "null"))


def _refusal(error: HTTPException) -> tuple[Payload, int, list[tuple[str, str]]]:
    too_long = f"the request is too large: the limit is {MAX_BODY:,} bytes"
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    words = too_long if error.code == 413 else error.description
    return {"error": words}, error.code or 500, headers


def _failure(error: Exception) -> tuple[Payload, int]:
    payload: Payload = {"error": OUT_OF_MEMORY if isinstance(error, MemoryError) else str(error)}
    if isinstance(error, StateError):
        payload["suspects"] = error.suspects
    if request.path.startswith("/page/"):  # a typing slip is no error for the browser to log
        return payload, 200
    if isinstance(error, InputError):
        return payload, 400
    return payload, 422 if isinstance(error, NoSolutionError) else 500


def serve(listener: socket.socket) -> None:
    """Answer on a listening socket until Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # waitress stores a body before the application sees it, so it needs a limit of its own.
    create_server(
        create_app(), sockets=[listener], threads=_THREADS, max_request_body_size=64 * MAX_BODY
    ).run()
