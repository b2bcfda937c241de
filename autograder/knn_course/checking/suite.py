"""Collect the hidden tests with pytest once, and run them for one submission after another."""

import inspect
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numpy as np
import pytest
from _pytest.runner import runtestprotocol

from knn_course.calls.value_answers import parse_choices
from knn_course.checking.hints import ComparisonResult
from knn_course.checking.reference import Reference
from knn_course.checking.remote_values import AnswerError
from knn_course.checking.rules import WrongValueError, chosen, same
from knn_course.checking.student_proxy import CheckResult, StudentProxy
from knn_course.course.errors import InternalGraderError, UngradableSubmissionError


class CheckSuite:
    """A pytest plugin that collects the checks in `items`, and provides their fixtures and markers."""

    def __init__(self, course_root: Path) -> None:
        # Checks load their data through the students' library.
        sys.path.insert(0, str(course_root))
        self.items: list[pytest.Item] = []
        self._errors: list[BaseException] | None = None

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line(
            "markers", "without(*packages): an answer that uses these packages earns 0 points"
        )
        config.addinivalue_line(
            "markers", "one_slip_keeps(share): the minimum fraction for an answer with one mistake"
        )

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self.items.append(item)

    @property
    def is_reporting(self) -> bool:
        """Whether pytest's own test loop, and not `run_check`, is running the current check."""
        return self._errors is None

    def set_fixtures(self, item: pytest.Item, student: StudentProxy, reference: Reference, seed: int) -> None:
        """Set the values from which the fixtures of the check `item` are built."""
        self._student, self._reference, self._seed, self._item = student, reference, seed, item

    @pytest.fixture
    def student(self) -> StudentProxy:
        return self._student

    @pytest.fixture
    def reference(self) -> Reference:
        return self._reference

    @pytest.fixture
    def rng(self) -> np.random.Generator:
        """A generator seeded by the term and the check's name: the same for every student, and new each term."""
        name = f"{self._item.path.stem} {self._item.name}"
        return np.random.default_rng([self._seed, zlib.crc32(name.encode())])

    @pytest.fixture
    def private(self) -> Path:
        """The directory for data that only this assignment's hidden tests read."""
        return self._item.path.parent / "private"

    @pytest.fixture
    def agree(self) -> Callable[..., None]:
        """`agree(*arguments, **options)` asserts that the student's result equals the reference's, as `same` does."""
        name = get_exercise_name(self._item)
        if self._reference.is_value(name):
            return lambda **options: _assert_same_value(
                getattr(self._student, name),
                getattr(self._reference, name),
                self._reference.is_choice(name),
                options,
            )
        student_function, reference_function = getattr(self._student, name), getattr(self._reference, name)
        return lambda *arguments, **options: same(
            student_function(*arguments), reference_function(*arguments), **options
        )

    def run_check(
        self, item: pytest.Item, student: StudentProxy, reference: Reference, seed: int
    ) -> tuple[CheckResult, BaseException | None]:
        """Run the check `item` on `student`, and return its result and the exception that it raised, if any.

        The grader's own InternalGraderError, UngradableSubmissionError or OSError propagates.
        """
        self.set_fixtures(item, student, reference, seed)
        self._errors = errors = list[BaseException]()
        try:
            # With the parent directory as `nextitem`, pytest does not repeat the directories' setup for each check.
            runtestprotocol(item, log=False, nextitem=cast(Any, item.getparent(pytest.Module)).parent)
        finally:
            self._errors = None
        error = errors[0] if errors else None
        if isinstance(error, InternalGraderError | UngradableSubmissionError | OSError) and not isinstance(
            error, AnswerError
        ):
            raise error
        check_result = student.create_check_result(get_check_description(item), error)
        if isinstance(error, WrongValueError):
            check_result = ComparisonResult(**vars(check_result), expected_value=error.expected_value)
        return check_result, error

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[Any]) -> Any:
        """Record the exception for `run_check`, and skip pytest's slow traceback rendering."""
        if self._errors is None:
            return None
        if call.excinfo:
            self._errors.append(call.excinfo.value)
        outcome: Any = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, cast(Any, call.when))


def get_exercise_name(item: pytest.Item) -> str:
    return item.path.stem.removeprefix("test_")


def get_forbidden_packages(item: pytest.Item) -> tuple[str, ...]:
    """Return the arguments of the `without` marker of `item`."""
    marker = item.get_closest_marker("without")
    return marker.args if marker else ()


def get_single_mistake_fraction(item: pytest.Item) -> float:
    """Return the argument of the `one_slip_keeps` marker of `item`, or 0 without that marker."""
    marker = item.get_closest_marker("one_slip_keeps")
    return float(marker.args[0]) if marker else 0


def get_check_description(item: pytest.Item) -> str:
    """Return the first line of the docstring of `item`, which students see as the check's name."""
    docstring = getattr(item, "function", item).__doc__
    return inspect.cleandoc(docstring).partition("\n")[0] if docstring else "a hidden check"


def _assert_same_value(actual: Any, expected: Any, is_choice: bool, options: dict[str, Any]) -> None:
    """Compare a value answer. Choices ignore letter case and container type, and 3.0 equals 3."""
    is_text = isinstance(expected, str) or (
        isinstance(expected, np.ndarray) and expected.dtype.kind == "U" and expected.ndim == 1
    )
    if is_choice or is_text:
        parse = parse_choices if options.get("ordered") else chosen
        if parse(actual) != parse(expected):
            raise WrongValueError(expected, "")
    elif type(expected) is int:
        same(actual, float(expected), tolerance=options.get("tolerance", 1e-12))
    else:
        same(actual, expected, **options)
