"""The application, and the server that runs it."""

import json
import logging
import mimetypes
import socket
from functools import partial
from io import BufferedReader, RawIOBase
from typing import cast
from urllib.parse import quote, unquote

from flask import Flask, Response, request
from flask.json.provider import DefaultJSONProvider
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from rubik.solver.engine.tables import observer

from ..actions.payloads import Payload
from . import guards
from .routes.geometry import geometry
from .routes.index import LARGE, ROUTES, respond
from .table_progress import Builds

MAX_BODY = 64_000  # bytes
_MAX_LARGE = 45_000_000
_MAX_FILE = 2**31  # more than SQLite can write as a backup
_BESIDE = "X-Rubik-Fields"  # the header with the JSON, where the body is a file
_THREADS = 32  # enough that requests which wait for a table leave some for the rest


def create_app(token: str) -> Flask:
    """The page and the routes, behind the guards."""
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    app.json = DefaultJSONProvider(app)
    app.json.sort_keys = False
    for kind, ending in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, ending)  # Windows takes them from its registry, which may be wrong
    app.before_request(guards.refuse_strangers)
    app.before_request(partial(guards.demand_token, token))
    app.after_request(guards.add_headers)
    app.register_error_handler(HTTPException, _refusal)
    for path in ROUTES:
        app.add_url_rule(path, path, partial(_answer, path), methods=["POST"])
    observer.current = builds = Builds()
    app.add_url_rule("/page/builds", "builds", builds.status)
    app.add_url_rule("/static/geometry.json", "geometry", geometry)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    return app


def _answer(path: str) -> Response | tuple[Payload, int]:
    if path.startswith("/page/") and _BESIDE in request.headers:
        request.max_content_length = _MAX_FILE
        with BufferedReader(cast(RawIOBase, request.stream)) as file:
            return respond(path, unquote(request.headers[_BESIDE]), file)
    if path in LARGE:
        request.max_content_length = _MAX_LARGE
    payload, status = respond(path, request.get_data().decode("utf-8-sig", "replace"))
    if "file" not in payload:
        return payload, status
    data = payload.pop("file")
    beside = {_BESIDE: quote(json.dumps(payload))}
    return Response(data, mimetype="application/octet-stream", headers=beside)


def _refusal(error: HTTPException) -> tuple[Payload, int, list[tuple[str, str]]]:
    too_long = f"the request is too large: the limit is {request.max_content_length:,} bytes"
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    words = too_long if error.code == 413 else error.description
    return {"error": words}, error.code or 500, headers


def serve(listener: socket.socket, token: str) -> None:
    """Answer on a listening socket until Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # waitress stores a body before the application sees it, so it needs a limit of its own.
    create_server(
        create_app(token), sockets=[listener], threads=_THREADS, max_request_body_size=_MAX_FILE
    ).run()
