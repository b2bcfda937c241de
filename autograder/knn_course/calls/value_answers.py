"""Value answers: a number, a choice or a set of choices. Their visible check tests only the format."""

import math
import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from knn_course.calls.values import normalize_value, show

# By exercise, the `choices` and `several` of its last `check_value` call, for `show_progress`.
VALUE_CHECK_OPTIONS: dict[str, tuple[list[Any], bool]] = {}


def parse_choices(value: Any) -> list[str]:
    """Return the choices in `value`, a collection or a string separated by "," or ";", in order and in uppercase."""
    parts = re.split(r"[,;]", value) if isinstance(value, str) else value
    if not isinstance(parts, list | tuple | set | frozenset | np.ndarray):
        parts = [parts]
    return [text for part in parts if (text := " ".join(str(part).upper().split()))]


def chosen(value: Any) -> frozenset[str]:
    """Return the set of choices in a `value` such as "b", "A, C", ["A", "C"] or {"A", "C"}, in uppercase."""
    return frozenset(parse_choices(value))


def find_value_format_error(name: str, value: Any, choices: Iterable[str], several: bool) -> str:
    """Return a message if `value`, the answer `name`, has the wrong format, or else "".

    Without `choices` it must be a finite number. Otherwise it must be one of them or, with `several`, any subset.
    """
    value, options = normalize_value(value), list(choices)
    if not options:
        is_number = isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)
        return "" if is_number else f"`{name}` is {show(value)}. It should be one number, without quotes."
    selected = chosen(value)
    if selected <= chosen(options) and (several or len(selected) == 1):
        return ""
    quantifier = "a list of any" if several else "one"
    return f"`{name}` is {show(value)}. It should be {quantifier} of {', '.join(map(repr, options))}."
