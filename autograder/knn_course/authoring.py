"""The function that the hidden region of a test cell calls in a source notebook."""

import os
import subprocess
import sys
from pathlib import Path

from knn_course.course.directory import Course
from knn_course.course.errors import CourseError
from knn_course.course.worker_environment import HEADLESS_PLOTTING

__all__ = ["run_hidden_checks"]


def run_hidden_checks(exercise: str) -> None:
    """Run the hidden tests of `exercise` with pytest, on the saved source notebook.

    Raise AssertionError if a test fails, and CourseError outside source/<assignment>/ or under nbgrader's
    own autograder.
    """
    working_directory = Path.cwd().resolve()
    if working_directory.parent.name != "source" or os.environ.get("NBGRADER_EXECUTION") == "autograde":
        raise CourseError(
            "The hidden tests do not run in a student's kernel, where they could be read or tampered with. "
            "Grade with `knn-course grade`, or with nbgrader and this course's nbgrader_config.py."
        )
    checks_directory = Course.find(working_directory).get_checks_directory(working_directory.name)
    test_path = checks_directory / f"test_{exercise}.py"
    command = [sys.executable, "-m", "pytest", "-q", "--color=no", "-pno:cacheprovider", str(test_path)]
    environment = os.environ | HEADLESS_PLOTTING
    process = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    if process.returncode:
        raise AssertionError(
            f"The hidden tests fail on the saved notebook.\n{process.stdout}{process.stderr}"
        )
    print(f"Hidden tests, on the saved notebook: {process.stdout.splitlines()[-1]}")
