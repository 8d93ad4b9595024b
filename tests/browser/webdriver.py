"""Firefox and WebKitGTK, through the WebDriver commands that both understand."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

FIREFOX_SETTINGS = {"network.dns.disabled": True, "network.proxy.type": 0}
SETTLE_SECONDS = 0.6
"""Longer than a new panel takes to open, and than it ignores taps."""
STATE = "return document.documentElement.dataset.scene && (lanternFerry.state() ?? { scene: 'error' })"


def eventually(attempt, seconds=90):
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := attempt():
                return result
        except ConnectionRefusedError:
            pass
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


class Remote:
    """A browser's window. Its clicks are the toolkit's own events, and so are real gestures to the page."""

    def __init__(self, send):
        self.send = send

    def visit(self, url):
        self.send("Navigate", {"url": url})

    def evaluate(self, script):
        return self.send("ExecuteScript", {"script": script, "args": []})

    def reach(self, scene, condition=lambda state: True):
        def look():
            state = self.evaluate(STATE)
            assert not self.evaluate("return message.textContent")
            return state and state["scene"] == scene and condition(state) and state

        return eventually(look)

    def click(self, x, y, ms=50):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pause", "duration": ms},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("PerformActions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def click_target(self, label):
        def find():
            return next((one for one in self.evaluate(STATE)["targets"] if one["label"] == label), None)

        eventually(find)
        time.sleep(SETTLE_SECONDS)
        target = find()
        self.click(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, **options):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    with subprocess.Popen(
        command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    ) as child:
        try:
            yield child
        finally:
            child.terminate()


@contextmanager
def firefox(home):
    """Through Marionette, which is built in: JSON messages, each after its length and a colon."""
    port = free_port()
    settings = {**FIREFOX_SETTINGS, "marionette.port": port}
    (home / "user.js").write_text(
        "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in settings.items())
    )

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or pytest.fail("Firefox has gone"), b":"))
        return json.loads(stream.read(int(length)))

    def send(name, body):
        message = json.dumps([0, 1, f"WebDriver:{name}", body])
        connection.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = receive()
        assert not error, error
        return result.get("value")

    command = ("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home)
    with (
        running(*command, env={**os.environ, "HOME": str(home)}),
        eventually(lambda: socket.create_connection(("127.0.0.1", port), 90)) as connection,
        connection.makefile("rb") as stream,
    ):
        receive()
        send("NewSession", {})
        yield Remote(send)


@contextmanager
def webkit(home):
    port = free_port()
    paths = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}

    def request(method, path, body=None):
        connection = HTTPConnection("127.0.0.1", port, timeout=90)
        connection.request(method, path, body and json.dumps(body))
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE) as screen:
        env = {**os.environ, "HOME": str(home), "DISPLAY": f":{int(screen.stdout.readline())}"}
        with running("WebKitWebDriver", f"--port={port}", env=env):
            session = eventually(lambda: request("POST", "/session", {"capabilities": {}}))["sessionId"]
            try:
                yield Remote(lambda name, body: request("POST", f"/session/{session}/{paths[name]}", body))
            finally:
                request("DELETE", f"/session/{session}")
