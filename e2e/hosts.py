"""Web hosts, good and bad, for the tests and the benchmark."""

import threading
from contextlib import contextmanager

from ludo.tools.serve import SiteServer


class Host(SiteServer):
    """Notes what it sends, and can add headers, alter an answer or hold it back."""

    def __init__(self, files, headers=None):
        super().__init__(files)
        self.headers = headers or {}
        self.sent = {}
        self.faults = {}
        self._held = ()
        self._released = threading.Event()

    def hold(self, *endings):
        """Answers for paths with these endings wait for `release`."""
        self._held = endings

    def release(self):
        self._released.set()

    def respond(self, path):
        if path.endswith(self._held):
            self._released.wait()
        status, headers, body = super().respond(path)
        answer = status, headers | self.headers, body
        for ending, fault in self.faults.items():
            if path.endswith(ending):
                answer = fault(*answer)
        self.sent[path] = answer[2]
        return answer

    def server_close(self):
        self.release()
        super().server_close()


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def under(folder, files):
    return {folder + path: content for path, content in files.items()}
