"""A host that only serves files, under a path of its own, as GitHub Pages does."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/some/path/"


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/outside"
        self.directory = str(self.server.folder)
        return super().translate_path(inside)

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """`folder` may be changed while it runs, and `stop` leaves a browser offline."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}{PATH}"
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def handle_error(self, *_):
        pass  # a page that closes drops its downloads

    def stop(self):
        self.shutdown()
        self.server_close()
