"""Starts ranks of MPICH without mpiexec, which listens on every network interface.

MPICH asks its launcher a few questions (the protocol is PMI-1), here through a pair of sockets.
"""

import os
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PATIENCE_SECONDS = 300
ANSWERS = {
    "init": "response_to_init pmi_version=1 pmi_subversion=1 rc=0",
    "get_maxes": "maxes kvsname_max=256 keylen_max=64 vallen_max=1024",
    "get_appnum": "appnum appnum=0",
    "get_my_kvsname": "my_kvsname kvsname=job",
    "put": "put_result rc=0",
    "barrier_in": "barrier_out",
    "finalize": "finalize_ack",
}

# Shared memory alone carries the messages. MPI's own libraries do not free all that they take.
ENVIRONMENT = {**os.environ, "UCX_TLS": "self,sm", "ASAN_OPTIONS": "detect_leaks=0"}


def network_sockets(process):
    held = {os.readlink(path) for path in Path(f"/proc/{process.pid}/fd").iterdir()}
    tables = [path for path in Path("/proc/net").iterdir() if path.name[:3] in ("tcp", "udp")]
    rows = [line.split() for table in tables for line in table.read_text().splitlines()[1:]]
    return [row[1] for row in rows if f"socket:[{row[9]}]" in held]


class Launcher:
    def __init__(self, size):
        self.size = size
        self.barrier = threading.Barrier(size, timeout=PATIENCE_SECONDS)
        self.values = {"PMI_process_mapping": f"(vector,(0,1,{size}))"}
        self.network_sockets = []

    def answer(self, question, process):
        if question["cmd"] == "get":
            value = self.values.get(question["key"])
            return f"get_result rc=0 value={value}" if value else "get_result rc=-1"
        if question["cmd"] == "put":
            self.values[question["key"]] = question["value"]
        if question["cmd"] == "barrier_in":
            self.network_sockets += network_sockets(process)
            self.barrier.wait()
        return ANSWERS[question["cmd"]]

    def serve(self, connection, process):
        with connection, connection.makefile() as lines:
            for line in lines:
                question = dict(word.split("=", 1) for word in line.split())
                connection.sendall(f"cmd={self.answer(question, process)}\n".encode())

    def run_rank(self, rank, words):
        ours, theirs = socket.socketpair()
        place = {"PMI_FD": theirs.fileno(), "PMI_RANK": rank, "PMI_SIZE": self.size}
        with theirs:
            process = subprocess.Popen(
                list(map(str, words)),
                env=ENVIRONMENT | {name: str(value) for name, value in place.items()},
                pass_fds=[theirs.fileno()],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
        threading.Thread(target=self.serve, args=(ours, process), daemon=True).start()
        try:
            return *process.communicate(timeout=PATIENCE_SECONDS), process.returncode
        finally:
            process.kill()


def launch(*commands):
    """Runs each command as a rank. Their outputs are joined, and the worst exit code counts."""
    launcher = Launcher(len(commands))
    with ThreadPoolExecutor(len(commands)) as pool:
        ranks = pool.map(launcher.run_rank, range(len(commands)), commands)
        outputs, errors, codes = zip(*ranks, strict=True)
    assert not launcher.network_sockets, f"a rank is on the network: {launcher.network_sockets}"
    return subprocess.CompletedProcess(
        commands, max(codes, key=abs), "".join(outputs), "".join(errors)
    )
