"""A Jupyter server on loopback that knows nothing of this machine's own Jupyter settings."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

_STARTUP_TIMEOUT_SECONDS = 120


@contextmanager
def start_jupyter_server(root_directory, state_directory, *options):
    """Yield the server's `port` and `token` in a dict. Its settings and log are in `state_directory`."""
    directories = {
        f"JUPYTER_{directory_type}_DIR": str(state_directory / directory_type)
        for directory_type in ("CONFIG", "DATA", "RUNTIME")
    }
    options = ["--ip=127.0.0.1", "--port=0", "--no-browser", "--allow-root", *options]
    with (state_directory / "log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "jupyter_server", *options],
            cwd=root_directory,
            env=os.environ | directories,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + _STARTUP_TIMEOUT_SECONDS
        while "is running at" not in (output := (state_directory / "log").read_text()):
            assert process.poll() is None and time.monotonic() < deadline, output
            time.sleep(0.1)
        yield json.loads((state_directory / "RUNTIME" / f"jpserver-{process.pid}.json").read_text())
    finally:
        process.terminate()
        process.wait()
