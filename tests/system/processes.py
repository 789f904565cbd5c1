"""Programs that a test starts, and waiting for them."""
import os
import subprocess
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from twinlane import Client

ROOT = Path(__file__).resolve().parents[2]
WALL = ROOT / "resources/examples/wall/wall.twinlane"
CAMPUS = ROOT / "resources/examples/snowy-campus/snowy-campus.twinlane"
PATIENCE = 60

Found = TypeVar("Found")


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    """The first thing that it finds, where anything false is nothing."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.03)
    return found


class Process:
    """Its lines of output, errors included, gather in `lines`."""

    def __init__(self, *command: object, **environment: str) -> None:
        self.popen = subprocess.Popen([str(word) for word in command], env=os.environ | environment, text=True,
                                      stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.lines: list[str] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        assert self.popen.stdout
        with self.popen.stdout as output:
            for line in output:
                self.lines.append(line.rstrip("\n"))

    def tell(self, line: str) -> None:
        print(line, file=self.popen.stdin, flush=True)

    def line_with(self, text: str) -> str:
        def look() -> str | None:
            has_ended = not self._reader.is_alive()
            line = next((line for line in self.lines if text in line), None)
            assert line or not has_ended, f"{self.popen.args!r} ended without '{text}': {self.lines}"
            return line

        return wait_for(f"'{text}' from {self.popen.args!r}", look)

    def exit_status(self) -> int:
        status = self.popen.wait(PATIENCE)
        self._reader.join()
        return status

    def kill(self) -> None:
        self.popen.kill()
        self.exit_status()
        assert self.popen.stdin
        self.popen.stdin.close()


class ProcessTest(unittest.TestCase):
    """Whatever a test starts is ended after it."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *command: object, **environment: str) -> Process:
        process = Process(*command, **environment)
        self.addCleanup(process.kill)
        return process

    def serve(self, *arguments: object) -> tuple[Process, int]:
        """With its port."""
        server = self.start("twinlane-cli", *arguments, "--port", 0)
        return server, int(server.line_with("listening on").split(":")[-1])

    def connect(self, port: int) -> Client:
        return self.enterContext(Client(port))
