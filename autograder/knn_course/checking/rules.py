"""The public assertions and helpers for hidden tests and examples.py. See docs/api.md."""

from typing import Any

import numpy as np

from knn_course.calls.call_sequences import made_with
from knn_course.calls.difference import TOLERANCE, difference
from knn_course.calls.drawing import AXES
from knn_course.calls.examples import ExampleRule, VisibleExample, convert_lists_to_arrays
from knn_course.calls.value_answers import chosen
from knn_course.calls.values import find_opaque_value, normalize_value, show
from knn_course.checking.remote_values import attribute

__all__ = ["AXES", "Mismatch", "attribute", "chosen", "example", "made_with", "meets", "require", "same"]


class Mismatch(AssertionError):
    """A failed assertion whose text the student sees, after the last call and its result.

    `expected` completes "expected ...", `derived` shows a value computed from the result, and `remark` is a further
    sentence.
    """

    def __init__(self, expected: str, derived: str = "", remark: str = "") -> None:
        super().__init__(expected)
        self.expected, self.derived, self.remark = expected, derived, remark


class WrongValueError(Mismatch):
    """A whole result differs from `expected_value`. Hints are derived from the two values."""

    def __init__(self, expected_value: Any, remark: str) -> None:
        super().__init__(show(expected_value), remark=remark)
        self.expected_value = expected_value


def same(
    got: Any, expected: Any, what: str = "", tolerance: float = TOLERANCE, ordered: bool | str = False
) -> None:
    """Raise Mismatch unless `got` equals `expected`. `tolerance` and `ordered` are as for `calls.difference`.

    If `got` was derived from the result, `what` names it for the student. Raises TypeError if `expected` contains an
    object that cannot be compared.
    """
    if what or callable(got) or isinstance(got, list | set | np.generic):
        got = normalize_value(got)
    expected = normalize_value(expected)
    if opaque_value := find_opaque_value(expected):
        raise TypeError(
            f"`expected` contains {opaque_value}, which cannot be compared. Compare what its methods return"
        )
    detail = difference(got, expected, tolerance, ordered)
    if detail is not None and what:
        raise Mismatch(show(expected), f"{what}: {show(got)}", detail)
    if detail is not None:
        raise WrongValueError(expected, detail)


def require(holds: object, expectation: str) -> None:
    """Raise Mismatch unless `holds` is true. `expectation` completes the message "expected ..."."""
    if not holds:
        raise Mismatch(expectation)


def meets(rule: ExampleRule, function: Any, *arguments: Any) -> None:
    """Raise Mismatch unless `function` satisfies `rule` for `arguments`. Visible examples use the same rules."""
    violation = rule(function, *arguments)
    require(not violation, violation.removesuffix("."))


def example(
    *arguments: Any, where: str = "", rule: ExampleRule | None = None, ordered: bool | str = False
) -> VisibleExample:
    """Define a visible example in examples.py. Lists in `arguments` are passed as arrays.

    `where` tells the student what is special about it, as in "distances tie". `rule`, if given, replaces the
    comparison with the reference's result. `ordered` is as for `same`.
    """
    return VisibleExample(convert_lists_to_arrays(arguments), where, rule, ordered=ordered)
