"""Ways to sit in front of the real program: in tmux, or at the far end of a link of any speed."""

import contextlib
import fcntl
import os
import re
import select
import shlex
import struct
import subprocess
import tempfile
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import pyte

PATIENCE = int(os.environ.get("BIOTOPE_PATIENCE", "120"))
QUESTION = b"\x1b[6n"
T = TypeVar("T")


def terminal_environment(env: Mapping[str, str]) -> dict[str, str]:
    unwanted = ("LC_", "TMUX", "NO_COLOR", "LINES", "COLUMNS")
    kept = {name: value for name, value in env.items() if not name.startswith(unwanted)}
    return {**kept, "LANG": "C.UTF-8", "TERM": "xterm-256color"}


class Screen:
    def text(self) -> str:
        raise NotImplementedError

    def idle(self) -> None:
        time.sleep(0.02)

    def until(self, condition: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"gave up waiting at:\n{self.text()}"
            self.idle()
        return result

    def expect(self, pattern: str) -> re.Match[str]:
        return self.until(lambda: re.search(pattern, self.text(), re.MULTILINE))

    def expect_no(self, pattern: str) -> None:
        self.until(lambda: not re.search(pattern, self.text(), re.MULTILINE))

    def paused_tick(self) -> int:
        return int(self.expect(r"\A.*tick (\d+) .*paused")[1])

    def expect_tick(self, tick: int) -> None:
        self.expect(rf"\A.*tick {tick} .*paused")


class Tmux(Screen):
    """A command in a tmux server of its own."""

    def __init__(
        self, command: Sequence[str], size: tuple[int, int], env: Mapping[str, str], folder: Path
    ) -> None:
        # A socket's path must be short.
        self.sockets = tempfile.TemporaryDirectory(prefix="tmux")
        self.env = {**terminal_environment(env), "TMUX_TMPDIR": self.sockets.name}
        self.env["SHELL"] = "/bin/sh"
        self.tmux(
            *("start-server", ";", "set", "-g", "status", "off", ";"),
            *("set", "-g", "default-terminal", "screen-256color", ";"),
            *("set", "-g", "remain-on-exit", "on", ";"),
            *("new-session", "-d", "-x", str(size[0]), "-y", str(size[1]), "-c", str(folder)),
            f"exec {shlex.join(command)}",
        )

    def tmux(self, *words: str) -> str:
        command = ["tmux", "-u", "-L", "biotope", "-f", os.devnull, *words]
        return subprocess.check_output(command, env=self.env, encoding="utf-8")

    def ask(self, variable: str) -> str:
        return self.tmux("display-message", "-p", f"#{{{variable}}}").strip()

    def text(self) -> str:
        return self.tmux("capture-pane", "-p")

    def expect_end(self) -> None:
        # tmux 3.3 now and then misses a child's exit, so it cannot be asked for the status.
        self.until(lambda: self.ask("pane_dead") == "1")

    def coloured_text(self) -> str:
        return self.tmux("capture-pane", "-p", "-e", "-N")

    def press(self, *keys: str) -> None:
        self.tmux("send-keys", "--", *keys)

    def type(self, text: str) -> None:
        self.tmux("send-keys", "-l", "--", text)

    def close(self) -> None:
        self.tmux("kill-server")
        self.sockets.cleanup()


class Link(Screen):
    """A command on a pseudo-terminal that reads `rate` bytes a second, as a slow link would."""

    def __init__(
        self,
        command: Sequence[str],
        size: tuple[int, int],
        env: Mapping[str, str],
        folder: Path,
        rate: float = 0,
        emulate: bool = True,
        answer: bool = True,
    ) -> None:
        self.master, self.slave = os.openpty()
        self.modes_before = termios.tcgetattr(self.slave)
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.rate, self.emulate, self.answer = rate, emulate, answer
        self.received = bytearray()
        self.queue = bytearray()
        self.carried_at = time.monotonic()
        self.resize(*size)
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=subprocess.PIPE,
            env=env,
            cwd=folder,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def resize(self, width: int, height: int) -> None:
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))
        if self.emulate:
            self.screen.resize(height, width)

    def idle(self, seconds: float = 0.01) -> None:
        """Carries bytes. Like SSH, the link takes all that it is given, and queues it."""
        if select.select([self.master], [], [], seconds)[0]:
            self.queue += os.read(self.master, 1 << 16)
        now = time.monotonic()
        allowed = int(self.rate * min(now - self.carried_at, 0.05)) if self.rate else 1 << 30
        if allowed == 0:
            return
        self.carried_at = now
        arrived = bytes(self.queue[:allowed])
        del self.queue[:allowed]
        questions = (self.received[-len(QUESTION) + 1 :] + arrived).count(QUESTION)
        self.received += arrived
        if self.emulate:
            self.stream.feed(arrived)
        if self.answer and questions:
            os.write(self.master, b"\x1b[1;1R" * questions)

    def carry_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.idle()

    def text(self) -> str:
        return "\n".join(self.screen.display)

    def cells(self) -> dict[tuple[int, int], pyte.screens.Char]:
        """Each character with its colours, by column and line."""
        columns, lines = range(self.screen.columns), range(self.screen.lines)
        return {(x, y): self.screen.buffer[y][x] for y in lines for x in columns}

    def type(self, text: str) -> None:
        os.write(self.master, text.encode())

    def finish(self) -> tuple[int, str]:
        """Waits for the command to end, and returns its status and its standard error."""
        self.until(lambda: self.process.poll() is not None)
        while self.queue or select.select([self.master], [], [], 0)[0]:
            self.idle()
        assert self.process.stderr
        return self.process.returncode, self.process.stderr.read().decode()

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()
        for descriptor in self.master, self.slave:
            with contextlib.suppress(OSError):
                os.close(descriptor)
