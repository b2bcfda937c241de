"""The sandbox's exceptions, and the diagnosis of startup failures.

Students read the message of a `WorkerTerminatedError`, which is a predicate that follows "The call". Staff read that
of a `StartupError` in `grade` and `doctor`: it gives the cause and the remedy.
"""

import errno
import os
import signal
from enum import Enum

from knn_course.course.errors import CourseError, SandboxUnavailableError

_CONTAINER_ADVICE = "the container (see docs/machines.md)"
# Only for a cause that the user may be unable to remove.
_NO_SANDBOX_ADVICE = (
    "As a last resort, `grade --no-sandbox` runs the students' code with your own permissions."
)
_RESOURCE_ERRNOS = (errno.EAGAIN, errno.ENOMEM, errno.EMFILE, errno.ENFILE, errno.EFBIG)


class WorkerTerminatedError(Exception):
    """The worker has ended because of the code that it ran."""


class ResourceLimitError(WorkerTerminatedError):
    """The code needed more time or memory than the limits allow."""


class WorkerTimeoutError(ResourceLimitError):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"ran for more than {seconds:g} s, and was stopped. Does a loop never end?")


class CallSkippedError(ResourceLimitError):
    def __init__(self) -> None:
        super().__init__("was not tried, after earlier calls had run out of time.")


class MemoryLimitError(ResourceLimitError):
    def __init__(self, memory_mb: int) -> None:
        super().__init__(f"needed more than {memory_mb} MB of memory, and was stopped.")


class ScratchLimitError(WorkerTerminatedError):
    def __init__(self, scratch_mb: int, file_count: int) -> None:
        super().__init__(f"wrote more than {scratch_mb} MB or {file_count} files, and was stopped.")


class ProtocolError(WorkerTerminatedError):
    def __init__(self) -> None:
        super().__init__("interfered with the grader's connection, and was stopped.")


class WorkerExitedError(WorkerTerminatedError):
    def __init__(self, exit_code: int) -> None:
        if exit_code >= 0:
            super().__init__(f"ended the Python process (exit code {exit_code}).")
        elif exit_code == -signal.SIGKILL:
            super().__init__("ended the Python process, or lost its connection to the grader.")
        else:
            super().__init__(f"crashed the Python process ({signal.strsignal(-exit_code)}).")


class ReferenceCallError(Exception):
    """The grader refused a call of a substituted name, or the reference raised. The student may read the message."""


class StartupCause(Enum):
    """Why grading cannot start. Each value is a message template, whose `{detail}` is the observed value."""

    NO_FORK = f"Grading needs `fork`, which {{detail}} lacks. Use WSL2, {_CONTAINER_ADVICE}, or Gradescope."
    DISK_FULL = (
        "The disk that holds the temporary directory {detail} is full. "
        "Free some space there, or set TMPDIR to a directory on another disk."
    )
    TEMPORARY_DIRECTORY_UNWRITABLE = (
        "The temporary directory {detail} is not writable. Set TMPDIR to a directory that is."
    )
    RESOURCE_LIMIT = (
        "A grading process cannot start, because of a resource limit: {detail}. "
        "Pass a lower --jobs, or raise the limit (see `ulimit -a`, or the container's settings)."
    )
    PROCESS_KILLED = (
        "A grading process was killed as it started ({detail}), which usually means too little memory. "
        "Pass a lower --jobs, or give the machine or container more memory."
    )
    PROCESS_FAILED = (
        "A grading process failed as it started: {detail}. "
        "If that names a Python module, install knn-course again in a new virtual environment."
    )
    NOT_LINUX = f"The sandbox needs Linux, and this is {{detail}}. Use {_CONTAINER_ADVICE}, or Gradescope."
    NO_LANDLOCK = (
        "The sandbox needs Landlock, which this kernel ({detail}) does not support. Grade on Linux 5.13 or newer "
        f"(on WSL2 or Docker Desktop, update it), or on Gradescope. {_NO_SANDBOX_ADVICE}"
    )
    LANDLOCK_DISABLED = (
        "The sandbox needs Landlock, which this kernel ({detail}) has disabled. Have the administrator add "
        "`landlock` to the `lsm=` boot parameter, or grade on another machine or on Gradescope."
    )
    NO_LIBSECCOMP = (
        "The sandbox needs the library libseccomp, which cannot be loaded ({detail}). "
        "Install it: `apt install libseccomp2`, or `dnf install libseccomp`."
    )
    NO_SECCOMP = (
        "The sandbox needs a seccomp filter, which the kernel refused ({detail}). In a container, use an image "
        "for this machine's own CPU, with no emulation. Otherwise grade on another machine, or on Gradescope."
    )
    SYSCALL_BLOCKED = (
        "A seccomp profile around this process blocks the sandbox's system calls ({detail}). "
        "Use the default profile of a current Docker or Podman, or have the administrator allow those calls."
    )
    WINDOWS_DRIVE = (
        "The sandbox cannot use the Python in {detail}. "
        "On WSL2, create the virtual environment in Linux's own file system, such as ~/venv."
    )
    FILES_UNREADABLE = (
        "In the sandbox, Python's libraries or the temporary directory cannot be read ({detail}). "
        "Keep the virtual environment and TMPDIR on a local disk, not on a shared or network one."
    )
    NOT_CONFINED = (
        "The sandbox is not enforced: a worker could read {detail}. "
        "Install knn-course in a new virtual environment, or grade on another machine."
    )


_CAUSES_OUTSIDE_SANDBOX = {
    StartupCause.NO_FORK,
    StartupCause.DISK_FULL,
    StartupCause.TEMPORARY_DIRECTORY_UNWRITABLE,
    StartupCause.RESOURCE_LIMIT,
    StartupCause.PROCESS_KILLED,
    StartupCause.PROCESS_FAILED,
}


class StartupError(CourseError):
    """Grading cannot start on this machine. Create one with `create_startup_error`."""

    def __init__(self, cause: StartupCause, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause, self.detail = cause, detail

    def __str__(self) -> str:
        return self.cause.value.format(detail=self.detail)


class SandboxStartupError(StartupError, SandboxUnavailableError):
    """Only the sandbox is unavailable, so the course's own code can still run without it."""


def create_startup_error(cause: StartupCause, detail: object) -> StartupError:
    """Return the error for `cause` and `detail`: a `SandboxStartupError` if only the sandbox is unavailable."""
    error_type = StartupError if cause in _CAUSES_OUTSIDE_SANDBOX else SandboxStartupError
    return error_type(cause, str(detail))


def get_temporary_directory() -> str:
    """Return TMPDIR, or /tmp. On a full disk, `tempfile` would fall back as far as the course directory."""
    directory = os.environ.get("TMPDIR", "")
    return os.path.abspath(directory) if os.path.isdir(directory) else "/tmp"


def diagnose_exception(error: Exception) -> StartupError:
    """Convert `error`, which was raised while a grading process was starting, to a `StartupError`."""
    match error:
        case StartupError():
            return error
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            return create_startup_error(StartupCause.DISK_FULL, get_temporary_directory())
        case OSError(errno=error_number) if error_number in _RESOURCE_ERRNOS:
            return create_startup_error(StartupCause.RESOURCE_LIMIT, error)
        case MemoryError():
            return create_startup_error(StartupCause.RESOURCE_LIMIT, "out of memory")
    return create_startup_error(StartupCause.PROCESS_FAILED, f"{type(error).__name__}: {error}")


def diagnose_exit(exit_code: int, stderr: str = "") -> StartupError:
    """Return the `StartupError` for a process that ended before it was ready.

    A negative `exit_code` is a signal number. The last line of `stderr` becomes part of the detail.
    """
    if exit_code == -signal.SIGKILL:
        return create_startup_error(StartupCause.PROCESS_KILLED, "SIGKILL")
    status = f"exit code {exit_code}" if exit_code >= 0 else signal.strsignal(-exit_code)
    last_line = stderr.strip().rpartition("\n")[2]
    return create_startup_error(
        StartupCause.PROCESS_FAILED, f"{last_line} ({status})" if last_line else status
    )
