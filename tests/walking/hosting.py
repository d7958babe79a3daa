"""A built site on a server of our own."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT

# Themes ask a forge for its count of stars. That is refused too, but it is not our doing.
THEMES_OWN_REQUESTS = ("https://api.github.com/", "https://gitlab.com/api/")
AXE_PATH = "/.axe.js"


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves a folder, and axe."""

    def do_GET(self):
        if self.path == AXE_PATH:
            self._send(AXE_SCRIPT, "text/javascript; charset=utf-8")
        else:
            self._send_file()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as on GitHub Pages
        super().end_headers()

    def log_message(self, *args):
        pass

    def _send_file(self):
        super().do_GET()

    def _send(self, text, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())


class _SiteHandler(QuietHandler):
    """Serves a site under the path of its `site_url`, and nowhere else."""

    def __init__(self, *args, site_url, directory):
        self._site_url = urlsplit(site_url)
        super().__init__(*args, directory=directory)

    def _send_file(self):
        if not self.path.startswith(self._site_url.path):
            self.send_error(404)
        elif self.path == self._site_url.path + "sitemap.xml":
            self._send_sitemap()
        else:
            super()._send_file()

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(self._site_url.path))

    def _send_sitemap(self):
        """Instant navigation follows only the addresses in the sitemap, so they must name this server."""
        sitemap = Path(self.translate_path(self.path)).read_text("utf-8")
        published = f"{self._site_url.scheme}://{self._site_url.netloc}"
        self._send(sitemap.replace(published, f"http://{self.headers['Host']}"), "application/xml")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # past the default of 5, a browser's burst of requests waits a second to try again

    def handle_error(self, request, client_address):
        """A browser that leaves a page drops its connections."""


@contextmanager
def running(handler):
    """Gives the server's origin."""
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def hosted(folder, site_url):
    """Gives the address of the site that was built into a folder."""
    with running(partial(_SiteHandler, site_url=site_url, directory=folder)) as origin:
        yield origin + urlsplit(site_url).path
