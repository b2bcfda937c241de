"""The default for --jobs, read from a fake /proc/self and fake cgroup mounts."""

import os
from types import SimpleNamespace

import psutil
import pytest

from knn_course.course.files import write_files
from knn_course.grading import pool
from knn_course.grading.pool import Capacity, read_capacity

GB = 2**30
V2_MOUNT = "30 20 0:26 / {root}/v2 rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate"
V1_MOUNTS = (
    "31 20 0:27 {mount_root} {{root}}/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
    "32 20 0:28 {mount_root} {{root}}/memory rw - cgroup cgroup rw,memory"
)
V1_MEMBERSHIPS = "4:memory:/docker/a\n3:cpu,cpuacct:/docker/a\n2:pids:/other\n0::/other"
CGROUP_CASES = {
    "v2 container": ("0::/", V2_MOUNT, {"v2/cpu.max": "200000 100000", "v2/memory.max": 2 * GB}, (2, 2048)),
    "v2 without limits": (
        "0::/",
        V2_MOUNT,
        {"v2/cpu.max": "max 100000", "v2/memory.max": "max"},
        (32, 65536),
    ),
    "v2 half a CPU": ("0::/", V2_MOUNT, {"v2/cpu.max": "50000 100000"}, (1, 65536)),
    "v2 limits above the machine's": (
        "0::/",
        V2_MOUNT,
        {"v2/cpu.max": "64 1", "v2/memory.max": 99 * GB},
        (32, 65536),
    ),
    "v2 nested": (
        "0::/users/ta",
        V2_MOUNT,
        {
            "v2/users/cpu.max": "300000 100000",
            "v2/users/memory.max": 16 * GB,
            "v2/users/ta/cpu.max": "800000 100000",
            "v2/users/ta/memory.high": 4 * GB,
            "v2/users/other/memory.max": GB,
        },
        (3, 4096),
    ),
    "v1 container": (
        V1_MEMBERSHIPS,
        V1_MOUNTS.format(mount_root="/docker/a"),
        {
            "cpu/cpu.cfs_quota_us": 200000,
            "cpu/cpu.cfs_period_us": 100000,
            "memory/memory.limit_in_bytes": 2 * GB,
        },
        (2, 2048),
    ),
    "v1 nested": (
        V1_MEMBERSHIPS,
        V1_MOUNTS.format(mount_root="/"),
        {
            "cpu/docker/cpu.cfs_quota_us": 400000,
            "cpu/docker/cpu.cfs_period_us": 100000,
            "cpu/docker/a/cpu.cfs_quota_us": -1,
            "cpu/docker/a/cpu.cfs_period_us": 100000,
            "memory/docker/memory.limit_in_bytes": 8 * GB,
            "memory/docker/a/memory.limit_in_bytes": 9223372036854771712,
            "memory/other/memory.limit_in_bytes": GB,
        },
        (4, 8192),
    ),
}


@pytest.fixture
def large_host(monkeypatch):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 32)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=64 * GB))


@pytest.mark.parametrize(
    ("memberships", "mounts", "limits", "expected"), CGROUP_CASES.values(), ids=CGROUP_CASES
)
def test_capacity_is_the_lowest_limit(large_host, tmp_path, memberships, mounts, limits, expected):
    mountinfo = "20 1 8:1 / / rw - ext4 /dev/sda1 rw\n" + mounts.format(root=tmp_path)
    files = limits | {"cgroup": memberships, "mountinfo": mountinfo}
    write_files(tmp_path, {name: f"{content}\n".encode() for name, content in files.items()})
    assert read_capacity(tmp_path) == Capacity(*expected)


def test_capacity_without_proc_is_the_whole_machine(large_host, tmp_path):
    assert read_capacity(tmp_path) == Capacity(32, 65536)


@pytest.mark.parametrize(
    ("cpu_count", "memory_mb", "worker_memory_mb", "expected"),
    [(2, 65536, 1024, 2), (32, 8192, 1024, 5), (2, 2048, 1024, 1), (2, 2048, 512, 2), (4, 512, 1024, 1)],
)
def test_every_job_gets_a_cpu_and_its_memory(cpu_count, memory_mb, worker_memory_mb, expected):
    assert Capacity(cpu_count, memory_mb).compute_process_count(worker_memory_mb) == expected


@pytest.mark.parametrize(("requested_jobs", "expected"), [(None, 3), (5, 5)])
def test_pool_size_is_process_count_or_the_capacity(course, monkeypatch, requested_jobs, expected):
    started_processes = []

    def raise_interrupt(connections, timeout):
        raise KeyboardInterrupt

    monkeypatch.setattr(pool, "read_capacity", lambda: Capacity(32, 4500))
    monkeypatch.setattr(pool, "wait", raise_interrupt)
    monkeypatch.setattr(
        "multiprocessing.context.SpawnProcess.start", lambda process: started_processes.append(process)
    )
    for method in ("kill", "join"):
        monkeypatch.setattr(f"multiprocessing.context.SpawnProcess.{method}", lambda process: None)
    with pytest.raises(KeyboardInterrupt):
        list(
            pool.run_in_grader_pool(
                course.load_assignment(), print, range(40), sandbox=True, process_count=requested_jobs
            )
        )
    assert len(started_processes) == expected
