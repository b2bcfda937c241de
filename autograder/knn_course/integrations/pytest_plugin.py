"""The `pytest11` entry point, which every pytest run loads.

Outside a course's autograder/checks/ it imports nothing more and adds nothing, not even an option.
"""

from pathlib import Path

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> None:
    if _find_checks_directory(early_config, args):
        group = parser.getgroup("knn-course")
        group.addoption(
            "--submission", type=Path, help="a student's directory or file (default: the reference solution)"
        )
        group.addoption(
            "--no-sandbox", action="store_true", help="run the student's code with your own permissions"
        )


def pytest_configure(config: pytest.Config) -> None:
    if checks_directory := _find_checks_directory(config, config.args):
        # Not `lazy from`: pytest reads every attribute of a plugin module, which would resolve the imports.
        from knn_course.checking.suite import CheckSuite
        from knn_course.integrations.pytest_run import SubmissionPlugin

        suite = CheckSuite(checks_directory.parents[1])
        config.pluginmanager.register(suite)
        config.pluginmanager.register(SubmissionPlugin(suite, checks_directory))


def _find_checks_directory(config: pytest.Config, arguments: list[str]) -> Path | None:
    """Return the course's autograder/checks/ that contains one of `arguments` or the working directory."""
    for argument in (*arguments, "."):
        path = (config.invocation_params.dir / argument.partition("::")[0]).resolve()
        for directory in (path, *path.parents):
            if directory.match("autograder/checks") and (directory.parents[1] / "course.toml").is_file():
                return directory
    return None
