"""`doctor` and `grade` on machines that lack something. Each fault is set up for one process tree only."""

import ctypes.util
import errno
import os
import pwd
import shlex
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import pytest

from knn_course.course.errors import SandboxUnavailableError
from knn_course.grading.pool import run_in_grader_pool
from knn_course.sandbox.errors import StartupCause, StartupError, create_startup_error
from knn_course.sandbox.fork_server_client import ForkServerClient
from prerequisites import require_user_namespaces
from scratch_course import ASSIGNMENT_NAME, MAX_AUTOGRADED_POINTS, ScratchCourse, submit_sandbox_probe

pytestmark = pytest.mark.slow

FAIL_SYSCALL = """
import os, sys, pyseccomp
calls = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
for name in sys.argv[1].split(","):
    calls.add_rule(pyseccomp.ERRNO(int(sys.argv[2])), name)
if sys.argv[1] == "seccomp":
    calls.add_rule(pyseccomp.ERRNO(int(sys.argv[2])), "prctl", pyseccomp.Arg(0, pyseccomp.EQ, 22))
calls.load()
os.execv(sys.argv[3], sys.argv[3:])
"""


def fail_syscall(names, error_number):
    """Return a command prefix under which the comma-separated system calls `names` fail with `error_number`."""
    return [sys.executable, "-c", FAIL_SYSCALL, names, str(error_number)]


def mount_privately(*arguments):
    """Return a command prefix that runs `mount` with `arguments` in a namespace of its own."""
    require_user_namespaces()
    script = f'mount {shlex.join(map(str, arguments))} && exec "$@"'
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]


def use_tmpfs_as_tmpdir(directory, options):
    return [*mount_privately("-t", "tmpfs", "-o", options, "tmpfs", directory), "env", f"TMPDIR={directory}"]


def run_tool(prefix, directory, *arguments):
    command = [*prefix, sys.executable, "-P", "-m", "knn_course", *arguments]
    return subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)


def assert_doctor_reports(cause, prefix, directory):
    """Return the message, after asserting that it is the one for `cause`."""
    doctor = run_tool(prefix, directory, "doctor")
    message = doctor.stdout.splitlines()[-1].removeprefix("This machine cannot grade. ")
    before_detail, after_detail = cause.value.split("{detail}")
    assert message.startswith(before_detail) and message.endswith(after_detail), doctor
    assert (doctor.returncode, doctor.stderr) == (1, "")
    return message


def assert_grade_refuses(message, prefix, course):
    submit_sandbox_probe(course)
    grade = run_tool(prefix, course.root, "grade", ASSIGNMENT_NAME)
    assert (grade.returncode, grade.stderr) == (1, f"knn-course: {message}\n")
    assert course.read_results() == {}


def test_doctor_passes_outside_a_course_and_leaves_no_files(tmp_path):
    output = ScratchCourse(tmp_path).run_command("doctor", env={"TMPDIR": str(tmp_path)})
    assert "Default for --jobs" in output and output.endswith("This machine can grade: the sandbox works.\n")
    assert list(tmp_path.iterdir()) == []


def test_doctor_and_grade_name_a_kernel_without_landlock(course):
    prefix = fail_syscall("landlock_create_ruleset", errno.ENOSYS)
    message = assert_doctor_reports(StartupCause.NO_LANDLOCK, prefix, course.root)
    assert_grade_refuses(message, prefix, course)


def test_doctor_and_grade_name_a_full_tmpdir(course, tmp_path):
    prefix = use_tmpfs_as_tmpdir(tmp_path, "size=64k")
    message = assert_doctor_reports(StartupCause.DISK_FULL, prefix, course.root)
    assert str(tmp_path) in message
    assert_grade_refuses(message, prefix, course)
    demo = run_tool(prefix, course.root, "demo")
    assert demo.returncode == 1 and f"No space left on device: '{tmp_path}/" in demo.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [("nr_inodes=3", StartupCause.DISK_FULL), ("ro", StartupCause.TEMPORARY_DIRECTORY_UNWRITABLE)],
)
def test_doctor_names_an_unusable_tmpdir(tmp_path, options, cause):
    assert_doctor_reports(cause, use_tmpfs_as_tmpdir(tmp_path, options), "/")


@pytest.mark.parametrize(
    ("syscall", "error_number", "cause"),
    [
        ("landlock_create_ruleset", errno.EOPNOTSUPP, StartupCause.LANDLOCK_DISABLED),
        ("landlock_restrict_self", errno.EPERM, StartupCause.SYSCALL_BLOCKED),
        ("seccomp", errno.EINVAL, StartupCause.NO_SECCOMP),
    ],
)
def test_doctor_names_a_refused_system_call(tmp_path, syscall, error_number, cause):
    assert_doctor_reports(cause, fail_syscall(syscall, error_number), tmp_path)


def test_doctor_names_a_broken_libseccomp(tmp_path):
    ctypes.CDLL(ctypes.util.find_library("seccomp"))
    library = next(field for field in Path("/proc/self/maps").read_text().split() if "libseccomp.so" in field)
    assert_doctor_reports(
        StartupCause.NO_LIBSECCOMP, mount_privately("--bind", os.devnull, library), tmp_path
    )


def test_doctor_compares_the_courses_memory_limit_with_ulimit(course):
    course.replace_in_file("course.toml", "memory_mb = 1024", "memory_mb = 20000")
    prefix = ["sh", "-c", 'ulimit -v 16000000 && exec "$@"', "sh"]
    assert "ulimit -v" in assert_doctor_reports(StartupCause.RESOURCE_LIMIT, prefix, course.root)


def test_doctor_names_a_course_that_is_not_writable(course):
    doctor = run_tool(
        mount_privately("--bind", "-o", "ro", course.root, course.root), course.root / "data", "doctor"
    )
    assert doctor.returncode == 1 and f"{course.root} is not writable" in doctor.stdout


def test_only_a_kernel_without_landlock_gets_the_advice_to_drop_the_sandbox():
    assert [cause for cause in StartupCause if "--no-sandbox" in cause.value] == [StartupCause.NO_LANDLOCK]


def test_demo_and_verify_drop_the_sandbox_only_where_it_is_the_cause():
    assert isinstance(create_startup_error(StartupCause.NO_LIBSECCOMP, ""), SandboxUnavailableError)
    assert not isinstance(create_startup_error(StartupCause.DISK_FULL, ""), SandboxUnavailableError)


def test_doctor_and_grade_name_a_limit_that_allows_no_process_or_thread(course):
    """As under `ulimit -u`, which does not bind root."""
    prefix = ["env", "--unset=OPENBLAS_NUM_THREADS", "--unset=OMP_NUM_THREADS"]
    prefix += fail_syscall("clone3,clone,vfork,fork", errno.EAGAIN)
    message = assert_doctor_reports(StartupCause.RESOURCE_LIMIT, prefix, course.root)
    assert_grade_refuses(message, prefix, course)


class KillOnUnpickling:
    def __reduce__(self):
        return signal.raise_signal, (signal.SIGKILL,)


def test_a_grader_process_that_is_killed_at_startup_is_reported(course):
    with pytest.raises(StartupError) as raised:
        list(run_in_grader_pool(course.load_assignment(), KillOnUnpickling(), [None], sandbox=True))
    assert raised.value.cause is StartupCause.PROCESS_KILLED


def test_a_fork_server_that_cannot_import_the_tool_gives_pythons_error(course, monkeypatch):
    assignment = course.load_assignment()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [])
        server = ForkServerClient(assignment, sandbox=True)
    with closing(server), pytest.raises(StartupError, match="No module named 'knn_course'") as raised:
        server.wait_until_ready()
    assert raised.value.cause is StartupCause.PROCESS_FAILED


def test_a_uid_without_a_passwd_entry_or_a_home_runs_the_demo_and_opens_the_desk(tmp_path):
    """A user namespace gives the uid, so the test needs neither root nor a checkout that others can read."""
    require_user_namespaces()
    uid = max(user.pw_uid for user in pwd.getpwall() if user.pw_uid < 60_000) + 1
    unset = [f"--unset={name}" for name in ("HOME", "USER", "LOGNAME", "LNAME", "USERNAME")]
    prefix = ["unshare", f"--map-user={uid}", f"--map-group={uid}", "env", *unset, f"TMPDIR={tmp_path}"]
    course = ScratchCourse(tmp_path / "demo")
    demo = run_tool(prefix, tmp_path, "demo", "--folder", course.root)
    assert (demo.returncode, demo.stderr) == (0, "")
    # The demo would continue without a sandbox, and `grade` would not.
    submit_sandbox_probe(course)
    assert run_tool(prefix, course.root, "grade", ASSIGNMENT_NAME).returncode == 0
    assert (
        course.read_results()["probe"].points
        == course.read_results()["sample-all-right"].points
        == MAX_AUTOGRADED_POINTS
    )
    command = [*prefix, sys.executable, "-P", "-m", "knn_course", "mark", ASSIGNMENT_NAME, "--no-browser"]
    with subprocess.Popen(command, cwd=course.root, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = urlopen(server.stdout.readline().split()[-1]).read().decode()
        finally:
            server.send_signal(signal.SIGINT)
            server.communicate()
    assert f'"marker":"uid {uid}"' in page
    assert list(tmp_path.iterdir()) == [course.root]
