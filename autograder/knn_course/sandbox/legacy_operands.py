"""Detection of operations that fail with the installed NumPy or pandas, and that older versions accepted.

Ordinary mistakes raise the same exceptions, so the operands decide: an array of one item used as a number, or a
position used as the label of a Series.
"""

import ast
import itertools
import linecache
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from types import TracebackType
from typing import Any

import numpy as np

from knn_course.calls.call import ExceptionInfo, capture_exception
from knn_course.calls.forbidden_packages import is_library_module
from knn_course.calls.values import is_table

# NumPy and pandas have no specific exception class for these errors.
_SCALAR_CONVERSION = re.compile(
    r"0-dimensional arrays can be converted|array element with a sequence|number, not '?Series|convert the series to"
)


def capture_with_operands(error: BaseException) -> ExceptionInfo:
    """Return `capture_exception(error)`, with `has_legacy_operands` computed from the failed operation."""
    exception_info, is_legacy = capture_exception(error), False
    if _SCALAR_CONVERSION.search(exception_info.message):
        # If the operands cannot be evaluated, as in a comprehension, a TypeError leads to manual review.
        is_legacy = isinstance(error, TypeError)
        with suppress(Exception):
            operands = _evaluate_operands(error.__traceback__)
            if operands and not any(isinstance(operand, Iterator) for operand in operands):
                is_legacy = _are_single_item_arrays(operands)
    elif isinstance(error, KeyError):
        with suppress(Exception):
            is_legacy = _is_position_lookup(*_evaluate_operands(error.__traceback__))
    return replace(exception_info, has_legacy_operands=is_legacy)


def _are_single_item_arrays(operands: list[Any]) -> bool:
    arrays = [operand for operand in operands if isinstance(operand, np.ndarray) or is_table(operand)]
    return {array.size for array in arrays if array.ndim} == {1}


def _is_position_lookup(container: Any, key: Any) -> bool:
    return (
        isinstance(container, sys.modules["pandas"].Series)
        and container.index.dtype.kind not in "iuf"
        and isinstance(key, int | np.integer)
        and -len(container) <= int(key) < len(container)
    )


def _evaluate_operands(traceback: TracebackType | None) -> list[Any]:
    """Evaluate again the operands of the innermost operation in the student's code that failed."""
    student_entries = []
    while traceback:
        if not is_library_module(traceback.tb_frame.f_globals):
            student_entries.append(traceback)
        traceback = traceback.tb_next
    frame = student_entries[-1].tb_frame
    position = next(itertools.islice(frame.f_code.co_positions(), student_entries[-1].tb_lasti // 2, None))
    tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))

    def is_at_position(node: ast.expr) -> bool:
        return (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset) == position

    operands: list[ast.expr] = []
    for node in ast.walk(tree):
        match node:
            case ast.Assign(targets=[target]) | ast.AugAssign(target=target) if is_at_position(target):
                operands = [node.value]
            case ast.Call() if is_at_position(node):
                operands = node.args
            case ast.BinOp(op=ast.Mod()) if is_at_position(node):
                operands = [node.right]
            case ast.Subscript(ctx=ast.Load()) if is_at_position(node):
                operands = [node.value, node.slice]
    namespace = frame.f_globals | dict(frame.f_locals)
    return [eval(compile(ast.Expression(operand), "<operand>", "eval"), namespace) for operand in operands]
