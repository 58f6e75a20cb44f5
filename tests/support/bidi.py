"""Drives an ordinary Firefox, which Playwright cannot, through the W3C's WebDriver BiDi."""

import contextlib
import json
import subprocess
import time

from websockets.sync.client import connect

PREFERENCES = {
    "network.dns.disabled": True,  # with no proxy either, nothing leaves this machine
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "accessibility.tabfocus": 7,  # Tab stops at links on macOS too
}
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "ArrowRight": "\ue014"}


class Firefox:
    def __init__(self, socket):
        self.socket, self.sent, self.errors = socket, 0, []

    def send(self, method, **params):
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(timeout=60))).get("id") != self.sent:
            if reply["params"].get("level") == "error":
                self.errors.append(reply["params"]["text"])
        if reply["type"] == "error":
            raise RuntimeError(f"{method}: {reply['message']}")
        return reply["result"]


def address_in(profile, process):
    """Firefox writes into its profile where it listens."""
    for _ in range(1200):
        with contextlib.suppress(FileNotFoundError, json.JSONDecodeError):
            server = json.loads((profile / "WebDriverBiDiServer.json").read_bytes())
            return f"ws://127.0.0.1:{server['ws_port']}/session"
        assert process.poll() is None, "Firefox stopped."
        time.sleep(0.05)
    raise TimeoutError("Firefox did not start.")


@contextlib.contextmanager
def running(program, profile):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [program, "--headless", "--no-remote", "--remote-debugging-port=0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--profile", profile], **quiet) as process:
        try:
            with connect(address_in(profile, process), proxy=None, max_size=None) as socket:
                firefox = Firefox(socket)
                firefox.send("session.new", capabilities={})
                firefox.send("session.subscribe", events=["log.entryAdded"])
                yield firefox
        finally:
            process.terminate()


class FirefoxTab:
    """The few things that `reader.Reader` asks of a browser."""

    def __init__(self, firefox, width, height):
        self.firefox = firefox
        self.context = firefox.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def send(self, method, **params):
        return self.firefox.send(method, context=self.context, **params)

    def goto(self, address):
        self.send("browsingContext.navigate", url=address, wait="complete")

    def reload(self):
        self.send("browsingContext.reload", wait="complete")

    def back(self):
        self.send("browsingContext.traverseHistory", delta=-1)

    def evaluate(self, expression):
        done = self.firefox.send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        if done["type"] != "success":
            raise RuntimeError(done["exceptionDetails"]["text"])
        return json.loads(done["result"]["value"])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.send(
            "input.performActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}]
        )

    def press(self, key):
        steps = [{"type": kind, "value": KEYS.get(key, key)} for kind in ("keyDown", "keyUp")]
        self.send("input.performActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def close(self):
        self.send("browsingContext.close")
