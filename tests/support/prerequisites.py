"""What a test needs of the machine."""

import os
import shutil
import subprocess

import pytest


def require_prerequisite(is_met, reason):
    """Skip the test with `reason` unless `is_met`. In CI, where every test must run, fail it."""
    if not is_met:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def require_user_namespaces():
    probe = ["unshare", "--map-root-user", "--mount", "true"]
    require_prerequisite(
        shutil.which("unshare") and subprocess.run(probe, capture_output=True, check=False).returncode == 0,
        "needs `unshare` and unprivileged user namespaces",
    )
