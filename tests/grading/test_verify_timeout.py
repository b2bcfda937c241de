"""What counts against `cpu_seconds` when `verify` runs a sample against a visible check."""

import sys

import pytest

from knn_course.checking.samples import SampleSolution
from knn_course.course.files import write_files
from knn_course.grading.verify import VISIBLE_RIGHT_ANSWER_CLAIM, VisibleCheckRunner, _verify_visible_claim

pytestmark = pytest.mark.slow

CPU_SECONDS = 0.5
SLOW_MODULE_SOURCE = f"""
import time
deadline = time.process_time() + {1.5 * CPU_SECONDS}
while time.process_time() < deadline:
    pass
"""
TIMEOUT_VIOLATION = "it does not finish"


def create_sample(statement):
    """Return a right answer for `rmse` that first executes `statement`."""
    code = f"def rmse(y, yhat):\n    {statement}\n    return np.mean((y - yhat) ** 2) ** 0.5"
    return SampleSolution("sample", "rmse", code, "A right answer.")


@pytest.fixture(scope="module")
def verify_statement(new_course):
    """Return a function that gives the violations of `create_sample(statement)`."""
    runner = VisibleCheckRunner(new_course().load_assignment())
    # Runs the setup cell, whose imports a pool process has already loaded.
    assert runner.run_check(create_sample("pass")) is None
    return lambda statement: _verify_visible_claim(
        runner, VISIBLE_RIGHT_ANSWER_CLAIM, create_sample(statement), CPU_SECONDS
    )


@pytest.fixture
def add_slow_package(tmp_path, monkeypatch):
    """Yield a function that puts `slow_package` on `sys.path`, in a directory of the given name."""

    def add_package(directory_name):
        files = {"slow_package/__init__.py": b"", "slow_package/slow.py": SLOW_MODULE_SOURCE.encode()}
        write_files(tmp_path / directory_name, files)
        monkeypatch.syspath_prepend(tmp_path / directory_name)

    yield add_package
    for module_name in ("slow_package", "slow_package.slow"):
        sys.modules.pop(module_name, None)


@pytest.mark.parametrize(
    "statement",
    [
        "import os, slow_package.slow",
        "from slow_package import slow",
        "from slow_package.slow import deadline",
    ],
)
def test_importing_an_installed_module_is_not_timed(verify_statement, add_slow_package, statement):
    add_slow_package("site-packages")
    assert verify_statement(statement) == []


def test_importing_a_course_module_is_timed(verify_statement, add_slow_package):
    add_slow_package("course")
    assert verify_statement("import slow_package.slow") == [TIMEOUT_VIOLATION]


@pytest.mark.parametrize("module_name", ["no_such_package", "numpy.no_such_module"])
def test_an_unreached_import_of_a_missing_module_is_no_violation(verify_statement, module_name):
    assert verify_statement(f"if False: import {module_name}") == []


def test_an_infinite_loop_times_out(verify_statement):
    assert verify_statement("while True: import numpy") == [TIMEOUT_VIOLATION]
