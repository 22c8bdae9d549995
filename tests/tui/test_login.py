"""A real login: OpenSSH's server on loopback, with keys, settings and a port of its own."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from saves import folder
from tests.builders.states import fresh
from tests.builders.terminal import (
    FARLANES,
    FOLDER,
    PATIENCE,
    RIGHT,
    Place,
    Terminal,
    open_sliders,
    place_on,
    processes_in_session,
)

SSHD = shutil.which("sshd", path=f"{os.defpath}:/usr/sbin:/usr/local/sbin")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not SSHD, reason="there is no sshd: install openssh-server"),
    pytest.mark.skipif(
        os.geteuid() == 0 and not Path("/run/sshd").is_dir(),
        reason="as root, sshd needs the folder /run/sshd",
    ),
]


@pytest.fixture
def ssh(tmp_path):
    """The start of a command that logs in."""
    for key in ("host", "player"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / key], check=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "known").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
    (tmp_path / "server").write_text(f"""
        ListenAddress 127.0.0.1:{port}
        HostKey {tmp_path}/host
        AuthorizedKeysFile {tmp_path}/player.pub
        AuthenticationMethods publickey
        DisableForwarding yes
        PermitUserRC no
        PidFile none
        StrictModes no
    """)
    (tmp_path / "client").write_text(f"""
        Port {port}
        User {getpass.getuser()}
        IdentityFile {tmp_path}/player
        IdentitiesOnly yes
        IdentityAgent none
        UserKnownHostsFile {tmp_path}/known
        BatchMode yes
    """)
    command = [SSHD, "-D", "-e", "-f", tmp_path / "server"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert "Server listening" in server.stderr.readline()
            yield ["ssh", "-F", str(tmp_path / "client"), "127.0.0.1"]
        finally:
            server.terminate()


@pytest.fixture
def play(home):
    """The far end's command. It notes its process, which leads the login's session."""
    folder.create(fresh())
    game = shlex.join(["env", f"FARLANES_HOME={home}", "LANG=C.UTF-8", *FARLANES, "play", "Test"])
    return f"echo $$ > {shlex.quote(str(home / 'pid'))}; cd {shlex.quote(str(FOLDER))}; exec {game}"


def test_a_second_login_resumes_the_turn_that_a_dropped_one_left(ssh, play, home):
    with Terminal("-t", play, command=ssh) as first:
        assert open_sliders(first) == Place(1, 25)
        first.type("n")
        first.wait_for("Turn 2")
        first.type(RIGHT * 3)
        first.wait_until(lambda: place_on(first) == Place(2, 28))
        leader = int((home / "pid").read_text())
        assert processes_in_session(leader)
        first.process.kill()
    deadline = time.monotonic() + PATIENCE
    while processes_in_session(leader):
        assert time.monotonic() < deadline, "The game outlived its login."
        time.sleep(0.05)

    with Terminal("-t", play, command=ssh) as second:
        second.wait_for("Resumed where you stopped")
        assert open_sliders(second) == Place(2, 28)
        second.type("q")
        assert second.exit_status() == 0
        assert second.is_restored


def test_a_login_with_no_terminal_is_told_to_ask_for_one(ssh, play):
    answer = subprocess.run([*ssh, play], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert answer.returncode == 2
    assert "ssh -t" in answer.stderr
