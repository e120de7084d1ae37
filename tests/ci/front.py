"""Stands in front of Gitea's API. It adds what only GitHub has, and lets a test step in at any moment."""

import re
import threading
from urllib.parse import parse_qs, urlsplit

import requests

from tests.server import Reply


class Front:
    def __init__(self, gitea):
        self._gitea = gitea
        self._surprises = []
        self._lock = threading.Lock()
        self.dispatched = []
        self.chat = []
        self.writes = []
        self.page_size = 100
        """GitHub's largest. With less, a few items fill several pages."""

    def at(self, request, surprise):
        """Once, before the next such request. If `surprise` gives a reply, that is sent in Gitea's place."""
        self._surprises.append((re.compile(request), surprise))

    @property
    def all_sprung(self):
        return not self._surprises

    def answer(self, heard):
        request = f"{heard.method} {urlsplit(heard.path).path}"
        with self._lock:
            if surprise := next((each for each in self._surprises if each[0].fullmatch(request)), None):
                self._surprises.remove(surprise)
        if surprise and isinstance(reply := surprise[1](heard), Reply):
            return reply
        return self.forward(heard)

    def forward(self, heard):
        url = urlsplit(heard.path)
        if found := re.search(r"/actions/workflows/(.+)/dispatches", url.path):
            assert heard.json == {"ref": "main"}
            self.dispatched.append(found[1])
            return Reply(204)
        if url.path.startswith("/api/webhooks/"):
            self.chat.append(heard.json)
            return Reply(204)
        if heard.method != "GET":
            self.writes.append(f"{heard.method} {url.path}")
        path = heard.path.replace("limit=100", f"limit={self.page_size}")
        real = requests.request(heard.method, self._gitea.url + path, headers=heard.headers, data=heard.body)
        if heard.method == "GET" and url.path.endswith("/comments") and real.ok:
            return _paged(url, real.json(), self.page_size)
        return Reply(
            real.status_code,
            real.content,
            {key: real.headers[key] for key in ["Link"] if key in real.headers},
        )


def _paged(url, items, most):
    """Gitea sends all of an issue's comments at once. GitHub sends 30, or at most 100."""
    query = parse_qs(url.query)
    page, size = int(query.get("page", [1])[0]), min(int(query.get("per_page", [30])[0]), most)
    link = {"Link": f'<{url.path}?page={page + 1}&per_page={size}>; rel="next"'}
    return Reply(200, items[(page - 1) * size : page * size], link if page * size < len(items) else {})
