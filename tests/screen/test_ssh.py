"""A real sshd of the test's own, on a loopback port, and a link that is cut."""

import contextlib
import grp
import os
import pwd
import shlex
import signal
import socket
import subprocess
from pathlib import Path

import pytest

SSHD = "/usr/sbin/sshd"


def terminals_need_root():
    """sshd gives a terminal to the group tty, which some containers do not do for it."""
    ends = os.openpty()
    group = os.fstat(ends[1]).st_gid
    for end in ends:
        os.close(end)
    return group != grp.getgrnam("tty").gr_gid


@pytest.fixture
def server(tmp_path):
    """The test listens itself, for `sshd -i`, so no other program can take the port."""
    for name in "host", "user":
        command = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name]
        subprocess.run(command, check=True)
    (tmp_path / "sshd_config").write_text(
        f'HostKey "{tmp_path}/host"\nAuthorizedKeysFile "{tmp_path}/user.pub"\n'
        "StrictModes no\nUsePAM no\nPasswordAuthentication no\nPermitUserRC no\n"
    )
    if os.geteuid() == 0:
        # Debian makes this folder only when it starts its own sshd.
        os.makedirs("/run/sshd", exist_ok=True)
    elif terminals_need_root():
        pytest.skip("only root can serve a terminal here")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(120)
        port = listener.getsockname()[1]
        (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
        yield listener


def is_running(pid):
    with contextlib.suppress(OSError):
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    return False


def test_a_cut_link_loses_nothing(biotope, server, tmux, watch, planet):
    folder = biotope.folder
    kept = [f"{name}={biotope.env[name]}" for name in biotope.env if name.endswith("SAN_OPTIONS")]
    program = [
        "env",
        f"XDG_STATE_HOME={folder}/state",
        "LANG=C.UTF-8",
        *kept,
        biotope.path,
        *planet,
    ]
    screen = tmux(
        *("ssh", "-t", "-F", os.devnull, "-i", "user", "-p", str(server.getsockname()[1])),
        *("-o", "UserKnownHostsFile=known", "-o", "BatchMode=yes", "-o", "IdentityAgent=none"),
        f"{pwd.getpwuid(os.getuid()).pw_name}@127.0.0.1",
        f"echo $$ > {shlex.quote(str(folder))}/pid; exec {shlex.join(program)}",
    )
    with server.accept()[0] as connection:
        command = [SSHD, "-i", "-e", "-f", folder / "sshd_config"]
        sshd = subprocess.Popen(command, stdin=connection, stdout=connection)
    try:
        screen.expect(r"tick [1-9]")
        screen.press("Space")
        tick = screen.paused_tick() + 2
        screen.press(".", ".", "n", "Enter")
        screen.expect_tick(tick)
        screen.expect("chromosome 1")
        pid = int((folder / "pid").read_text())
        os.kill(int(screen.ask("pane_pid")), signal.SIGKILL)
        screen.until(lambda: not is_running(pid))
    finally:
        sshd.kill()
        sshd.wait()

    resumed = watch("resume")
    assert resumed.paused_tick() == tick
    resumed.type(":export hash h.txt\r")
    resumed.expect("Wrote")
    assert (folder / "h.txt").read_text().strip() == biotope.hash(*planet, "--ticks", tick)
