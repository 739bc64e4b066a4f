"""The two ways in which the page reaches a browser."""

import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread

PYODIDE = Path(__file__).parents[3] / "node_modules" / "pyodide"
_TUTOR = (sys.executable, "-m", "tutor")


def export_site(course, folder):
    subprocess.run(
        [*_TUTOR, "export", course, "-o", folder, "--pyodide", PYODIDE], check=True, capture_output=True
    )
    return folder


@contextmanager
def tutor_web(*arguments):
    command = [*_TUTOR, "web", "--no-open", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()


class WebHost(ThreadingHTTPServer):
    """Anybody's server of plain files, which compresses nothing."""

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=root))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.sent = []  # each file's path and size
        self.withheld = ()  # the endings of paths that it answers no request for
        self.gates = {}

    def delaying(self, name):
        """A lock. While it is held, requests for that file wait."""
        return self.gates.setdefault(name, Lock())

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser drops what it no longer needs."""


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """As nginx has it."""
        return "application/octet-stream" if path.endswith(".mjs") else super().guess_type(path)

    def do_GET(self):
        with self.server.delaying(self.path.rpartition("/")[2]):
            pass
        if not self.path.endswith(self.server.withheld):
            super().do_GET()

    def copyfile(self, source, output):
        self.server.sent.append((self.path, output.write(source.read())))

    def log_message(self, *_):
        pass
