"""The sandbox's behavior on macOS and WSL2, simulated on Linux."""

import os
import socket
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from knn_course.course.errors import InternalGraderError, SandboxUnavailableError
from knn_course.sandbox import worker_client
from knn_course.sandbox.errors import StartupCause, WorkerTimeoutError
from knn_course.sandbox.fork_server_client import ForkServerClient
from knn_course.sandbox.worker_client import ResourceMonitor


@pytest.fixture
def sleeping_macos_process(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(worker_client, "_IDLE_SECONDS", 0.05)
    monkeypatch.setattr(psutil.Process, "status", lambda process: psutil.STATUS_RUNNING)
    with subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE) as process:
        yield process
        process.communicate(b"\n")


def poll_until_error(monitor):
    while True:
        monitor.check_limits()
        time.sleep(0.01)


def test_macos_sleep_times_out_although_the_status_is_running(sleeping_macos_process):
    with pytest.raises(WorkerTimeoutError):
        poll_until_error(ResourceMonitor(sleeping_macos_process.pid, timeout_seconds=0.2, memory_bytes=2**40))


def test_macos_memory_limit_is_enforced_by_sampling(sleeping_macos_process):
    with pytest.raises(MemoryError):
        poll_until_error(ResourceMonitor(sleeping_macos_process.pid, timeout_seconds=5, memory_bytes=1))


@pytest.mark.slow
def test_worker_socket_stays_open_until_received_and_accelerate_is_single_threaded(course, monkeypatch):
    sent_descriptors, was_open_on_receipt = [], []
    send_fds, read_integer = socket.send_fds, ForkServerClient._read_integer

    def record_send_fds(control_socket, buffers, fds):
        sent_descriptors.append((fds[0], os.fstat(fds[0]).st_ino))
        return send_fds(control_socket, buffers, fds)

    def record_read_integer(server):
        value = read_integer(server)
        fd, inode = sent_descriptors[-1]
        was_open_on_receipt.append(os.fstat(fd).st_ino == inode)
        return value

    monkeypatch.setattr(socket, "send_fds", record_send_fds)
    monkeypatch.setattr(ForkServerClient, "_read_integer", record_read_integer)
    with closing(ForkServerClient(course.load_assignment(), sandbox=False)) as server:
        server.wait_until_ready()
        with closing(server.create_worker()) as worker:
            assert not worker.execute("import os; assert os.environ['VECLIB_MAXIMUM_THREADS'] == '1'").error
    assert was_open_on_receipt and all(was_open_on_receipt)


@pytest.mark.slow
def test_wsl2_environment_on_a_windows_drive_is_reported_as_the_cause(course, monkeypatch):
    def raise_internal_error(server):
        raise InternalGraderError("a worker cannot read Python's libraries")

    with closing(ForkServerClient(course.load_assignment(), sandbox=True)) as server:
        monkeypatch.setattr(ForkServerClient, "create_worker", raise_internal_error)
        monkeypatch.setattr(sys, "prefix", "/mnt/c/Users/sample/venv")
        with pytest.raises(SandboxUnavailableError, match="Linux's own file system") as raised:
            server.wait_until_ready()
    assert (raised.value.cause, raised.value.detail) == (
        StartupCause.WINDOWS_DRIVE,
        "/mnt/c/Users/sample/venv",
    )
