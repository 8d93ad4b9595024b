"""The smoke test in Firefox and WebKitGTK, through the WebDriver commands that both understand."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

from game.__main__ import main

FIREFOX_SETTINGS = {"network.dns.disabled": True, "network.proxy.type": 0}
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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, **options):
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
        yield send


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
                yield lambda name, body: request("POST", f"/session/{session}/{paths[name]}", body)
            finally:
                request("DELETE", f"/session/{session}")


@pytest.mark.parametrize(
    ("launch", "programs"),
    [(firefox, ["firefox-esr"]), (webkit, ["WebKitWebDriver", "Xvfb"])],
    ids=["firefox", "webkit"],
)
def test_every_scene_plays_and_agrees_with_the_desktop(launch, programs, url, tmp_path):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not installed")

    def evaluate(script):
        return send("ExecuteScript", {"script": script, "args": []})

    def reach(scene, condition=lambda state: True):
        def look():
            state = evaluate(STATE)
            assert not evaluate("return message.textContent")
            return state and state["scene"] == scene and condition(state) and state

        return eventually(look)

    def click(x, y, ms=50):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pause", "duration": ms},
            {"type": "pointerUp", "button": 0},
        ]
        send("PerformActions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def agrees_with_the_desktop():
        (tmp_path / "replay.json").write_text(evaluate("return JSON.stringify(lanternFerry.recording())"))
        return main(["replay", str(tmp_path / "replay.json")]) == 0

    with launch(tmp_path) as send:
        send("Navigate", {"url": url})
        button = next(target for target in reach("title")["targets"] if target["label"] == "New Game")
        click(button["x"] + 20, button["y"] + 20)
        reach("rpg", lambda state: state["tick"] > 20)
        assert agrees_with_the_desktop()
        assert evaluate("return new Set(canvas.getContext('2d').getImageData(0, 0, 400, 300).data).size") > 20

        evaluate("location.hash = 'scene=jump&seed=7'")
        click(200, 250, reach("jump")["hold_ms"])
        reach("jump", lambda state: len(evaluate("return lanternFerry.recording().commands")) == 2)
        assert agrees_with_the_desktop()

        evaluate("location.hash = 'scene=rts&units=100&seed=1'")
        reach("rts", lambda state: state["tick"] > 40)
        assert agrees_with_the_desktop()
