"""Drives headless Chromium over its debugging pipe, so that no socket or driver is needed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from command import EXIT_SKIPPED

DESKTOP = (1280, 800)
PHONE = (390, 844)
FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--hide-scrollbars",
]


def chromium_or_skip():
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        print("skipped: Chromium is not installed")
        sys.exit(EXIT_SKIPPED)
    return program


class Browser:
    """One tab. `problems` and `requests` are those of the page that was last opened."""

    def __init__(self, program):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # Chromium reads its commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.unread = b""
        self.number = 0
        self.session = None
        self.problems, self.requests = [], []
        self.is_loaded = False
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)[
            "sessionId"
        ]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        self.session = None
        self.send("Browser.close", {})
        self.process.communicate()
        self.profile.cleanup()

    def send(self, method, parameters):
        self.number += 1
        message = {"id": self.number, "method": method, "params": parameters}
        if self.session:
            message["sessionId"] = self.session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()

    def receive(self):
        while b"\0" not in self.unread:
            more = self.process.stdout.read1()
            assert more, "Chromium has stopped"
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        event = message.get("method")
        if event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.problems.append(message["params"])
        if event == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        self.is_loaded |= event == "Page.loadEventFired"
        return message

    def call(self, method, **parameters):
        self.send(method, parameters)
        while (message := self.receive()).get("id") != self.number:
            pass
        assert "error" not in message, message
        return message["result"]

    def open(self, path, size=DESKTOP):
        width, height = size
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.problems, self.requests = [], []
        self.is_loaded = False
        self.call("Page.navigate", url=Path(path).resolve().as_uri())
        while not self.is_loaded:
            self.receive()
        self.settle()

    def evaluate(self, expression):
        answer = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in answer, (expression, answer, self.problems)
        return answer["result"].get("value")

    def settle(self):
        """Waits until whatever is drawn after layout has been."""
        for _ in range(3):
            self.evaluate("new Promise(requestAnimationFrame)")

    def on(self, selector, code):
        """Evaluates code in which `node` is the first match."""
        find = f"document.querySelector({json.dumps(selector)})"
        return self.evaluate(f"((node) => {{ {code} }})({find})")

    def text(self, selector):
        return self.on(selector, "return node.textContent")

    def rows(self, selector):
        """The texts of a table's body."""
        cells = "[...row.cells].map((cell) => cell.textContent)"
        return self.on(selector, f"return [...node.tBodies[0].rows].map((row) => {cells})")

    def click(self, selector, point=None):
        """Clicks with the mouse, in the middle of an element or at a point within it."""
        box = self.on(
            selector,
            "node.scrollIntoView({block: 'center'}); return node.getBoundingClientRect().toJSON()",
        )
        x, y = point or (box["width"] / 2, box["height"] / 2)
        for kind in ("mousePressed", "mouseReleased"):
            place = {"x": box["x"] + x, "y": box["y"] + y}
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)
        self.settle()

    def enter(self, selector, value):
        """Gives a control a value, as a user would."""
        self.on(
            selector,
            f"node.value = {json.dumps(value)};"
            "for (const kind of ['input', 'change']) node.dispatchEvent(new Event(kind))",
        )
        self.settle()
