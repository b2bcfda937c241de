"""Data, visible checks and figures for the k-nearest neighbors notebooks. There is no need to edit this."""

from collections import Counter
from collections.abc import Callable
from collections.abc import Callable, Iterable
from collections.abc import Callable, Iterator, Sequence
from collections.abc import Callable, Mapping
from collections.abc import Callable, Sequence
from collections.abc import Hashable
from collections.abc import Iterable
from collections.abc import Iterable, Sequence
from collections.abc import Iterator
from collections.abc import Mapping
from collections.abc import Mapping, Sequence
from collections.abc import Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from dataclasses import dataclass, field
from dataclasses import dataclass, replace
from dataclasses import replace
from functools import cache
from functools import cached_property
from functools import lru_cache
from functools import partial
from importlib.util import find_spec
from numbers import Integral
from pathlib import Path
from types import CodeType
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any
import ast
import base64
import contextlib
import copy
import datetime
import inspect
import io
import json
import linecache
import math
import numbers
import numpy as np
import operator
import os
import pandas as pd
import re
import sys
import threading
import traceback
import uuid
import warnings
import zlib


_ROWS_SHOWN = 8
_COLUMNS_SHOWN = 6


def is_table(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.Series | pandas.DataFrame)


def contains_table(value: object) -> bool:
    if isinstance(value, tuple | list | dict):
        return any(map(contains_table, value.values() if isinstance(value, dict) else value))
    return is_table(value)


def is_same_table(one: Any, other: Any) -> bool:
    """Exactly, with the names of its axes."""
    return bool(one.equals(other)) and [axis.names for axis in one.axes] == [
        axis.names for axis in other.axes
    ]


def format_table(table: Any, digits: int) -> str:
    """On lines of its own, as pandas prints it."""
    options = {"max_rows": _ROWS_SHOWN, "float_format": lambda number: f"{number:.{digits}g}"}
    text = table.to_string(
        **options, **({"max_cols": _COLUMNS_SHOWN, "max_colwidth": 30} if table.ndim == 2 else {})
    )
    return f"{type(table).__name__}:\n{text[:1200]}\n"


MAX_ITEMS = 200_000
MAX_DEPTH = 8


class OpaqueValue:
    """Stands for a value that is not plain data. As a dataclass, it would cross the wire as a dict."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OpaqueValue) and other.description == self.description

    def __hash__(self) -> int:
        return hash(self.description)

    def __repr__(self) -> str:
        return self.description


def normalize_value(value: object) -> Any:
    """None, a number, a string, an array or set of those, a table, a tuple or dict of plain data, or an `Opaque`."""
    try:
        return _plain(value, [MAX_ITEMS], 0)
    except (OverflowError, MemoryError):
        return OpaqueValue("a value far too large")


def _plain(value: Any, budget: list[int], depth: int) -> Any:
    def spend(items: int) -> None:
        budget[0] -= items
        if budget[0] < 0 or depth > MAX_DEPTH:
            raise OverflowError

    if value is None or isinstance(value, OpaqueValue):
        return value
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str):
        spend(len(value) // 8)
        return replace_surrogates(value)
    if isinstance(value, datetime.date | np.datetime64):
        # As text, so that a date equals its own midnight.
        text = value.isoformat() if isinstance(value, datetime.date) else str(value.astype("datetime64[s]"))
        return str(text).removesuffix("T00:00:00")
    if is_table(value):
        spend(value.size + len(value))
        return value.copy()
    if isinstance(value, set | frozenset):
        spend(len(value))
        members = [_plain(item, budget, depth + 1) for item in value]
        is_simple = all(isinstance(item, int | float | str | None) for item in members)
        return (
            frozenset(members) if is_simple else OpaqueValue("a set of other things than numbers and strings")
        )
    if isinstance(value, numbers.Integral):
        return int(value) if abs(int(value)) < 2**63 else float(value)
    if isinstance(value, numbers.Number) and not isinstance(value, complex | np.complexfloating):
        return float(value)  # type: ignore[arg-type]
    if hasattr(value, "__array__") and not isinstance(value, type):
        array = np.asarray(value)
        spend(array.size)
        if array.dtype.kind in "biuf":
            return array.item() if array.ndim == 0 and array.itemsize <= 8 else _widened(array)
        if array.dtype.kind == "M":
            array = array.astype("datetime64[us]")
        return _plain(array.tolist(), budget, depth + 1)
    if isinstance(value, Mapping):
        spend(len(value))
        return {str(key): _plain(item, budget, depth + 1) for key, item in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        spend(len(value))
        items = tuple(_plain(item, budget, depth + 1) for item in value)
        return items if isinstance(value, tuple) else stack_items(items)
    return OpaqueValue(f"a value of type {type(value).__name__[:40]}")


def convert_tables_to_arrays(value: Any) -> Any:
    """Where an array is asked for, a Series or DataFrame counts by its values."""
    if isinstance(value, tuple):
        return tuple(map(convert_tables_to_arrays, value))
    if isinstance(value, dict):
        return {key: convert_tables_to_arrays(item) for key, item in value.items()}
    return normalize_value(np.asarray(value)) if is_table(value) else value


def find_opaque_value(value: Any) -> OpaqueValue | None:
    """What keeps a plain value from being compared."""
    if isinstance(value, tuple | dict):
        return next(
            filter(None, map(find_opaque_value, value.values() if isinstance(value, dict) else value)), None
        )
    return value if isinstance(value, OpaqueValue) else None


def _widened(array: Any) -> Any:
    return array.astype({"b": bool, "f": np.float64}.get(array.dtype.kind, np.int64), copy=False)


def stack_items(items: tuple[Any, ...]) -> Any:
    """The items as one array if they are all numbers or all strings in one shape, or else as they are."""
    if not items:
        return np.zeros(0)
    if all(isinstance(item, int | float) for item in items):
        return np.array(items)
    if all(isinstance(item, str) and len(item) <= 200 for item in items):
        return np.array(items)
    rows = [stack_items(item) if isinstance(item, tuple) else item for item in items]
    all_arrays = all(isinstance(row, np.ndarray) for row in rows)
    if all_arrays and len({(row.shape, row.dtype.kind == "U") for row in rows}) == 1:
        return np.array(rows)
    return items


def show(value: Any, digits: int = 6) -> str:
    """A plain value on one short line."""
    if isinstance(value, OpaqueValue):
        return value.description
    if is_table(value):
        return format_table(value, digits)
    if isinstance(value, set | frozenset):
        return truncate_text(f"{{{', '.join(sorted(show(item, digits) for item in value))}}}", 600)
    if isinstance(value, np.ndarray) and value.ndim:
        if not is_abbreviated_array(value):
            return f"[{', '.join(show(item, digits) for item in value)}]"
        start = ", ".join(show(item, digits) for item in value[:3] if np.size(item) <= 6)
        return f"[{start}{', ' if start else ''}... shape {value.shape}]"
    if isinstance(value, tuple | list):
        items = [show(item, digits) for item in value[:6]] + ["..."] * (len(value) > 6)
        return truncate_text(f"({', '.join(items)})", 600)
    if isinstance(value, dict):
        pairs = [f"{key}: {show(item, digits)}" for key, item in list(value.items())[:6]]
        return truncate_text(f"{{{', '.join(pairs)}}}", 600)
    if isinstance(value, datetime.date):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, float | np.floating):
        return repr(float(f"{value:.{digits}g}"))
    return truncate_text(repr(value.item() if isinstance(value, np.generic) else value), 80)


def is_abbreviated_array(value: Any) -> bool:
    """Whether `show` gives only the start and the shape of `value`."""
    return isinstance(value, np.ndarray) and value.ndim > 0 and max(value.size, len(value)) > 24


def replace_surrogates(text: str) -> str:
    """Return `text` as an exact `str`, with "?" for each surrogate, which UTF-8 cannot encode."""
    return str.encode(text, errors="replace").decode()


def truncate_text(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]} [cut short]"


class BlankAxes:
    """Stands in a check's arguments for the `ax` to draw on."""

    def __repr__(self) -> str:
        return "ax"


AXES = BlankAxes()


def capture_drawing(function: Any, arguments: list[Any]) -> dict[str, Any]:
    """Call a plot function, and return the labels, the scales and each series that it drew.

    Under "elsewhere" stands the same for what it drew on other axes than `ax`, if anything.
    """
    import matplotlib.pyplot as plt

    kept = set(plt.get_fignums())
    given = plt.figure()
    ax = given.add_subplot()
    # With another figure current, `plt.plot` does not reach `ax` by luck.
    decoy = plt.figure()
    # In a notebook, `plt.show` would put these figures under the check.
    show_figures, plt.show = plt.show, lambda *_, **__: None
    try:
        function(*(ax if isinstance(argument, BlankAxes) else argument for argument in arguments))
        made = sorted(set(plt.get_fignums()) - kept - {given.number, decoy.number})
        others = [other for figure in (*map(plt.figure, made), decoy) for other in figure.axes]
        elsewhere = next((_content_of(other) for other in others if _is_used(other)), None)
        return _content_of(ax) | {"elsewhere": elsewhere}
    finally:
        plt.show = show_figures
        for number in set(plt.get_fignums()) - kept:
            plt.close(number)


def _is_used(ax: Any) -> bool:
    return bool(ax.has_data() or ax.get_legend() or ax.get_xlabel() or ax.get_ylabel())


def _content_of(ax: Any) -> dict[str, Any]:
    series = [("line", line, line.get_xydata()) for line in ax.lines if line.get_transform() is ax.transData]
    series += [("points", points, points.get_offsets()) for points in ax.collections]
    series += [
        ("bars", bars, [(bar.get_center()[0], bar.get_height()) for bar in bars])
        for bars in ax.containers
        if hasattr(bars, "patches")
    ]
    return {
        "series": tuple(
            {"kind": kind, "legend": _legend_entry(ax, artist), "xy": np.asarray(xy, dtype=float)}
            for kind, artist, xy in series
        ),
        "xlabel": ax.get_xlabel(),
        "ylabel": ax.get_ylabel(),
        "xscale": ax.get_xscale(),
        "yscale": ax.get_yscale(),
    }


def describe_drawing(drawing: Any) -> str:
    try:
        series = [
            f"{one['kind']} {show(one['xy'])} {f'called {show(name)}' if name else 'with no legend entry'}"
            for one, name in ((one, one["legend"]) for one in drawing["series"][:3])
        ]
    except (TypeError, LookupError):
        series = []
    return " and ".join(series) or "nothing on ax"


def drawn_elsewhere(drawing: dict[str, Any]) -> str:
    """What missed `ax`, as a sentence. Empty if nothing did."""
    if not (other := drawing.get("elsewhere")):
        return ""
    if other["series"]:
        return "It drew elsewhere than on the given ax. `plt.plot`, `plt.scatter` and `plt.subplots` use other axes."
    return (
        "A legend or a label went elsewhere than to the given ax. `plt.legend` and `plt.xlabel` reach whichever axes "
        "are current, which among several panels is the last. Use `ax.legend` and `ax.set_xlabel`."
    )


def _legend_entry(ax: Any, artist: Any) -> str:
    """What the legend calls a series. `ax.legend(["a", "b"])` leaves it unlabelled, so looks count too."""
    legend = ax.get_legend() or next(iter(ax.figure.legends), None)
    if legend is None:
        return ""
    texts = [text.get_text() for text in legend.get_texts()]
    entries = zip(legend.legend_handles, texts, strict=False)
    # A reader goes by looks, whatever label the series was given.
    alike = [text for handle, text in entries if _look(handle) == _look(artist)]
    if artist.get_label() in (alike or texts):
        return str(artist.get_label())
    return str(alike[0]) if alike else ""


def _look(artist: Any) -> str:
    if hasattr(artist, "get_marker"):
        return str((artist.get_color(), artist.get_linestyle(), artist.get_marker()))
    artist = artist.patches[0] if getattr(artist, "patches", None) else artist
    if not hasattr(artist, "get_facecolor"):
        return ""
    marker = [path.vertices for path in artist.get_paths()[:1]] if hasattr(artist, "get_paths") else []
    return str((np.ravel(artist.get_facecolor())[:4], np.ravel(artist.get_edgecolor())[:4], marker))


_BINARY_SYMBOLS = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
}
_BINARY_SYMBOLS |= {"matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>"}
_COMPARISON_SYMBOLS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


def _reflect_operator(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda target, operand: function(operand, target)


# By special method: the operation, with Python's own fallbacks, and a template for its description.
OBJECT_OPERATIONS: dict[str, tuple[Callable[..., Any], str]] = {
    "__len__": (len, "len(it)"),
    "__bool__": (bool, "bool(it)"),
    "__abs__": (abs, "abs(it)"),
    "__iter__": (list, "list(it)"),
    "__neg__": (operator.neg, "-it"),
    "__pos__": (operator.pos, "+it"),
    "__invert__": (operator.invert, "~it"),
    "__getitem__": (operator.getitem, "it[{}]"),
    "__setitem__": (operator.setitem, "it.__setitem__({})"),
    "__contains__": (operator.contains, "{} in it"),
    "__call__": (operator.call, "it({})"),
    **{
        f"__{name}__": (getattr(operator, f"__{name}__"), f"it {symbol} {{}}")
        for name, symbol in (_BINARY_SYMBOLS | _COMPARISON_SYMBOLS).items()
    },
    **{
        f"__r{name}__": (_reflect_operator(getattr(operator, f"__{name}__")), f"{{}} {symbol} it")
        for name, symbol in _BINARY_SYMBOLS.items()
    },
}


@dataclass(frozen=True)
class EarlierResult:
    """As an argument, the result of the move at `index`."""

    index: int

    def __repr__(self) -> str:
        return f"number {self.index + 1}"


@dataclass(frozen=True)
class MethodCall:
    # The earlier move whose result is used. None calls the answer itself, or the other answer that `member` names.
    target_index: int | None
    member: str = ""
    # None reads the member in place of calling it.
    arguments: tuple[Any, ...] | None = ()
    keywords: dict[str, Any] = field(default_factory=dict)

    @property
    def inputs(self) -> tuple[Any, ...]:
        return (*(self.arguments or ()), *self.keywords.values())

    def describe(self, name: str) -> str:
        shown = [*map(show, self.arguments or ()), *(f"{key}={show(v)}" for key, v in self.keywords.items())]
        if self.member in OBJECT_OPERATIONS:
            return OBJECT_OPERATIONS[self.member][1].format(", ".join(shown))
        called = self.member or name if self.target_index is None else f".{self.member}"
        return called if self.arguments is None else f"{called}({', '.join(shown)})"


@dataclass(frozen=True)
class CallSequence:
    """Stands alone in the place of a call's arguments. With no moves, the answer is a value, and is only read."""

    calls: tuple[MethodCall, ...] = ()

    def then(self, method: str, *arguments: Any, **keywords: Any) -> "CallSequence":
        """Call a method of the object that was made first."""
        return CallSequence((*self.calls, MethodCall(0, method, arguments, keywords)))

    def apply_to(self, answer: Any, namespace: Mapping[str, Any]) -> Any:
        results: list[Any] = []

        def resolve(argument: Any) -> Any:
            return results[argument.index] if isinstance(argument, EarlierResult) else argument

        for move in self.calls:
            if move.target_index is None and move.member and move.member not in namespace:
                raise NameError(f"name '{move.member}' is not defined", name=move.member)
            if move.target_index is None:
                target = namespace[move.member] if move.member else answer
            elif move.member in OBJECT_OPERATIONS:
                target = partial(OBJECT_OPERATIONS[move.member][0], results[move.target_index])
            else:
                target = getattr(results[move.target_index], move.member)
            if move.arguments is not None:
                keywords = {key: resolve(value) for key, value in move.keywords.items()}
                target = target(*map(resolve, move.arguments), **keywords)
            results.append(target)
        return results[-1] if results else answer

    def describe(self, name: str) -> str:
        has_several = sum(move.target_index is None for move in self.calls) > 1
        owners = [
            f"number {move.target_index + 1}'s " if has_several and move.target_index is not None else ""
            for move in self.calls
        ]
        return (
            ", then ".join(o + move.describe(name) for o, move in zip(owners, self.calls, strict=True))
            or name
        )


def made_with(*arguments: Any, **keywords: Any) -> CallSequence:
    """As in `made_with(3).then("fit", X, y).then("predict", X_new)`."""
    return CallSequence((MethodCall(None, "", arguments, keywords),))


def get_call_sequence(arguments: tuple[Any, ...]) -> CallSequence | None:
    return arguments[0] if len(arguments) == 1 and isinstance(arguments[0], CallSequence) else None


# Python calls the first for a lazy import, and pandas the second on plain arrays.
_EXEMPT_FUNCTIONS = {"__getattr__", "issparse"}
# Python reserves the ids 0, 1, 2 and 5 for debuggers, coverage, profilers and optimizers.
_MONITORING_TOOL_ID = 4
# Compiled functions that need not record their module.
_ANONYMOUS_FUNCTION_TYPES = {"ufunc", "fortran"}


@dataclass(frozen=True)
class Restrictions:
    """The packages that a call must not run."""

    forbidden_packages: tuple[str, ...] = ()
    # Base classes from the release, as "module.Class". A student's class may run their methods.
    supplied_classes: tuple[str, ...] = ()


NO_RESTRICTIONS = Restrictions()


class _PackageMonitor:
    # `sys.monitoring` keeps a disabled location disabled, which is valid only for the same packages.
    last_packages: tuple[str, ...] = ()

    def __init__(self, restrictions: Restrictions) -> None:
        self._packages, self._supplied = restrictions.forbidden_packages, restrictions.supplied_classes
        self._student_code: dict[int, CodeType] = {}
        self.used_packages: list[str] = []

    @contextmanager
    def monitor(self) -> Iterator[None]:
        monitoring = sys.monitoring
        events = monitoring.events
        if _PackageMonitor.last_packages != self._packages:
            _PackageMonitor.last_packages = self._packages
            monitoring.restart_events()
        if not monitoring.get_tool(_MONITORING_TOOL_ID):
            monitoring.use_tool_id(_MONITORING_TOOL_ID, __name__)
        outer_events = monitoring.get_events(_MONITORING_TOOL_ID)
        outer_callbacks = {
            event: monitoring.register_callback(_MONITORING_TOOL_ID, event, callback)
            for event, callback in ((events.PY_START, self._on_start), (events.CALL, self._on_call))
        }
        monitoring.set_events(_MONITORING_TOOL_ID, events.PY_START | events.CALL)
        try:
            yield
        finally:
            monitoring.set_events(_MONITORING_TOOL_ID, outer_events)
            for event, callback in outer_callbacks.items():
                monitoring.register_callback(_MONITORING_TOOL_ID, event, callback)

    @contextmanager
    def trace(self) -> Iterator[None]:
        """For Python 3.11, which has no `sys.monitoring`. A trace function does not see compiled code."""

        def on_event(frame: FrameType, event: str, argument: object) -> None:
            self._check_frame(frame)

        outer_trace, outer_thread_trace = sys.gettrace(), threading.gettrace()
        sys.settrace(on_event)
        threading.settrace(on_event)
        try:
            yield
        finally:
            sys.settrace(outer_trace)
            threading.settrace(outer_thread_trace)

    def _on_start(self, code: CodeType, offset: int) -> object:
        return None if self._check_frame(sys._getframe(1)) else sys.monitoring.DISABLE

    def _check_frame(self, frame: FrameType) -> bool:
        """Record a use, and return whether `frame` runs code of a forbidden package."""
        package = _get_frame_package(frame)
        if package not in self._packages or frame.f_code.co_name in _EXEMPT_FUNCTIONS:
            return False
        self._record_use(package, frame)
        return True

    def _on_call(self, code: CodeType, offset: int, function: Any, first_argument: object) -> object:
        """Compiled code starts no frame, so it is detected at the student's call site."""
        if id(code) not in self._student_code:
            if _is_library_frame(sys._getframe(1)):
                return sys.monitoring.DISABLE
            self._student_code[id(code)] = code
        # As in `map(f, x)` and `f.reduce(x)`.
        if (
            type(first_argument).__name__ in _ANONYMOUS_FUNCTION_TYPES
            and _find_package(first_argument) in self._packages
        ):
            function = first_argument
        function = function.__func__ if type(function) is MethodType else function
        if type(function) is not FunctionType and (package := _find_package(function)) in self._packages:
            self._record_use(package, sys._getframe(1))
        return None

    def _record_use(self, package: str, frame: FrameType | None) -> None:
        if self.used_packages:
            return
        is_below_student_code = True
        while frame:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return
            is_below_student_code = is_below_student_code and _is_library_frame(frame)
            if is_below_student_code and self._is_inherited_method(frame):
                return
            frame = frame.f_back
        self.used_packages.append(package)

    def _is_inherited_method(self, frame: FrameType) -> bool:
        """Whether `frame` runs a method of a supplied class, on an object whose class is not forbidden."""
        owner = f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname.partition('.')[0]}"
        if owner not in self._supplied:
            return False
        return get_root_package(type(frame.f_locals.get("self")).__module__) not in self._packages


@contextmanager
def detect_forbidden_packages(restrictions: Restrictions) -> Iterator[list[str]]:
    """Yield a list that gains the first forbidden package that runs in the block, in any thread."""
    if not restrictions.forbidden_packages:
        yield []
        return
    monitor = _PackageMonitor(restrictions)
    with monitor.monitor() if hasattr(sys, "monitoring") else monitor.trace():
        yield monitor.used_packages


def get_root_package(module_name: object) -> str:
    """Return "scipy" for "scipy.stats". A `__name__` or `__module__` need not be a string."""
    return str(module_name).partition(".")[0]


def _find_package(function: Any) -> str:
    if type(function).__name__ in _ANONYMOUS_FUNCTION_TYPES:
        return _search_exporting_package(function)
    return get_root_package(getattr(getattr(function, "__objclass__", function), "__module__", ""))


@lru_cache(maxsize=256)
def _search_exporting_package(function: Any) -> str:
    name = function.__name__.split()[-1]
    for module in [np, *sys.modules.values()]:
        exports = getattr(module, "__dict__", {})
        if exports.get(name) is function and is_library_module(exports):
            return get_root_package(exports["__name__"])
    return ""


def _get_frame_package(frame: FrameType) -> str:
    return get_root_package(frame.f_globals.get("__name__"))


def is_library_module(module_globals: dict[str, Any]) -> bool:
    """Whether `module_globals` are those of a module of Python or of an installed package."""
    package = get_root_package(module_globals.get("__name__"))
    if package == "__main__":
        return False
    return package in sys.stdlib_module_names or "-packages" in str(module_globals.get("__file__"))


def _is_library_frame(frame: FrameType) -> bool:
    """This package's frames do not count: it calls the answer, which may itself be a compiled function."""
    return _get_frame_package(frame) != get_root_package(__name__) and is_library_module(frame.f_globals)


MAX_ERROR_TEXT_LENGTH = 300
MAX_ERROR_TYPE_COUNT = 12


@dataclass(frozen=True)
class StubInfo:
    """The location of a `raise NotImplementedError()` that the release supplied."""

    # Empty at the top level of a cell.
    function: str = ""
    has_other_code: bool = False

    @property
    def description(self) -> str:
        subject = f"`{self.function}`" if self.function else "its answer"
        if self.has_other_code:
            return f"{subject} still has the line `raise NotImplementedError()`"
        return f"{subject} is not written yet"

    @property
    def advice(self) -> str:
        if self.has_other_code:
            return "That line stops the function. Delete it, and run the function's cell again."
        return "If you have written it, run its cell: Python knows only what has been run."


@dataclass(frozen=True)
class ExceptionInfo:
    # The exception's class and then its bases, each as (module, name).
    types: tuple[tuple[str, str], ...]
    message: str = ""
    # The innermost notebook line in the traceback. No other code is quoted.
    line: str = ""
    # The variable, module or file that was not found.
    missing_name: str = ""
    errno: int = 0
    stub: StubInfo | None = None
    # The failing operation's operands are of a form that older library versions accepted.
    has_legacy_operands: bool = False

    def is_instance(self, *type_names: str) -> bool:
        return any(name in type_names for _, name in self.types)

    @property
    def type_name(self) -> str:
        return self.types[0][1] if self.types else "Exception"

    def __str__(self) -> str:
        return f"{self.type_name}: {self.message}".removesuffix(": ")


def capture_exception(error: BaseException) -> ExceptionInfo:
    """Describe `error` in bounded plain data."""
    locations = [
        (frame.f_code.co_filename, line_number)
        for frame, line_number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
    ]
    try:
        message = str(error)
    except Exception:
        message = ""
    missing_name = error.name if isinstance(error, NameError | ImportError) else None
    errno = None
    if isinstance(error, OSError):
        missing_name, errno = error.filename, error.errno
    return ExceptionInfo(
        types=tuple(
            (_bound_text(base.__module__), _bound_text(base.__name__))
            for base in type(error).__mro__[:-1][:MAX_ERROR_TYPE_COUNT]
        ),
        message=_bound_text(message),
        line=_bound_text(linecache.getline(*locations[-1]).strip()) if locations else "",
        missing_name=_bound_text(missing_name or ""),
        errno=errno if isinstance(errno, int) and 0 < errno < 256 else 0,
        stub=find_stub(error),
    )


def find_stub(error: BaseException) -> StubInfo | None:
    """Return the stub that raised `error`, or None for any other exception."""
    if not isinstance(error, NotImplementedError) or not error.__traceback__:
        return None
    frame, line_number = list(traceback.walk_tb(error.__traceback__))[-1]
    if error.args and frame.f_globals.get("__name__") != "__main__":
        return None
    if frame.f_code.co_name == "<module>":
        return StubInfo()
    source = "".join(linecache.getlines(frame.f_code.co_filename))
    return StubInfo(_bound_text(frame.f_code.co_name), _has_other_code(source, line_number))


def _has_other_code(source: str, line_number: int) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return False
    return any(
        len(node.body) - bool(ast.get_docstring(node)) > 1
        for node in nodes
        if isinstance(node, ast.FunctionDef) and node.lineno <= line_number <= (node.end_lineno or 0)
    )


def _bound_text(value: object) -> str:
    return str(normalize_value(truncate_text(str(value), MAX_ERROR_TEXT_LENGTH - 20)))


MAX_RESULT_TYPE_COUNT = 9


@dataclass(frozen=True)
class CallResult:
    value: Any = None
    error: ExceptionInfo | None = None
    mutated_argument_number: int = 0
    forbidden_package: str = ""
    # The class of the result before it was made plain and, for a tuple, those of its first items.
    result_types: tuple[str, ...] = ()

    @property
    def stub(self) -> StubInfo | None:
        return self.error.stub if self.error else None


def invoke_answer(
    function: Any,
    arguments: tuple[Any, ...],
    restrictions: Restrictions = NO_RESTRICTIONS,
    namespace: Mapping[str, Any] | None = None,
    describe_error: Callable[[BaseException], ExceptionInfo] = capture_exception,
) -> CallResult:
    """Call `function` with copies of `arguments`, and return its result or its exception as plain data.

    `namespace` has the other answers that a sequence of moves may name.
    """
    copies = [copy.deepcopy(argument) for argument in arguments]
    moves, copied_moves = get_call_sequence(arguments), get_call_sequence(tuple(copies))
    used: list[str] = []
    try:
        if has_axes_argument(arguments):
            value = capture_drawing(function, copies)
        else:
            with detect_forbidden_packages(restrictions) as used:
                value = (
                    copied_moves.apply_to(function, namespace or {}) if copied_moves else function(*copies)
                )
        result_types, value = _list_result_types(value), normalize_value(value)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return CallResult(forbidden_package=used[0]) if used else CallResult(error=describe_error(error))
    pairs = [(arguments, tuple(copies))]
    if moves and copied_moves:
        pairs = [
            (one.inputs, other.inputs) for one, other in zip(moves.calls, copied_moves.calls, strict=True)
        ]
    changed = [
        n for given in pairs for n, pair in enumerate(zip(*given, strict=True), start=1) if _changed(*pair)
    ]
    return CallResult(value, None, min(changed, default=0), min(used, default=""), result_types)


def _list_result_types(value: object) -> tuple[str, ...]:
    parts = (value, *value[: MAX_RESULT_TYPE_COUNT - 1]) if type(value) is tuple else (value,)
    return tuple(
        f"{part.dtype.name[:20]} array" if type(part) is np.ndarray else type(part).__name__[:40]
        for part in parts
    )


def has_axes_argument(arguments: tuple[Any, ...]) -> bool:
    return any(isinstance(argument, BlankAxes) for argument in arguments)


def _changed(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        return bool(before.shape != after.shape or before.tobytes() != after.tobytes())
    if is_table(before):
        return not is_same_table(before, after)
    if isinstance(before, dict):
        return list(before) != list(after) or any(map(_changed, before.values(), after.values()))
    if isinstance(before, list | tuple) and contains_table(before):
        return len(before) != len(after) or any(map(_changed, before, after))
    return (isinstance(before, list) and repr(before) != repr(after)) or (
        isinstance(before, set) and before != after
    )


def describe_call(name: str, arguments: tuple[Any, ...]) -> str:
    if moves := get_call_sequence(arguments):
        return moves.describe(name)
    return f"{name}({', '.join(show(argument) for argument in arguments)})"


def describe_call_failure(reply: CallResult) -> str:
    """What went wrong whatever the value was, to follow the call in a sentence. Empty if nothing did."""
    if reply.stub:
        return f"stopped, because {reply.stub.description}."
    if error := reply.error:
        return f"raised {error}" + (f"\n  in the line: {error.line}" if error.line else "")
    if reply.forbidden_package:
        return f"used {reply.forbidden_package}. This function is to be written from scratch, so that earns nothing."
    if reply.mutated_argument_number:
        return f"changed its argument number {reply.mutated_argument_number}. Work on a copy: the caller still needs it."
    return ""


# What `ordered` may be, with the axes whose order then counts.
_ORDERED_AXES: dict[bool | str, tuple[str, ...]] = {
    False: (),
    True: ("rows", "columns"),
    "rows": ("rows",),
    "columns": ("columns",),
}


def compare_tables(got: Any, expected: Any, tolerance: float, ordered: bool | str) -> str | None:
    if ordered not in _ORDERED_AXES:
        raise ValueError(f'`ordered` is {ordered!r}, but must be True, False, "rows" or "columns".')
    if not is_table(got) or got.ndim != expected.ndim:
        return f"It should return a {type(expected).__name__}."
    for axis, noun in reversed(list(enumerate(("rows", "columns")[: expected.ndim]))):
        if noun == "rows" and noun not in _ORDERED_AXES[ordered] and not expected.index.is_unique:
            got, expected = _by_values(got), _by_values(expected)
        theirs, ours = _numbered_labels(got.axes[axis]), _numbered_labels(expected.axes[axis])
        if mislabelled := _label_fault(theirs, ours, noun, noun in _ORDERED_AXES[ordered]):
            return mislabelled
        got = got.take([theirs[label] for label in ours], axis=axis)
    if expected.ndim == 1:
        return _column_difference(got, expected, tolerance, "")
    for at, label in enumerate(expected.columns):
        if fault := _column_difference(
            got.iloc[:, at], expected.iloc[:, at], tolerance, f", column {show(label)}"
        ):
            return fault
    return None


def _by_values(table: Any) -> Any:
    """Rows that share a label are paired by what they hold."""
    rows = table.to_numpy(object).reshape(len(table), table.size // max(1, len(table))).tolist()
    keys = [[f"{v:.5g}" if isinstance(v, int | float) else str(_comparable(v)) for v in row] for row in rows]
    return table.take(sorted(range(len(table)), key=keys.__getitem__))


def _numbered_labels(labels: Any) -> dict[tuple[Hashable, int], int]:
    """Each label's position. A label that repeats is told apart by its count."""
    seen, positions = Counter[Hashable](), {}
    for at, label in enumerate(map(_comparable, labels)):
        seen[label] += 1
        positions[label, seen[label]] = at
    return positions


def _comparable(value: Any) -> Any:
    import pandas as pd

    if isinstance(value, tuple):
        return tuple(map(_comparable, value))
    return None if pd.isna(value) is True else value


def _label_fault(theirs: dict[Any, int], ours: dict[Any, int], noun: str, is_ordered: bool) -> str:
    def listed(labels: list[Any]) -> str:
        return ", ".join(show(label) for label, _ in labels[:4]) + " and more" * (len(labels) > 4)

    missing, extra = (
        [label for label in ours if label not in theirs],
        [label for label in theirs if label not in ours],
    )
    faults = [f"These {noun} are missing: {listed(missing)}."] * bool(missing)
    faults += [f"These {noun} should not be there: {listed(extra)}."] * bool(extra)
    if not faults and is_ordered and list(theirs) != list(ours):
        return f"The {noun} are in another order. They should start with {listed(list(ours)[:4])}."
    return " ".join(faults)


def _column_difference(got: Any, expected: Any, tolerance: float, column: str) -> str | None:
    theirs, ours = (list(map(_comparable, values.tolist())) for values in (got, expected))
    scale = (
        max((abs(value) for value in ours if isinstance(value, float) and math.isfinite(value)), default=0)
        or 1
    )
    for label, value, right in zip(expected.index, theirs, ours, strict=True):
        if isinstance(right, float) and isinstance(value, int | float) and not isinstance(value, bool):
            agrees = value == right or abs(value - right) <= tolerance * scale
        else:
            agrees = isinstance(value, bool) == isinstance(right, bool) and (value == right) is True
        if not agrees:
            shown = ["a missing value" if one is None else show(one, 9) for one in (value, right)]
            return f"In row {show(label)}{column} it has {shown[0]} in place of {shown[1]}."
    return None



TOLERANCE = 1e-6
MISSING_RETURN = "Is the `return` missing?"


def difference(
    got: Any, expected: Any, tolerance: float = TOLERANCE, ordered: bool | str = False
) -> str | None:
    """None if the two agree, or else a sentence on how they differ (empty if it is plain to see).

    Floats may differ by `tolerance` times the largest expected magnitude. Integers must be integers.
    Tables are compared by label. `ordered` may be True, "rows" or "columns", where their order counts too.
    """
    if got is None:
        return None if expected is None else MISSING_RETURN
    if is_table(expected):
        return compare_tables(got, expected, tolerance, ordered)
    got = convert_tables_to_arrays(got) if is_table(got) else got
    if isinstance(expected, frozenset):
        if not isinstance(got, frozenset):
            return "It should return a set."
        return None if got == expected else ""
    if isinstance(expected, tuple):
        parts = tuple(map(_unstacked, got)) if isinstance(got, np.ndarray) and got.ndim else got
        if not isinstance(parts, tuple) or len(parts) != len(expected):
            return f"It should return {len(expected)} things."
        for number, (part, wanted) in enumerate(zip(parts, expected, strict=True), start=1):
            if (detail := difference(part, wanted, tolerance, ordered)) is not None:
                return f"Result {number} of {len(expected)} differs. {detail}".strip()
        return None
    if isinstance(expected, dict):
        if not isinstance(got, dict) or got.keys() != expected.keys():
            return f"It should return a dict with the keys {', '.join(expected)}."
        return difference(tuple(got[key] for key in expected), tuple(expected.values()), tolerance, ordered)
    if not isinstance(expected, np.ndarray | int | float | str):
        return None if type(got) is type(expected) and got == expected else ""
    got = stack_items(convert_tables_to_arrays(got)) if isinstance(got, tuple) else got
    if not isinstance(got, np.ndarray | int | float | str):
        return "That is the wrong kind of value."
    return _array_difference(np.asarray(got), np.asarray(expected), tolerance)


def _unstacked(part: Any) -> Any:
    """In a list beside floats, integers have become floats too."""
    is_whole = part.dtype.kind == "f" and (np.abs(part) < 2**53).all() and (part == np.round(part)).all()
    return normalize_value(part.astype(int) if is_whole else part)


def _array_difference(got: Any, expected: Any, tolerance: float) -> str | None:
    accepted, kind = {
        "f": ("fiu", "numbers"),
        "b": ("b", "True or False"),
        "U": ("U", "strings"),
    }.get(expected.dtype.kind, ("iu", "integers"))
    if got.size and got.dtype.kind not in accepted:
        return f"The values should be {kind}."
    if got.shape != expected.shape:
        wanted = f"shape {expected.shape}" if expected.ndim else "a single value"
        return f"It should return {wanted}, not {f'shape {got.shape}' if got.ndim else 'a single value'}."
    if not got.size:
        return None
    if expected.dtype.kind == "f":
        scale = np.abs(expected[np.isfinite(expected)]).max(initial=0.0) or 1.0
        with np.errstate(all="ignore"):
            agree = np.abs(got - expected) <= tolerance * scale
        if not agree.all():
            agree |= (got == expected) | (np.isnan(got) & np.isnan(expected))
    else:
        agree = got == expected
    if agree.all():
        return None
    where = tuple(int(index) for index in np.argwhere(~agree)[0])
    if show(got[where]) != show(expected[where]) and got.size <= 4:
        return ""
    place = f"At position {', '.join(map(str, where))} it" if where else "It"
    return f"{place} has {show(got[where], 9)} in place of {show(expected[where], 9)}."


@dataclass(frozen=True)
class Observation:
    passed: bool
    # What is special about the input.
    topic: str = ""
    # What came back. Of a drawing nothing is kept, since its wording and style are free.
    value: Any = None
    # The right value, where there is just one.
    expected: Any = None
    # The rule that was broken, or the error that was raised.
    violated_rule: str = ""
    forbidden_package: str = ""
    # Which of a hidden check's calls failed.
    call_number: int = 0
    error: ExceptionInfo | None = None
    has_mutated_argument: bool = False

    @property
    def is_wrong_value(self) -> bool:
        return not self.passed and not self.violated_rule and self.expected is not None

    @property
    def is_ambiguous(self) -> bool:
        """Many different slips end in an error, in None or in nothing but NaN."""
        if self.violated_rule:
            return self.error is not None
        numbers = flatten_numbers(self.value)
        return not self.passed and (self.value is None or bool(numbers.size and np.isnan(numbers).all()))

    @property
    def is_distinctive(self) -> bool:
        """Labels and whole numbers can be the same by chance. Fractions and broken rules hardly can."""
        numbers = flatten_numbers(self.value)
        return not self.is_ambiguous and bool(
            self.violated_rule or (numbers[np.isfinite(numbers)] % 0.5).any()
        )


@dataclass(frozen=True, eq=False)
class KnownMistake:
    hint: str
    observations: Sequence[Observation]
    name: str = ""
    # Many results are right, so only the broken rules are compared.
    is_matched_by_rule: bool = False
    # Its results differ from one machine to the next, so it is known by where it fails.
    is_nondeterministic: bool = False
    # Using one of these is the whole mistake.
    forbidden_packages: tuple[str, ...] = ()

    def matches_observation(self, at: int, seen: Observation) -> bool:
        own = self.observations[at]
        if own.passed or seen.passed:
            return own.passed and seen.passed
        if (own.call_number, own.violated_rule) != (seen.call_number, seen.violated_rule):
            return False
        # Either way round, since one may hold as integers what the other holds as floats.
        return self.is_matched_by_rule or None in (
            difference(seen.value, own.value),
            difference(own.value, seen.value),
        )

    def find_failed_indices(self) -> set[int]:
        return {at for at, own in enumerate(self.observations) if not own.passed}


def flatten_numbers(value: Any) -> Any:
    """All the numbers in a plain value, as one flat array."""
    if isinstance(value, tuple | dict):
        parts = value.values() if isinstance(value, dict) else value
        return np.concatenate([np.zeros(0), *map(flatten_numbers, parts)])
    if is_table(value):
        value = value.select_dtypes("number") if value.ndim == 2 else value
    array = np.asarray(value)
    return array.astype(float).ravel() if array.dtype.kind in "iuf" else np.zeros(0)


def are_all_ambiguous(seen: Sequence[Observation]) -> bool:
    return all(one.is_ambiguous for one in seen)


# Given the function and the arguments, it returns what was expected and not found, or "" if all is well.
ExampleRule = Callable[..., str]


@dataclass(frozen=True)
class VisibleExample:
    arguments: tuple[Any, ...]
    # What is special about it, to follow the word "where".
    topic: str = ""
    rule: ExampleRule | None = None
    expected: Any = None
    ordered: bool | str = False


@dataclass(frozen=True)
class ExampleRun:
    """A failure is about the last call that was made."""

    observation: Observation
    arguments: tuple[Any, ...]
    call_result: CallResult

    def format_report(self, name: str) -> str:
        seen, called = self.observation, describe_call(name, self.arguments)
        if broken := describe_call_failure(self.call_result):
            lines = [f"{called} {broken}"]
        elif has_axes_argument(self.arguments):
            lines = [called, f"drew: {describe_drawing(self.call_result.value)}"]
        else:
            lines = [called, f"returned: {show(self.call_result.value)}"]
        if seen.expected is not None:
            lines.append(f"expected: {show(seen.expected)}")
        if not broken:
            lines.append(
                seen.violated_rule
                or difference(seen.value, seen.expected)
                or difference(seen.value, seen.expected, ordered=True)
                or ""
            )
        if seen.topic:
            lines.append(f"In this example, {seen.topic}.")
        return "\n  ".join(filter(None, lines))


class _CallWentWrong(Exception):
    pass


def convert_lists_to_arrays(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    if driven := get_call_sequence(arguments):
        return (
            CallSequence(
                tuple(
                    replace(m, arguments=m.arguments and convert_lists_to_arrays(m.arguments))
                    for m in driven.calls
                )
            ),
        )
    return tuple(np.array(item) if isinstance(item, list) else item for item in arguments)


def normalize_table_result(reply: CallResult, arguments: tuple[Any, ...], expected: Any) -> CallResult:
    """An exercise that neither takes nor gives tables has only arrays to deal with."""
    return (
        reply
        if contains_table((arguments, expected))
        else replace(reply, value=convert_tables_to_arrays(reply.value))
    )


def run_example(function: Any, example: VisibleExample, restrictions: Restrictions) -> ExampleRun:
    calls: list[tuple[tuple[Any, ...], CallResult]] = []

    def answer(*arguments: Any) -> Any:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            reply = normalize_table_result(
                invoke_answer(function, arguments, restrictions), arguments, example.expected
            )
        calls.append((arguments, reply))
        if describe_call_failure(reply):
            raise _CallWentWrong
        return reply.value

    topic, expected = example.topic, example.expected
    try:
        if example.rule:
            unmet = example.rule(answer, *example.arguments)
            seen = Observation(not unmet, topic, violated_rule=unmet and f"expected: {unmet}")
        else:
            value = answer(*example.arguments)
            seen = Observation(
                difference(value, expected, ordered=example.ordered) is None, topic, value, expected
            )
    except _CallWentWrong:
        seen = replace(observe_failed_call(calls[-1][1], topic), expected=expected)
    return ExampleRun(seen, *calls[-1])


def observe_failed_call(reply: CallResult, topic: str) -> Observation:
    """For a call that broke a rule. The student's own line is left out, since no other answer would share it."""
    rule = f"raised {reply.error}" if reply.error else describe_call_failure(reply)
    return Observation(
        False,
        topic,
        violated_rule=rule,
        forbidden_package=reply.forbidden_package,
        error=reply.error,
        has_mutated_argument=bool(reply.mutated_argument_number),
    )


_MAX_OPAQUE_DESCRIPTION_LENGTH = 100
_PRIMITIVE_SCALAR_TYPES = (int, float, str, type(None))
_COLUMN_TYPES = re.compile(
    r"bool(ean)?|(U?[Ii]nt|uint|[Ff]loat)(8|16|32|64)|str(ing)?"
    r"|(date|time)(time|delta)64\[\w+(, [\w/+:-]+)?\]|period\[[\w-]+\]"
)


def encode_plain_data(value: Any, encode_leaf: Callable[[Any], Any]) -> Any:
    """Return `value` as primitives. `encode_leaf` converts each scalar, array or other value that has no tag here."""
    if isinstance(value, tuple):
        return {"tuple": [encode_plain_data(item, encode_leaf) for item in value]}
    if isinstance(value, dict):
        return {"dict": {key: encode_plain_data(item, encode_leaf) for key, item in value.items()}}
    if isinstance(value, (set, frozenset)):
        return {"set": sorted(value, key=repr)}
    if isinstance(value, OpaqueValue):
        return {"opaque": value.description}
    return {"table": _encode_table(value)} if is_table(value) else encode_leaf(value)


def decode_plain_data(encoded: Any, decode_leaf: Callable[[Any], Any], sequence_type: type = tuple) -> Any:
    """Invert `encode_plain_data`, with each tuple as a `sequence_type`.

    `decode_leaf` gets whatever is neither a scalar nor well-formed here. An invalid table raises ValueError.
    """
    if isinstance(encoded, _PRIMITIVE_SCALAR_TYPES):
        return encoded
    match next(iter(encoded.items())) if isinstance(encoded, dict) and len(encoded) == 1 else None:
        case "tuple", list(items):
            return sequence_type([decode_plain_data(item, decode_leaf, sequence_type) for item in items])
        case "dict", dict(items):
            return {key: decode_plain_data(item, decode_leaf, sequence_type) for key, item in items.items()}
        case "set", list(items) if all(isinstance(item, _PRIMITIVE_SCALAR_TYPES) for item in items):
            return frozenset(items)
        case "opaque", str(description):
            return OpaqueValue(description[:_MAX_OPAQUE_DESCRIPTION_LENGTH])
        case "table", table:
            return _decode_table(table)
    return decode_leaf(encoded)


def to_json(value: Any, digits: int = 17) -> Any:
    """Encode plain data or an example's arguments, with floats rounded to `digits` significant digits."""
    return encode_plain_data(value, partial(_encode_json_leaf, digits=digits))


def from_json(encoded: Any) -> Any:
    """Invert `to_json`. A list becomes an array."""
    return decode_plain_data(encoded, _decode_json_leaf)


def _encode_json_leaf(value: Any, digits: int) -> Any:
    match value:
        case CallSequence(moves):
            return {
                "moves": [
                    [m.target_index, m.member, to_json(m.arguments), to_json(m.keywords)] for m in moves
                ]
            }
        case BlankAxes():
            return {"axes": repr(value)}
        case np.ndarray():
            return {"objects": value.tolist()} if value.dtype == object else to_json(value.tolist(), digits)
        case list():
            return [to_json(item, digits) for item in value]
        case float():
            return float(f"{value:.{digits}g}")
    return value.item() if isinstance(value, np.generic) else value


def _decode_json_leaf(encoded: Any) -> Any:
    match encoded:
        case {"moves": moves}:
            return CallSequence(
                tuple(MethodCall(on, member, *map(from_json, inputs)) for on, member, *inputs in moves)
            )
        case {"axes": _}:
            return AXES
        case {"objects": items}:
            return np.array(items, dtype=object)
    return np.array(encoded)


def _encode_table(table: Any) -> list[Any]:
    columns = [table] if table.ndim == 1 else [table.iloc[:, index] for index in range(table.shape[1])]
    labels = _encode_table_cell(table.name) if table.ndim == 1 else _encode_table_index(table.columns)
    return [table.ndim, _encode_table_index(table.index), labels, list(map(_encode_table_column, columns))]


def _decode_table(encoded: Any) -> Any:
    """Raises ValueError if `encoded` is not a result of `_encode_table`."""
    import pandas as pd

    try:
        dimensions, index, labels, columns = encoded
        rows, values = _decode_table_index(index), list(map(_decode_table_column, columns))
        if dimensions == 1:
            return values[0].set_axis(rows).rename(_decode_table_cell(labels))
        if any(len(column) != len(rows) for column in values):
            raise ValueError("columns of different lengths")
        table = pd.DataFrame(dict(enumerate(values)), index=range(len(rows)))
        return table.set_axis(rows).set_axis(_decode_table_index(labels), axis=1)
    except Exception as error:
        raise ValueError(f"not a table: {error}") from None


def _encode_table_index(index: Any) -> list[Any]:
    levels = (index.get_level_values(level) for level in range(index.nlevels))
    return [[_encode_table_cell(level.name), _encode_table_column(level)] for level in levels]


def _decode_table_index(levels: Any) -> Any:
    import pandas as pd

    parts = [pd.Index(_decode_table_column(column), name=_decode_table_cell(name)) for name, column in levels]
    return parts[0] if len(parts) == 1 else pd.MultiIndex.from_arrays(parts)


def _encode_table_column(column: Any) -> list[Any]:
    kind = column.dtype
    if str(kind) == "category":
        return [
            "category",
            column.array.codes.tolist(),
            _encode_table_column(kind.categories),
            bool(kind.ordered),
        ]
    if isinstance(kind, np.dtype) and kind.kind in "biuf" and kind.itemsize <= 8:
        return [kind.name, column.tolist()]
    return [
        str(kind) if _COLUMN_TYPES.fullmatch(str(kind)) else "object",
        list(map(_encode_table_cell, column)),
    ]


def _decode_table_column(encoded: Any) -> Any:
    import pandas as pd

    kind, cells, *more = encoded
    if len(cells) > MAX_ITEMS:
        raise ValueError("too long")
    if kind == "category":
        categories = pd.Index(_decode_table_column(more[0]).tolist())
        return pd.Series(
            pd.Categorical.from_codes(np.array(cells, dtype=int), categories, ordered=bool(more[1]))
        )
    column = pd.Series(list(map(_decode_table_cell, cells)), dtype=object)
    if not _COLUMN_TYPES.fullmatch(kind):
        return column
    return (
        pd.to_datetime(column, utc=True).astype(kind)
        if re.match(r"datetime.*,", kind)
        else column.astype(kind)
    )


def _encode_table_cell(value: Any) -> Any:
    import pandas as pd

    if value is pd.NaT or value is pd.NA:
        return None
    if isinstance(value, datetime.date | np.datetime64):
        return ["time", pd.Timestamp(value).isoformat()]
    if isinstance(value, datetime.timedelta | np.timedelta64):
        return ["span", pd.Timedelta(value).value]
    if isinstance(value, pd.Period):
        return ["period", value.ordinal, value.freqstr]
    if isinstance(value, pd.Interval):
        return ["interval", _encode_table_cell(value.left), _encode_table_cell(value.right), value.closed]
    if isinstance(value, tuple | list | np.ndarray):
        return ["tuple", *map(_encode_table_cell, value)]
    value = normalize_value(value)
    return value if isinstance(value, int | float | str | None) else ["other", str(value)[:80]]


def _decode_table_cell(encoded: Any) -> Any:
    import pandas as pd

    match encoded:
        case None | int() | float() | str():
            return encoded
        case ["time", str(text)] if text[:1].isdigit():
            return pd.Timestamp(text)
        case ["span", int(nanoseconds)]:
            return pd.Timedelta(nanoseconds)
        case ["period", int(ordinal), str(frequency)]:
            return pd.Period(ordinal=ordinal, freq=frequency)
        case ["interval", left, right, str(closed)]:
            return pd.Interval(_decode_table_cell(left), _decode_table_cell(right), closed)
        case ["tuple", *parts]:
            return tuple(map(_decode_table_cell, parts))
        case ["other", str(text)]:
            return OpaqueValue(text[:80])
    raise ValueError("not a cell")


@dataclass
class AssignmentManifest:
    """`text` is JSON, which is only read once a check needs it. `rules` holds the functions that it names."""

    json_text: str = "{}"
    rules: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def _facts(self) -> Any:
        return json.loads(self.json_text)

    @property
    def name(self) -> str:
        return str(self._facts.get("name", ""))

    @property
    def exercises(self) -> list[str]:
        return list(self._facts.get("exercises", ()))

    @property
    def questions(self) -> dict[str, str]:
        """Each written answer's id, with its heading."""
        return dict(self._facts.get("questions", {}))

    @property
    def restrictions(self) -> Restrictions:
        return Restrictions(*(tuple(self._facts.get(key, ())) for key in ("without", "supplied_classes")))

    @property
    def are_hints_enabled(self) -> bool:
        return bool(self._facts.get("hints"))

    def is_value(self, exercise: str) -> bool:
        return bool(self._facts["exercises"][exercise].get("is_value"))

    def is_supplied_cell(self, source: str) -> bool:
        return compute_cell_checksum(source) in self._facts.get("given_cells", ())

    def load_examples(self, exercise: str) -> list[VisibleExample]:
        return [
            VisibleExample(
                from_json(one["arguments"]),
                one["where"],
                self.rules.get(one["rule"]),
                from_json(one["expected"]),
                one.get("ordered", False),
            )
            for one in self._facts["exercises"][exercise]["examples"]
        ]

    def load_mistakes(self, exercise: str) -> list[KnownMistake]:
        topics = [example.topic for example in self.load_examples(exercise)]
        return [
            KnownMistake(
                one["hint"],
                [
                    Observation(False, topic, from_json(did[0]), violated_rule=did[1])
                    if did
                    else Observation(True, topic)
                    for topic, did in zip(topics, one["results"], strict=False)
                ],
                is_nondeterministic=one["varies"],
                forbidden_packages=tuple(one["libraries"]),
            )
            for one in self._facts["exercises"][exercise]["mistakes"]
        ]


def compute_cell_checksum(source: str) -> int:
    """Editors differ in the white space that they send."""
    return zlib.crc32("".join(source.split()).encode(errors="replace"))


# The students' library fills this in on its last line.
ASSIGNMENT_MANIFEST = AssignmentManifest()


# How each value's check was last called, for the notebook's closing list.
VALUE_CHECK_OPTIONS: dict[str, tuple[list[Any], bool]] = {}


def parse_choices(value: Any) -> list[str]:
    parts = re.split(r"[,;]", value) if isinstance(value, str) else value
    if not isinstance(parts, list | tuple | set | frozenset | np.ndarray):
        parts = [parts]
    return [text for part in parts if (text := " ".join(str(part).upper().split()))]


def chosen(value: Any) -> frozenset[str]:
    """The choices in "b", "A, C", ["A", "C"] or {"A", "C"}, in capitals."""
    return frozenset(parse_choices(value))


def find_value_format_error(name: str, value: Any, choices: Iterable[str], several: bool) -> str:
    """Empty if the value is a number or, with `choices`, one or several of those."""
    value, options = normalize_value(value), list(choices)
    if not options:
        is_number = isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)
        return "" if is_number else f"`{name}` is {show(value)}. It should be one number, without quotes."
    picked = chosen(value)
    if picked <= chosen(options) and (several or len(picked) == 1):
        return ""
    wanted = "a list of any" if several else "one"
    return f"`{name}` is {show(value)}. It should be {wanted} of {', '.join(map(repr, options))}."


NotebookNamespace = dict[str, Any]


@dataclass(frozen=True)
class Blocker:
    exercise: str
    # As in "`f` is not written yet".
    description: str
    advice: str
    # Whether there is a function that runs, but wrongly.
    is_wrong: bool = False
    # Whether it gets the plain examples, which come first, right.
    fails_only_edge_cases: bool = False
    # Whether the stub is untouched.
    is_unwritten: bool = False


def get_notebook_namespace() -> NotebookNamespace:
    """The global names of the cell that is running."""
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__") != "__main__":
        frame = frame.f_back
    return frame.f_globals if frame else {}


def run_exercise_examples(exercise: str, names: NotebookNamespace) -> Iterator[ExampleRun]:
    return (
        run_example(names[exercise], example, ASSIGNMENT_MANIFEST.restrictions)
        for example in ASSIGNMENT_MANIFEST.load_examples(exercise)
    )


def find_own_blocker(exercise: str, names: NotebookNamespace) -> Blocker | None:
    """None if it passes its examples."""
    if exercise not in names:
        return Blocker(
            exercise, f"`{exercise}` is not defined", "Run its cell, and mend any error that shows there."
        )
    if not callable(names[exercise]) and not ASSIGNMENT_MANIFEST.is_value(exercise):
        fact = f"the name `{exercise}` now holds a value, not your function"
        return Blocker(exercise, fact, "Give that variable another name, and run the function's cell again.")
    for run in run_exercise_examples(exercise, names):
        if stub := run.call_result.stub:
            return Blocker(exercise, stub.description, stub.advice, is_unwritten=not stub.has_other_code)
        if not run.observation.passed:
            fact = f"`{exercise}` fails its own check"
            return Blocker(
                exercise,
                fact,
                "Mend that first.",
                is_wrong=True,
                fails_only_edge_cases=bool(run.observation.topic),
            )
    return None


def find_called_exercises(code: Any, names: NotebookNamespace) -> list[str]:
    """Those that this function or cell leads to, in the notebook's order.

    This follows live code objects, where `repair.needs` reads source: a kernel does not show which cells have run.
    """
    reached: set[str] = set()
    pending = [code]
    while pending:
        for name in _names_used_by(pending.pop()) - reached:
            reached.add(name)
            pending.append(names.get(name))
    return [exercise for exercise in ASSIGNMENT_MANIFEST.exercises if exercise in reached]


def find_dependency_blockers(code: Any, names: NotebookNamespace, but: str = "") -> list[Blocker]:
    """The likeliest cause comes first: what is missing, then what is plainly wrong, then the rest."""
    found = (
        find_own_blocker(exercise, names)
        for exercise in find_called_exercises(code, names)
        if exercise != but
    )
    return sorted(
        filter(None, found), key=lambda obstacle: (obstacle.is_wrong, obstacle.fails_only_edge_cases)
    )


def find_failed_dependency(exercise: str, names: NotebookNamespace) -> Blocker | None:
    """A helper that is right on plain inputs cannot be why an exercise fails on them."""
    behind = find_dependency_blockers(names.get(exercise), names, but=exercise)
    if (
        behind
        and behind[0].fails_only_edge_cases
        and (own := find_own_blocker(exercise, names))
        and not own.fails_only_edge_cases
    ):
        return None
    return behind[0] if behind else None


def _names_used_by(code: Any) -> set[str]:
    if inspect.isclass(code) and code.__module__ == "__main__":
        return set().union(*map(_names_used_by, filter(inspect.isfunction, vars(code).values())))
    if isinstance(code, partial):
        code = code.func
    if inspect.isfunction(code) and code.__module__ == "__main__":
        code = code.__code__
    if not isinstance(code, CodeType):
        return set()
    return set(code.co_names).union(*map(_names_used_by, code.co_consts))


def show_progress() -> None:
    """Check every exercise again, and list where each stands."""
    if not ASSIGNMENT_MANIFEST.exercises:
        print("The list of exercises appears here in the released notebook.")
        return
    names = get_notebook_namespace()
    states = {exercise: _state_of(exercise, names) for exercise in ASSIGNMENT_MANIFEST.exercises}
    for exercise, (_, state) in states.items():
        print(f"{exercise:{max(map(len, states))}}  {state}")
    passing = sum(is_passing for is_passing, _ in states.values())
    print(f"\n{passing} of {len(states)} exercises pass their checks.")
    if ASSIGNMENT_MANIFEST.questions:
        print(_written_state(names))
    how = "File > Download > Download .ipynb" if "google.colab" in sys.modules else "Save the notebook"
    print(f"\n{how}, and hand in that one .ipynb file. Unfinished work can earn points too.")


def _state_of(exercise: str, names: NotebookNamespace) -> tuple[bool, str]:
    """Whether the exercise passes, and the text of its line."""
    own = find_own_blocker(exercise, names)
    if ASSIGNMENT_MANIFEST.is_value(exercise):
        if own:
            return False, "NOT WRITTEN yet"
        if exercise in VALUE_CHECK_OPTIONS and find_value_format_error(
            exercise, names[exercise], *VALUE_CHECK_OPTIONS[exercise]
        ):
            return False, "FAILS: see the message under its check"
        return True, "passes, in its form. Only your feedback says whether it is right."
    if not own:
        return (True, "passes") if ASSIGNMENT_MANIFEST.load_examples(exercise) else (False, "see its check")
    if behind := find_failed_dependency(exercise, names):
        return False, f"WAITS: {behind.description}"
    if own.is_wrong:
        return False, "FAILS: see the message under its check"
    return False, "NOT WRITTEN yet" if own.is_unwritten else f"NOT READY: {own.description}"


def _written_state(names: NotebookNamespace) -> str:
    """The kernel cannot see text cells, but it can read the saved file where the editor names it."""
    path = Path(names.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", ""))
    try:
        cells = json.loads((path if path.is_file() else Path(path.name)).read_bytes())["cells"]
        texts = {c["metadata"].get("nbgrader", {}).get("grade_id"): "".join(c["source"]) for c in cells}
        blank = [
            heading
            for question, heading in ASSIGNMENT_MANIFEST.questions.items()
            if texts[question].strip() in ("", "YOUR ANSWER HERE")
            or "raise NotImplementedError()" in texts[question]
        ]
    except (OSError, ValueError, LookupError):
        return f"See for yourself that each of the {len(ASSIGNMENT_MANIFEST.questions)} written questions has an answer."
    if blank:
        return f"As last saved, these have no answer yet: {', '.join(blank)}."
    return f"All {len(ASSIGNMENT_MANIFEST.questions)} written questions have an answer."


# What came back, and what should have.
ValuePair = tuple[Any, Any]
_Relation = Callable[[Any, Any], bool]


def find_format_mistake(pairs: list[ValuePair]) -> str:
    """A hint if every result holds the right values, but packed in another way."""
    return _first_that_holds(_forms(), pairs)


def find_arithmetic_mistake(pairs: list[ValuePair]) -> str:
    """A hint if one step of arithmetic turns every right result into the wrong one."""
    return _first_that_holds(_arithmetic(pairs), pairs)


def find_partial_match(pairs: list[ValuePair]) -> str:
    """A hint if every result has a part of the right one."""
    return _first_that_holds(_likenesses(), pairs)


def _first_that_holds(relations: Iterator[tuple[str, _Relation]], pairs: list[ValuePair]) -> str:
    return next((hint for hint, holds in relations if all(_related(holds, *pair) for pair in pairs)), "")


def _related(holds: _Relation, got: Any, right: Any) -> bool:
    """Of the whole, or of each of its parts that is wrong. A value of another kind is just not related."""
    if is_table(right):
        return False  # These relations go by position, and a table is judged by its labels.
    try:
        with np.errstate(all="ignore"):
            if holds(got, right):
                return True
    except (TypeError, ValueError, LookupError, AttributeError):
        pass
    if isinstance(got, tuple) and isinstance(right, tuple) and len(got) == len(right):
        wrong = [pair for pair in zip(got, right, strict=True) if not _agree(*pair)]
        return bool(wrong) and all(_related(holds, *pair) for pair in wrong)
    return False


def _agree(got: Any, right: Any) -> bool:
    return difference(normalize_value(got), normalize_value(right)) is None


def _forms() -> Iterator[tuple[str, _Relation]]:
    yield "The right values come back in a dict. Which kind of result does the exercise ask for?", _in_a_dict
    yield (
        "The right values are there, but as text. Which type should they have?",
        lambda got, right: np.asarray(got).dtype.kind == "U" and _agree(np.asarray(got, float), right * 1.0),
    )
    yield (
        "The right numbers come back as floats. They should be integers.",
        lambda got, right: np.asarray(right).dtype.kind == "i" and _agree(got, right * 1.0),
    )
    yield (
        "The results are right, but they have changed places. Which should come first?",
        lambda got, right: isinstance(right, tuple) and _agree(got[::-1], right),
    )
    yield (
        "The values are right, but rows and columns are swapped. What should a row stand for?",
        lambda got, right: np.ndim(got) == 2 and _agree(np.transpose(got), right),
    )
    yield (
        "The values are right, but their shape is not. Compare your result's shape with the exercise's.",
        lambda got, right: np.shape(got) != np.shape(right) and _agree(np.ravel(got), np.ravel(right)),
    )
    yield (
        "The right result is there, together with more. Return only what the exercise asks for.",
        lambda got, right: (
            (isinstance(got, tuple) or np.ndim(got) > np.ndim(right) > 0)
            and (any(_agree(part, right) for part in got) or _agree(got[: len(right)], tuple(right)))
        ),
    )
    for digits in range(7):
        yield (
            "The results are rounded. Return them with all their digits.",
            lambda got, right, digits=digits: _agree(got, np.round(right, digits) * 1.0),  # type: ignore[misc]
        )


def _in_a_dict(got: Any, right: Any) -> bool:
    values = tuple(got.values())
    # A dict holds a repeated key once.
    return any(
        _agree(stack_items(values), entries) or _agree(stack_items(values), _without_repeats(entries))
        for entries in (np.asarray(right), np.transpose(right))
    )


def _without_repeats(entries: Any) -> Any:
    return entries[np.sort(np.unique(entries, axis=0, return_index=True)[1])]


def _arithmetic(pairs: list[ValuePair]) -> Iterator[tuple[str, _Relation]]:
    changes: dict[str, Callable[[Any], Any]] = {
        "The values have the wrong sign. Which way round should they be?": np.negative,
        "The values are the squares of the right ones. Is a root missing?": np.square,
        "The values are the square roots of the right ones. Is there a root too many?": np.sqrt,
        "The values have lost their signs. Can the right ones be negative?": np.abs,
        "Each value is 1 minus the right one. Which end of the scale is which?": lambda right: 1 - right,
        "The values are cut to whole numbers, as by `//`, `int` or an array of integers.": np.trunc,
        "The values are right, but their order is reversed.": lambda right: right[::-1],
    }
    got, right = (flatten_numbers(value) for value in pairs[0])
    if got.size and got.size == right.size and np.isfinite(got).all():
        at = np.argmax(np.abs(got - right))
        offset = got[at] - right[at]
        changes[f"Each value is too {'high' if offset > 0 else 'low'} by {abs(offset):.4g}."] = lambda v: (
            v + offset
        )
        if got[at] and right[at]:
            factor = got[at] / right[at]
            changes[f"Each value is {factor:.6g} times the right one. Where does that factor come from?"] = (
                lambda v: v * factor
            )
    for hint, change in changes.items():
        yield hint, lambda got, right, change=change: _agree(got, change(right))  # type: ignore[misc]


def _likenesses() -> Iterator[tuple[str, _Relation]]:
    yield (
        "Only one of the results comes back. How many does the exercise ask for?",
        lambda got, right: isinstance(right, tuple) and any(_agree(got, part) for part in right),
    )
    yield (
        "The right values are there, but in another order. Which order does the exercise ask for?",
        lambda got, right: np.size(got) > 2 and _agree(np.sort(got, axis=None), np.sort(right, axis=None)),
    )
    yield (
        "The result starts right, but it ends too soon. How many values should it hold?",
        lambda got, right: 0 < len(got) < len(right) and _agree(got, right[: len(got)]),
    )
    yield (
        "The result starts right, but it goes on too long. How many values should it hold?",
        lambda got, right: len(got) > len(right) and _agree(got[: len(right)], right),
    )
    for end, place in (("first", 0), ("last", -1)):
        yield (
            f"Only the {end} of the right values comes back. How many should there be?",
            lambda got, right, place=place: _agree(np.squeeze(got), right[place]),  # type: ignore[misc]
        )


# What an error means, by its class or by a pattern for the message of Python or a library. The first match counts.
_ERROR_MEANINGS: dict[type[Exception] | str, str] = {
    UnboundLocalError: "A name is read before the function has given it a value. A name that is assigned "
    "anywhere in a function also hides the notebook's function of that name.",
    NameError: "Python does not know that name. Check its spelling, and that it is imported or defined.",
    r"bitwise_xor|for \^": "In Python `^` is not a power. A power is written `**`.",
    r"positional argument": "A call has another number of arguments than the function's `def` line. "
    "The check passes just those that the exercise names.",
    r"Cannot cast ufunc": "An operator such as `/=` works inside the array, and an array of integers cannot "
    "hold fractions. Compute a new array.",
    r"broadcast|not aligned|mismatch in its core|inconsistent numbers|boolean index did not match": "Two arrays "
    "have shapes that do not fit together. Print the `.shape` of each just before that line.",
    r"truth value of an array": "`if`, `and`, `or`, `min` and `max` need single values, and here one of them got "
    "a whole array. NumPy has `np.where`, `.any()` and `axis=` for that.",
    r"only integer scalar arrays|list indices must be": "A Python list takes one position at a time, and so does "
    "a slice's end. Only a NumPy array can be indexed with an array.",
    r"arrays used as indices|only integers, slices|slice indices|interpreted as an integer": "A position or a "
    "count must be an integer, and this one is not. `/` and `np.zeros` both give floats.",
    r"too many indices|for array of dimension|tuple index out of range|invalid index to scalar|"
    "not enough values": "Something has fewer axes or parts than that line counts on. Print it: "
    "which shapes does the exercise allow?",
    IndexError: "A position lies beyond the end. Positions run from 0 to one less than the length.",
    r"(length-1|0-dimensional|size-1) arrays|element with a sequence": "A whole array arrives where a single "
    "number is needed. The functions of `math` take one number, and those of `np` take arrays.",
    r"'numpy.ndarray' object has no attribute": "That is a NumPy array, which lacks the methods of lists and of "
    "pandas. `list(...)` or `pd.DataFrame(...)` converts it.",
    r"'list' object has no attribute|for .*'list'": "That is a Python list, which cannot do what arrays can. "
    "`np.array(...)` converts it.",
    r"NoneType": "A value in that line is None. `.sort()`, `.append()` and `shuffle` work in place and return None, "
    "and so does a function without `return`.",
    r"object is not callable": "That name holds a value here, not a function. Was it also used for a variable?",
    r"dtype\('(<U|O)|convert string to float|invalid literal|<U\d": "That step needs numbers, and it got strings.",
    r"'Axes' object has no attribute": "An `ax` names some methods otherwise than `plt` does, such as "
    "`ax.set_xlabel` for `plt.xlabel`.",
    AttributeError: "That value has no such method. Check the spelling, and print the value's `type(...)`.",
    r"does not support item assignment|is not (subscriptable|iterable)|has no len|unsized object": "That line "
    "counts on an array, and the value is something else, such as a single number. Print it.",
    KeyError: "That key is not in the dict or table. Print the keys that are.",
    r"Invalid parameter": "A Pipeline's setting is named by its step, two underscores and the parameter.",
    r"Expected n_\w+ <= n_samples": "The model asks for more rows than it was fitted to. The message gives both.",
    r"empty sequence|iterable argument is empty|zero-size array": "That step got an empty list or array. "
    "Which earlier step left nothing over?",
    ZeroDivisionError: "Something is divided by 0. Which quantity is 0 for this input?",
    r"Expected 2D array": "scikit-learn wants a table even for one row: the shape (1, p), not (p,).",
}


def describe_symptom(seen: Sequence[Observation]) -> str:
    """About the failures as a whole, or else about the first."""
    failed = [one for one in seen if not one.passed]
    first, wrong = failed[0], [one for one in failed if one.is_wrong_value]
    if first.error:
        return explain_exception(first.error)
    if first.has_mutated_argument:
        return (
            "`-=`, `.sort()` and assigning to `X[...]` all change the caller's array, and neither `Y = X` nor "
            "`np.asarray(X)` makes a copy."
        )
    if not first.is_wrong_value:
        return ""
    if first.value is None:
        return (
            "Nothing comes back. Every way through the function must end in `return`; printing is not enough."
        )
    if not np.isfinite(flatten_numbers(first.value)).all():
        return (
            "The result holds NaN or infinity. Those come from dividing by 0, from the root of a negative number "
            "and from the mean of nothing. Print the steps to see where the first one appears."
        )
    if len(wrong) == len(seen) > 2 and all(difference(one.value, first.value) is None for one in wrong):
        return "The result is the same whatever the input. Does the function use its arguments?"
    return _part_symptom(wrong) or _form_symptom(first.value, first.expected)


def explain_exception(error: ExceptionInfo) -> str:
    for key, hint in _ERROR_MEANINGS.items():
        if re.search(key, error.message) if isinstance(key, str) else error.is_instance(key.__name__):
            return hint
    return ""


def describe_common_pattern(seen: Sequence[Observation]) -> str:
    """What all the wrong results have in common, if there are enough of them to tell."""
    pairs = [
        (flatten_numbers(one.value), flatten_numbers(one.expected)) for one in seen if one.is_wrong_value
    ]
    if len(pairs) < 3 or not all(got.size == right.size > 0 for got, right in pairs):
        return ""
    several = [(got, right) for got, right in pairs if np.ptp(right)]
    if len(several) > 2 and not any(np.ptp(got) for got, _ in several):
        return "Within each result, all the values are the same. What should change from one to the next?"
    if len(several) > 2 and all(np.isclose(got[0], right[0]) for got, right in several):
        return "The first value is right, and the errors come later. What changes from one value to the next?"
    for way, sign in (("high", 1), ("low", -1)):
        if all((np.isclose(got, right) | (sign * (got - right) > 0)).all() for got, right in pairs):
            return f"Every wrong value is too {way}. Work the example above by hand, and print each step beside it."
    return ""


def _form_symptom(got: Any, right: Any) -> str:
    if is_table(right) or isinstance(right, str | frozenset):
        return ""  # The comparison has said what differs.
    if isinstance(right, tuple | dict):
        is_paired = isinstance(got, tuple) and isinstance(right, tuple) and len(got) == len(right)
        return next(filter(None, map(_form_symptom, got, right)), "") if is_paired else ""
    got = stack_items(got) if isinstance(got, tuple) else got
    if not isinstance(got, np.ndarray | int | float | str):
        return "The result is another kind of thing than the exercise asks for. Print its `type(...)`."
    if np.asarray(got).dtype.kind == "U" != np.asarray(right).dtype.kind:
        return "The result is text. Return the numbers themselves, and leave the formatting to `print`."
    if np.shape(got) == np.shape(right):
        return ""
    if not np.ndim(got):
        return (
            "A single value comes back in place of several. Without `axis=`, NumPy sums up the whole array."
        )
    if np.ndim(got) == np.ndim(right):
        fault = "another length along an axis"
    else:
        fault = f"{'more' if np.ndim(got) > np.ndim(right) else 'fewer'} axes"
    return f"The result has {fault} than it should. Print `.shape` after each step to see where that starts."


def _part_symptom(wrong: list[Observation]) -> str:
    if len(wrong) < 2 or not all(isinstance(v, tuple) for one in wrong for v in (one.value, one.expected)):
        return ""
    for at, place in enumerate(("first", "second")):
        if all(
            len(one.value) == len(one.expected) == 2 and difference(one.value[at], one.expected[at]) is None
            for one in wrong
        ):
            return f"The {place} of the two results is right, so look at how the other is computed."
    return ""


def describe_failing_edge_cases(seen: Sequence[Observation]) -> str:
    """For an answer that is right on all the plain examples."""
    topics = list(dict.fromkeys(one.topic for one in seen if not one.passed))
    if "" in topics or len(topics) > 2:
        return ""
    return (
        f"Of all the examples, it fails only where {' and where '.join(topics)}. "
        "What does the exercise say about that?"
    )


@dataclass(frozen=True)
class Diagnosis:
    mistakes: tuple[KnownMistake, ...] = ()
    general_hint: str = ""
    # How many slips account for every failure. 0 if something is left unexplained.
    mistake_count: int = 0

    @property
    def hints(self) -> list[str]:
        return [hint for hint in (*(known.hint for known in self.mistakes), self.general_hint) if hint]


def diagnose_answer(seen: Sequence[Observation], known: Sequence[KnownMistake]) -> Diagnosis:
    """For an answer that fails somewhere. The surest explanation comes first."""
    if used := {one.forbidden_package for one in seen} - {""}:
        named = [mistake for mistake in known if used & set(mistake.forbidden_packages)]
        general = f"The function runs {min(used)}, itself or through a helper. Write that step yourself."
        return Diagnosis(tuple(named[:1]), "" if named else general)
    if are_all_ambiguous(seen):
        return Diagnosis(general_hint=describe_symptom(seen))
    known = [mistake for mistake in known if not mistake.forbidden_packages]
    for explain in (
        _one_mistake,
        _one_general_slip,
        _mistakes_that_vary,
        _two_mistakes,
        _mistake_in_other_form,
        _mistake_in_each_result,
        _partly_right,
    ):
        if found := explain(seen, known):
            return found
    return Diagnosis(general_hint=describe_symptom(seen))


def _failed(seen: Sequence[Observation]) -> list[int]:
    return [at for at, one in enumerate(seen) if not one.passed]


def _one_mistake(seen: Sequence[Observation], known: list[KnownMistake]) -> Diagnosis | None:
    for mistake in known:
        if all(mistake.matches_observation(at, one) for at, one in enumerate(seen)):
            return Diagnosis((mistake,), mistake_count=1)
    return None


def _differing_pairs(seen: Sequence[Observation]) -> list[ValuePair]:
    """Each wrong value with the right one. Empty if they are all alike: one value fits a relation by chance."""
    pairs = [(one.value, one.expected) for one in seen if one.is_wrong_value]
    return pairs if any(difference(got, pairs[0][0]) is not None for got, _ in pairs[1:]) else []


def _general_slip(seen: Sequence[Observation]) -> str:
    """Arithmetic must show in at least half of the observations."""
    if not (pairs := _differing_pairs(seen)):
        return ""
    return find_format_mistake(pairs) or (
        find_arithmetic_mistake(pairs) if 2 * len(pairs) >= len(seen) else ""
    )


def _one_general_slip(seen: Sequence[Observation], known: list[KnownMistake]) -> Diagnosis | None:
    hint = _general_slip(seen) if all(one.passed or one.is_wrong_value for one in seen) else ""
    return Diagnosis(general_hint=hint, mistake_count=1) if hint else None


def _fails_where(mistake: KnownMistake, failed: list[Observation]) -> bool:
    topics = [own.topic for own in mistake.observations if not own.passed]
    within = all(one.is_wrong_value and one.topic in topics for one in failed)
    return bool(failed) and within and failed[0].topic == topics[0]


def _mistakes_that_vary(seen: Sequence[Observation], known: list[KnownMistake]) -> Diagnosis | None:
    if not all(one.passed or one.is_wrong_value for one in seen):
        return None
    left, found = [seen[at] for at in _failed(seen)], list[KnownMistake]()
    for mistake in (mistake for mistake in known if mistake.is_nondeterministic):
        topics = {own.topic for own in mistake.observations if not own.passed}
        if _fails_where(mistake, [one for one in left if one.topic in topics]):
            found.append(mistake)
            left = [one for one in left if one.topic not in topics]
    return None if left else Diagnosis(tuple(found), mistake_count=len(found))


def _two_mistakes(seen: Sequence[Observation], known: list[KnownMistake]) -> Diagnosis | None:
    """One mistake shows clearly, and the answer departs from it where another slip interferes."""
    evidence = {
        mistake: _where_it_shows(mistake, seen) for mistake in known if not mistake.is_nondeterministic
    }
    for main, shown in sorted(evidence.items(), key=lambda entry: -len(entry[1])):
        if not shown:
            break
        narrow = [
            m for m in known if m is not main and len(m.find_failed_indices()) <= max(1, len(seen) // 3)
        ]
        others: list[KnownMistake] = []
        left = set(_failed(seen)) - shown
        for other in sorted(narrow, key=lambda m: (m.is_nondeterministic, -len(m.find_failed_indices()))):
            if other.find_failed_indices() & left and _shows_beside(other, main, seen):
                others.append(other)
                left -= other.find_failed_indices()
        # Where the main mistake spoils the result anyway, a second cannot be named.
        if not left or any(left <= other.find_failed_indices() for other in narrow):
            return Diagnosis((main, *others[:2]), mistake_count=1 + len(others) + bool(left))
        if sum(seen[at].is_distinctive for at in shown) > 2:
            return Diagnosis((main,))
    return None


def _where_it_shows(mistake: KnownMistake, seen: Sequence[Observation]) -> set[int]:
    """Empty unless the answer shares most of the mistake's wrong results, and they are too odd for chance."""
    if not any(mistake.matches_observation(at, seen[at]) for at in _failed(seen)[:3]):
        return set()
    failures = mistake.find_failed_indices()
    shown = {at for at in failures if mistake.matches_observation(at, seen[at])}
    is_clear = sum(not seen[at].is_ambiguous for at in shown) > 1 or any(
        seen[at].is_distinctive for at in shown
    )
    fits = min(failures) in shown and 2 * len(shown) >= len(failures) and failures <= set(_failed(seen))
    return shown if is_clear and fits else set()


def _shows_beside(other: KnownMistake, main: KnownMistake, seen: Sequence[Observation]) -> bool:
    alone = sorted(other.find_failed_indices() - main.find_failed_indices())
    if other.is_nondeterministic:
        return _fails_where(other, [seen[at] for at in alone if not seen[at].passed])
    is_clear = len(alone) > 1 or any(seen[at].is_distinctive for at in alone)
    return is_clear and all(other.matches_observation(at, seen[at]) for at in alone)


def _mistake_in_other_form(seen: Sequence[Observation], known: list[KnownMistake]) -> Diagnosis | None:
    if sum(one.is_distinctive for one in seen) < 2 or not all(
        one.passed or one.is_wrong_value for one in seen
    ):
        return None
    for mistake in known:
        pairs = []
        for at in _failed(seen):
            own = mistake.observations[at]
            pairs.append((seen[at].value, seen[at].expected if own.passed else own.value))
            if mistake.is_nondeterministic or not find_format_mistake(pairs):
                break
        else:
            if 2 * len(mistake.find_failed_indices() & set(_failed(seen))) > len(seen):
                form = "The result also has another form than the exercise asks for, or is rounded."
                return Diagnosis((mistake,), form, mistake_count=2)
    return None


def _mistake_in_each_result(seen: Sequence[Observation], known: list[KnownMistake]) -> Diagnosis | None:
    """For a function with two results, each of which has a mistake of its own."""
    wrong = [at for at in _failed(seen) if _is_two(seen[at].value) and _is_two(seen[at].expected)]
    if len(wrong) < 3 or wrong != _failed(seen):
        return None

    def explains(mistake: KnownMistake, part: int, at: int) -> bool:
        own, one = mistake.observations[at], seen[at]
        value = one.expected if own.passed else own.value
        wanted = (one.value[0], one.expected[1]) if part == 0 else (one.expected[0], one.value[1])
        return difference(wanted, value) is None

    failing = [mistake for mistake in known if not mistake.find_failed_indices().isdisjoint(wrong)]
    found = [m for part in (0, 1) for m in failing if all(explains(m, part, at) for at in wrong)]
    return Diagnosis(tuple(found), mistake_count=2) if len(found) == 2 else None


def _partly_right(seen: Sequence[Observation], known: list[KnownMistake]) -> Diagnosis | None:
    """Much of the result is right, but no one slip accounts for all the rest. That counts as two."""
    pairs = _differing_pairs(seen)
    # The first examples are the plain ones, where a second slip is least likely to interfere.
    hint = pairs and (_general_slip(seen) or _general_slip(seen[:3]) or find_partial_match(pairs))
    return Diagnosis(general_hint=hint, mistake_count=2) if hint else None


def _is_two(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2


# Expected values in a notebook are typed with a few digits.
VISIBLE_TOLERANCE = 1e-4
Aspect = tuple[str, Callable[[Any], object]]


class CheckFailed(AssertionError):
    def __init__(self, message: str = "", hints: Iterable[str] = ()) -> None:
        self.hints = list(hints)
        super().__init__("\n".join([str(message), *(f"Hint: {hint}" for hint in self.hints)]))

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows this in place of a traceback through the checking code."""
        return [f"Check failed: {self}"]


def check_call(
    function: Any, arguments: tuple[Any, ...], expect: object, of: Aspect | None, without: tuple[str, ...]
) -> None:
    if not callable(function):
        raise CheckFailed(
            f"the name now holds {show(normalize_value(function))}, not your function. Run the answer's cell again."
        )
    if part := find_opaque_value(normalize_value(expect)):
        raise TypeError(f"`expect` holds {part}, which cannot be compared. Check what its methods return.")
    names, arguments = get_notebook_namespace(), convert_lists_to_arrays(arguments)
    exercise = next((name for name in ASSIGNMENT_MANIFEST.exercises if names.get(name) is function), "")
    name = exercise or getattr(function, "__name__", "function")
    restrictions = replace(ASSIGNMENT_MANIFEST.restrictions, forbidden_packages=tuple(without))
    # nbgrader's Validate takes a warning for a failure.
    with warnings.catch_warnings(action="ignore"):
        reply = normalize_table_result(invoke_answer(function, arguments, restrictions), arguments, expect)
    passed, report = _compared(
        describe_call(name, arguments), reply, normalize_value(expect), of, has_axes_argument(arguments)
    )
    if not passed:
        raise _explain_failure(name, report, reply, names)
    print(f"Passed: {report}")


def check_value(name: str, choices: Iterable[str] = (), several: bool = False) -> None:
    """Confirm that an answer is a number or, with `choices`, one of those. Whether it is right stays hidden."""
    names = get_notebook_namespace()
    if name not in names:
        raise CheckFailed(f"`{name}` is not written yet. Write `{name} = ...` in its cell, and run that.")
    VALUE_CHECK_OPTIONS[name] = list(choices), several
    if fault := find_value_format_error(name, names[name], *VALUE_CHECK_OPTIONS[name]):
        raise CheckFailed(fault)
    print(f"Passed: `{name}` has the right form. Whether it is right shows only in your feedback.")


def check_more(exercise: str) -> None:
    """Try an exercise's function on the further examples that come with this file."""
    if exercise not in ASSIGNMENT_MANIFEST.exercises:
        raise CheckFailed(
            f"this knnlab.py is for {ASSIGNMENT_MANIFEST.name}. Use the one that came with this notebook."
        )
    names = get_notebook_namespace()
    if not callable(names.get(exercise)) and (obstacle := find_own_blocker(exercise, names)):
        raise CheckFailed(f"{obstacle.description}. {obstacle.advice}")
    number = 0
    for number, run in enumerate(run_exercise_examples(exercise, names), start=1):
        if not run.observation.passed:
            report = run.format_report(exercise)
            moves = get_call_sequence(run.arguments)
            inputs = [value for move in moves.calls for value in move.inputs] if moves else run.arguments
            if any(map(is_abbreviated_array, inputs)):
                report += (
                    f'\n  To try it yourself: {exercise}(*knnlab.example_arguments("{exercise}", {number}))'
                )
            raise _explain_failure(exercise, report, run.call_result, names)
    print(f"Passed: {exercise}, on all {number} of knnlab's examples.")


def example_arguments(exercise: str, number: int) -> tuple[Any, ...]:
    """The arguments of one of the further examples, which count from 1."""
    return ASSIGNMENT_MANIFEST.load_examples(exercise)[number - 1].arguments


def _compared(
    called: str, reply: CallResult, expected: Any, of: Aspect | None, drew: bool
) -> tuple[bool, str]:
    if rule := describe_call_failure(reply):
        return False, f"{called} {rule}\n  expected{f' {of[0]}' if of else ''}: {show(expected)}"
    got, label = reply.value, of[0] if of else "returned"
    elsewhere = drawn_elsewhere(got) if drew else ""
    if of:
        try:
            got = normalize_value(of[1](got))
        except Exception as error:
            found = f"drew: {describe_drawing(got)}" if drew else f"returned: {show(got)}"
            why = error if isinstance(error, CheckFailed) else MISSING_RETURN if got is None else ""
            return (
                False,
                f"{called}\n  {found}\n  expected {label}: {show(expected)}\n  {elsewhere or why}".rstrip(),
            )
    detail = difference(got, expected, VISIBLE_TOLERANCE)
    if detail is None:
        return True, f"{called}, {label}: {show(got)}"
    return (
        False,
        f"{called}\n  {label}: {show(got)}\n  expected: {show(expected)}\n  {elsewhere or detail}".rstrip(),
    )


def _explain_failure(name: str, report: str, reply: CallResult, names: NotebookNamespace) -> CheckFailed:
    """A failure's report, with the function that is really at fault, or else with hints."""
    is_exercise = name in ASSIGNMENT_MANIFEST.exercises and callable(names.get(name))
    if (stub := reply.stub) and stub.function == name:
        return CheckFailed(f"{stub.description}. {stub.advice}")
    behind = find_failed_dependency(name, names) if is_exercise else None
    if behind and behind.is_wrong:
        return CheckFailed(
            f"{report}\nThis function uses `{behind.exercise}`, which fails its own check. {behind.advice}"
        )
    if behind:
        return CheckFailed(f"`{name}` cannot be checked yet, because {behind.description}. {behind.advice}")
    if stub:
        return CheckFailed(f"`{name}` cannot be checked yet, because {stub.description}. {stub.advice}")
    return CheckFailed(report, _hints_for(name, reply, names))


def _hints_for(exercise: str, shown: CallResult, names: NotebookNamespace) -> list[str]:
    if (
        not ASSIGNMENT_MANIFEST.are_hints_enabled
        or exercise not in ASSIGNMENT_MANIFEST.exercises
        or not callable(names.get(exercise))
    ):
        return []
    seen = [run.observation for run in run_exercise_examples(exercise, names)]
    if all(one.passed for one in seen):
        return []
    found = diagnose_answer(seen, ASSIGNMENT_MANIFEST.load_mistakes(exercise))
    if shown.error and not found.mistakes:
        hints = [explain_exception(shown.error), describe_failing_edge_cases(seen)]
    else:
        hints = found.hints or [describe_failing_edge_cases(seen) or describe_common_pattern(seen)]
    return list(filter(None, hints))


# Okabe and Ito's palette, which readers with color blindness can tell apart.
BLUE, ORANGE, GREEN, PURPLE, SKY, GREY = "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#56B4E9", "#999999"

LABELS = {
    "ppgdp": "GDP per person (thousands of US$)",
    "infantMortality": "Infant deaths per 1,000 live births",
    "pctUrban": "Urban population (%)",
    "fertility": "Fertility (children per woman)",
    "lifeExpF": "Female life expectancy (years)",
    "bill_length_mm": "Bill length (mm)",
    "bill_depth_mm": "Bill depth (mm)",
    "flipper_length_mm": "Flipper length (mm)",
    "body_mass_g": "Body mass (g)",
}


def use_style() -> None:
    import matplotlib

    matplotlib.rc("figure", figsize=(7, 4.2))
    matplotlib.rc("figure.constrained_layout", use=True)
    matplotlib.rc("axes.spines", top=False, right=False)
    matplotlib.rc("axes", prop_cycle=f"cycler(color={[BLUE, ORANGE, GREEN, PURPLE, SKY]})")


def scatter_countries(ax: Any, countries: pd.DataFrame, x: str = "ppgdp", y: str = "infantMortality") -> None:
    """One grey dot per country, on labelled axes."""
    ax.scatter(countries[x], countries[y], s=14, color=GREY, alpha=0.7, linewidths=0)
    ax.set(xlabel=LABELS[x], ylabel=LABELS[y])


UN_FEATURES = ["ppgdp", "pctUrban", "fertility", "lifeExpF"]
PENGUIN_FEATURES = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


def load_un() -> pd.DataFrame:
    """The 193 countries with complete data, with `ppgdp` in thousands of US dollars.

    `split` is "train" or "test". `fold5` and `fold10` are fold labels that start at 0.
    """
    countries = _read_data("un.csv").dropna().merge(_read_data("un_splits.csv"), on="country")
    countries["ppgdp"] /= 1000
    countries[["fold5", "fold10"]] -= 1
    return countries.drop(columns="position")


def load_penguins() -> pd.DataFrame:
    """The 342 penguins with all four measurements."""
    return _read_data("penguins.csv").dropna(subset=PENGUIN_FEATURES).reset_index(drop=True)


def _read_data(name: str) -> pd.DataFrame:
    here = Path(__file__).resolve().parent
    # On Colab, uploaded files land side by side. In a course folder, data/ is one level up.
    for folder in (here / "data", here, here.parent / "data"):
        if (folder / name).is_file():
            return pd.read_csv(folder / name)
    raise FileNotFoundError(f"{name} is missing. Keep the data folder beside the notebook and knnlab.py.")


BILL_AND_MASS = ["bill_length_mm", "body_mass_g"]
PENGUIN_UNITS = ("raw", "standardized")
_all_penguins = cache(load_penguins)


def penguin_split(split: int) -> tuple[Any, Any]:
    """The positions of 239 training and 103 test penguins, stratified by species. `split` is the seed."""
    from sklearn.model_selection import train_test_split

    species = _all_penguins()["species"].to_numpy()
    train, test = train_test_split(range(len(species)), test_size=0.3, stratify=species, random_state=split)
    return np.array(train), np.array(test)


def penguin_arrays(features: Sequence[str] = BILL_AND_MASS) -> tuple[Any, Any]:
    """The measurements, and the species as 0, 1 and 2 in alphabetical order."""
    penguins = _all_penguins()
    return penguins[list(features)].to_numpy(), penguins["species"].factorize(sort=True)[0]


def penguin_classifier(k: int, units: str) -> Any:
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    if units not in PENGUIN_UNITS:
        raise ValueError(f'units must be "raw" or "standardized", not {units!r}.')
    classifier = KNeighborsClassifier(n_neighbors=k)
    return classifier if units == "raw" else make_pipeline(StandardScaler(), classifier)


def mean_test_score(
    k: int, units: str, splits: Iterable[int], features: Sequence[str] = BILL_AND_MASS
) -> float:
    """scikit-learn's accuracy on the test penguins, averaged over these splits."""
    measurements, species = penguin_arrays(features)
    model = penguin_classifier(k, units)
    scores = [
        model.fit(measurements[train], species[train]).score(measurements[test], species[test])
        for train, test in map(penguin_split, splits)
    ]
    return float(np.mean(scores))


# In the order of the species' numbers. The regions also differ in lightness, for readers who see no hue.
_SPECIES_LOOKS = [
    ("Adelie", BLUE, "o", "#A9CFE8"),
    ("Chinstrap", ORANGE, "^", "#FFF0DC"),
    ("Gentoo", GREEN, "s", "#C9E8D5"),
]
# Masses were recorded in steps of 25 g. A row for each step shows the thin bands of raw units.
_MAP_BILLS, _MAP_MASSES = np.linspace(31, 61, 121), np.linspace(2600, 6400, 153)


def scatter_penguins(ax: Any, rows: Any) -> None:
    """The penguins at these positions, with a color and a marker for each species."""
    measurements, species = (array[rows] for array in penguin_arrays())
    for number, (name, color, marker, _) in enumerate(_SPECIES_LOOKS):
        bills, masses = measurements[species == number].T
        ax.scatter(
            bills, masses, s=20, color=color, marker=marker, edgecolors="white", linewidths=0.4, label=name
        )
    ax.set(xlabel=LABELS[BILL_AND_MASS[0]], ylabel=LABELS[BILL_AND_MASS[1]])


def draw_borders(ax: Any, k: int, units: str, split: int = 1) -> None:
    """The training penguins, on a background that shows the species predicted at each point."""
    from matplotlib.colors import to_rgb

    measurements, species = penguin_arrays()
    train, _ = penguin_split(split)
    model = penguin_classifier(k, units).fit(measurements[train], species[train])
    bills, masses = np.meshgrid(_MAP_BILLS, _MAP_MASSES)
    # The same as `predict`, in half the time.
    winners = model.predict_proba(np.column_stack([bills.ravel(), masses.ravel()])).argmax(axis=1)
    winners = winners.reshape(bills.shape)
    tints = np.array([to_rgb(tint) for *_, tint in _SPECIES_LOOKS])
    ax.pcolormesh(_MAP_BILLS, _MAP_MASSES, tints[winners], shading="nearest")
    for number in np.unique(winners)[1:]:
        ax.contour(bills, masses, winners == number, levels=[0.5], colors="#555555", linewidths=0.5)
    scatter_penguins(ax, train)
    ax.set_title(f"k = {k}, {units} units")


READY_MADE = ("sklearn", "scipy")


def check(
    function: Any, *arguments: Any, expect: object, of: Aspect | None = None, from_scratch: bool = True
) -> None:
    """Call `function(*arguments)` and raise unless it returns `expect`.

    Lists among the arguments are passed as NumPy arrays. With `of=(description, measure)`, it is
    `measure(result)` that must equal `expect`.
    """
    check_call(function, arguments, expect, of, READY_MADE if from_scratch else ())


def points_called(word: str) -> Aspect:
    """For a plot's check: the (x, y) points, from left to right, of the series with this word in the legend."""

    def points(drawing: dict[str, Any]) -> list[list[float]]:
        named = [series for series in drawing["series"] if word in series["legend"].lower()]
        if not named:
            raise CheckFailed(f'No legend entry has "{word}". Did you pass `label=`, and call `ax.legend()`?')
        if len(named) > 1:
            raise CheckFailed(f'{len(named)} legend entries have "{word}" in them, and only one may.')
        return sorted(named[0]["xy"].tolist())

    return f'the points of the one series with "{word}" in its legend entry', points


BOTH_AXES_LABELLED: Aspect = (
    "both axes have labels",
    lambda drawing: bool(drawing["xlabel"].strip() and drawing["ylabel"].strip()),
)


def fit_returns_the_model(model_class: Any, fitting: Any) -> str:
    """A rule for an example. A model is no plain data, so it comes back as a description."""
    is_model = str(model_class(fitting)).startswith("a value of type")
    return "" if is_model else "the model itself, so that `.fit(X, y).predict(X_new)` works"


LAB_KVALS = (1, 3, 5, 9, 15, 25, 51, 101)
LAB_SPLITS = range(1, 21)


def show_lab(k: int = 1, units: str = "raw", split: int = 1) -> None:
    """Show the lab at this setting: with controls where they can work, and otherwise as a still picture."""
    from IPython.display import display

    if problem := _lab_setting_problem(k, units, split):
        print(f"The lab cannot show that: {problem}.")
        return
    picture, words = lab_picture(k, units, split), lab_words(k, units, split)
    still = {"image/png": picture, "text/plain": words}
    if find_spec("ipywidgets") and _has_live_front_end():
        mark = f"lab-{uuid.uuid4().hex}"
        display(_lab_controls(k, units, split, picture).add_class(mark))
        display(still | {"text/html": _lab_stand_in(picture, words, mark)}, raw=True)
    else:
        display(still, raw=True, metadata={"image/png": {"alt": words}})
        print(
            f"{words}\nThis is a still picture: the controls need ipywidgets and a running notebook.\n"
            'For another setting, run for example knnlab.show_lab(k=9, units="standardized", split=2).'
        )


def _lab_setting_problem(k: object, units: object, split: object) -> str:
    most = len(penguin_split(1)[0])
    if not isinstance(k, Integral) or not 1 <= int(k) <= most:
        return f"k must be a whole number from 1 to {most}, not {k!r}"
    if units not in PENGUIN_UNITS:
        return f'units must be "raw" or "standardized", not {units!r}'
    if not isinstance(split, Integral) or not 0 <= int(split) < 2**32:
        return f"split must be a whole number such as 1 or 2, not {split!r}"
    return ""


def _lab_stand_in(picture: bytes, words: str, mark: str) -> str:
    """Controls die with their kernel. This picture is saved with the notebook, and shows whenever they do not."""
    address = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return (
        f"<style>body:has(.{mark}) .still-{mark}, "
        f".jp-OutputArea:has(.still-{mark}) .jp-OutputArea-output.jupyter-widgets:not(:has(*)) "
        "{ display: none }</style>"
        f'<div class="still-{mark}"><img alt="{words}" src="{address}">'
        "<p>This is a still picture. If you see no controls, run the cell again.</p></div>"
    )


def lab_words(k: int, units: str, split: int) -> str:
    scores = ", ".join(f"{name.lower()} {score:.1%}" for name, score in lab_scores(k, units, split).items())
    return f"At k = {k}, in {units} units, on split {split}: {scores}."


@cache
def lab_scores(k: int, units: str, split: int) -> dict[str, float]:
    measurements, species = penguin_arrays()
    train, test = penguin_split(split)
    model = penguin_classifier(k, units).fit(measurements[train], species[train])
    return {
        "Training score": model.score(measurements[train], species[train]),
        "Test score": model.score(measurements[test], species[test]),
        f"Mean over {len(LAB_SPLITS)} splits": mean_test_score(k, units, LAB_SPLITS),
    }


def lab_figure(k: int, units: str, split: int) -> Any:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.6, 4.4))
    # A fixed layout is quicker to draw, and keeps still from one setting to the next.
    figure.set_layout_engine("none")
    ax = figure.add_axes((0.1, 0.12, 0.66, 0.8))
    draw_borders(ax, k, units, split)
    ax.set_title(f"{ax.get_title()}, split {split}")
    for row, (name, score) in enumerate(lab_scores(k, units, split).items()):
        figure.text(0.78, 0.89 - 0.17 * row, name)
        figure.text(0.78, 0.82 - 0.17 * row, f"{score:.1%}", size=16, weight="bold")
    figure.legend(title="Training penguins", loc="lower left", bbox_to_anchor=(0.765, 0.1), frameon=False)
    return figure


def lab_picture(k: int, units: str, split: int) -> bytes:
    lab_figure(k, units, split).savefig(png := io.BytesIO(), format="png", dpi=100)
    return png.getvalue()


def _has_live_front_end() -> bool:
    """A person's notebook offers to answer `input()`. A batch run, which would lose the controls, does not."""
    from IPython.core.getipython import get_ipython

    request = getattr(get_ipython(), "parent_header", {})
    return bool(request.get("content", {}).get("allow_stdin"))


def _lab_controls(k: int, units: str, split: int, picture: bytes) -> Any:
    import ipywidgets

    def slider(name: str, values: Any, start: int) -> Any:
        # Redrawing all through a drag would queue up pictures that nobody waits for.
        options = sorted({*values, start})
        return ipywidgets.SelectionSlider(
            description=name, options=options, value=start, continuous_update=False
        )

    k_slider, split_slider = slider("k", LAB_KVALS, k), slider("Split", LAB_SPLITS, split)
    unit_buttons = ipywidgets.ToggleButtons(description="Units", options=PENGUIN_UNITS, value=units)
    image = ipywidgets.Image(value=picture, format="png", layout={"width": "760px"})
    caption = ipywidgets.Label(lab_words(k, units, split))

    def redraw(change: object) -> None:
        setting = k_slider.value, unit_buttons.value, split_slider.value
        image.value, caption.value = lab_picture(*setting), lab_words(*setting)

    for control in (k_slider, unit_buttons, split_slider):
        control.observe(redraw, names="value")
    return ipywidgets.VBox([unit_buttons, ipywidgets.HBox([k_slider, split_slider]), image, caption])


__all__ = [
    "AXES",
    "BILL_AND_MASS",
    "BLUE",
    "BOTH_AXES_LABELLED",
    "GREEN",
    "GREY",
    "LABELS",
    "ORANGE",
    "PENGUIN_FEATURES",
    "PURPLE",
    "SKY",
    "UN_FEATURES",
    "check",
    "check_value",
    "draw_borders",
    "load_penguins",
    "load_un",
    "made_with",
    "mean_test_score",
    "penguin_split",
    "points_called",
    "scatter_countries",
    "scatter_penguins",
    "show_lab",
    "show_progress",
    "use_style",
]


BLOCKED_CELL_PREFIX = "This cell has to wait, because"


def load_assignment_manifest(text: str, rules: Mapping[str, Any]) -> None:
    """The last line of the students' library calls this."""
    ASSIGNMENT_MANIFEST.json_text, ASSIGNMENT_MANIFEST.rules = text, rules
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if hasattr(shell, "kernel"):
        _CellGuide(shell)


class _CellGuide:
    def __init__(self, shell: Any) -> None:
        self._shell, self._cell, self._goes_on = shell, "", False
        # The code of each given cell that had to stop, by the names that it would have made.
        self._unmade: dict[str, Any] = {}
        # The functions whose last check failed, by name.
        self._failed: dict[str, Any] = {}
        shell.events.register("pre_run_cell", self._before_cell)
        shell.events.register("post_run_cell", self._after_cell)
        shell.set_custom_exc((Exception,), lambda _, *error, **options: self._show(error, options))

    def _before_cell(self, info: Any) -> None:
        self._cell, self._goes_on = info.raw_cell, False

    def _after_cell(self, result: Any) -> None:
        for exercise in re.findall(r'check_more\("(\w+)"\)', self._cell):
            self._failed[exercise] = self._shell.user_ns.get(exercise) if self._goes_on else None
        if result and result.success and ASSIGNMENT_MANIFEST.is_supplied_cell(self._cell):
            self._warn_of_failed_checks()
        is_half_written = not set(re.findall(r"(?:def|class) (\w+)", self._cell)).isdisjoint(
            ASSIGNMENT_MANIFEST.exercises
        )
        if result and (self._goes_on or (is_half_written and result.error_before_exec)):
            result.error_before_exec = result.error_in_exec = None

    def _warn_of_failed_checks(self) -> None:
        """Wrong numbers in a figure look like right ones."""
        names = self._shell.user_ns
        for exercise in find_called_exercises(self._cell_code(), names):
            if callable(failed := self._failed.get(exercise)) and failed is names.get(exercise):
                print(f"Note: this uses `{exercise}`, which failed its check, so it may be wrong.")
                return

    def _cell_code(self) -> Any:
        return compile(self._shell.transform_cell(self._cell), "<cell>", "exec")

    def _show(self, raised: Any, options: dict[str, Any]) -> None:
        error = raised[1]
        if isinstance(error, SyntaxError):
            self._shell.showsyntaxerror()
            return
        failure = error if isinstance(error, CheckFailed) else self._failed_check(error)
        if failure:
            self._shell.showtraceback((type(failure), failure, None))
        elif reason := self._reason_to_wait(error):
            if "matplotlib.pyplot" in sys.modules:
                sys.modules["matplotlib.pyplot"].close("all")
            print(f"{BLOCKED_CELL_PREFIX} {reason}")
        else:
            self._shell.showtraceback(raised, **options)
            return
        self._goes_on = True

    def _failed_check(self, error: Exception) -> CheckFailed | None:
        """A check cannot even start if its function's cell has not been run."""
        name = error.name if isinstance(error, NameError) else ""
        if name in ASSIGNMENT_MANIFEST.exercises and f'check_more("{name}")' in self._cell:
            obstacle = find_own_blocker(str(name), self._shell.user_ns)
            return CheckFailed(f"{obstacle.description}. {obstacle.advice}") if obstacle else None
        return None

    def _reason_to_wait(self, error: Exception) -> str:
        """In a cell of the student's own, only a gap is cut short: they need their tracebacks."""
        stub = find_stub(error)
        gap = stub.description if stub else ""
        if not ASSIGNMENT_MANIFEST.is_supplied_cell(self._cell):
            return f"{gap}. {stub.advice}" if stub else ""
        code = self._cell_code()
        maker = self._unmade.get(str(error.name)) if isinstance(error, NameError) else None
        behind = find_dependency_blockers(maker or code, self._shell.user_ns)
        if not (behind or gap or maker):
            return ""
        self._unmade |= {name: maker or code for name in code.co_names if name not in self._shell.user_ns}
        if behind or gap:
            # Of several functions that are plainly wrong, any could be the cause.
            wrong = [
                one.description for one in behind if behind[0].is_wrong and not one.fails_only_edge_cases
            ]
            cause = " and ".join(wrong) or (behind[0].description if behind else gap)
            return f"{cause}. You can go on, and run it again later."
        return "a cell above it had to wait. Run the cells above again."


_Drawing = dict[str, Any]


def curves_drawn(plot: Any, ax: Any, kvals: Any, train_rmse: Any, test_rmse: Any) -> str:
    drawing = plot(ax, kvals, train_rmse, test_rmse)
    for name, errors in [("training", train_rmse), ("test", test_rmse)]:
        lines = _lines_through(_wherever_drawn(drawing), errors)
        if not lines:
            has_dots = _lines_through(_wherever_drawn(drawing), errors, "points")
            return _on_ax(
                drawing, f"a line whose heights are the {name} errors{', not dots alone' * bool(has_dots)}."
            )
        across, wanted = lines[0]["xy"][np.argsort(lines[0]["xy"][:, 1]), 0], np.log(1 / kvals)
        if difference(across, wanted[np.argsort(errors)]) is not None:
            found = across[np.argsort(np.argsort(errors))]
            return _on_ax(
                drawing, f"the {name} errors at x = {show(wanted, 3)}, not at x = {show(found + 0.0, 3)}."
            )
    return _on_ax(drawing, "")


def curves_named(plot: Any, ax: Any, kvals: Any, train_rmse: Any, test_rmse: Any) -> str:
    return _curve_names_unmet(plot(ax, kvals, train_rmse, test_rmse), train_rmse, test_rmse)


def axes_labelled(plot: Any, ax: Any, kvals: Any, train_rmse: Any, test_rmse: Any) -> str:
    return _axis_labels_unmet(plot(ax, kvals, train_rmse, test_rmse))


def curves_explained(plot: Any, ax: Any, kvals: Any, train_rmse: Any, test_rmse: Any) -> str:
    """Both rules above, from one drawing."""
    drawing = plot(ax, kvals, train_rmse, test_rmse)
    return _curve_names_unmet(drawing, train_rmse, test_rmse) or _axis_labels_unmet(drawing)


def rows_shown(plot: Any, ax: Any, X: Any, x: Any, rows: Any) -> str:
    drawing = plot(ax, X, x, rows)
    shown = set().union(*(_as_set(series["xy"]) for series in _wherever_drawn(drawing)["series"]))
    if _as_set(X) <= shown:
        return _on_ax(drawing, "")
    if _as_set(X[:, ::-1]) <= shown:
        return _on_ax(drawing, "the first feature across, and the second up.")
    return _on_ax(drawing, "a point for every row of X." if shown else "points on the given ax.")


def neighborhood_marked(plot: Any, ax: Any, X: Any, x: Any, rows: Any) -> str:
    drawing = plot(ax, X, x, rows)
    if unmet := _legend_unmet(drawing):
        return unmet
    for stem, word, points, what in [
        ("neighbo", "neighbors", X[rows], "the listed rows, and no others"),
        ("target", "target", [x], "the one point x"),
    ]:
        named = [_as_set(series["xy"]) for series in drawing["series"] if stem in series["legend"].lower()]
        if not named:
            return f'a legend entry with the word "{word}".'
        # One series may hold them all, or several may share them.
        if _as_set(points) not in [*named, set().union(*named)]:
            return f'what the legend calls "{word}" to be {what}.'
    return ""


def _wherever_drawn(drawing: _Drawing) -> _Drawing:
    return drawing if drawing["series"] else drawing["elsewhere"] or drawing


def _on_ax(drawing: _Drawing, unmet: str) -> str:
    if drawing["series"] or not drawing["elsewhere"]:
        return unmet
    return f"{unmet or 'the same drawing, but on ax.'} {drawn_elsewhere(drawing)}"


def _lines_through(drawing: _Drawing, errors: Any, kind: str = "line") -> list[dict[str, Any]]:
    """The series with these heights. Their points may be drawn in any order."""
    lines = [series for series in drawing["series"] if series["kind"] == kind]
    return [line for line in lines if difference(np.sort(line["xy"][:, 1]), np.sort(errors)) is None]


def _legend_unmet(drawing: _Drawing) -> str:
    if not drawing["series"]:
        return f"a drawing on ax. {drawn_elsewhere(drawing)}".strip()
    if not any(series["legend"] for series in drawing["series"]):
        return f"a legend that names what is drawn. {drawn_elsewhere(drawing)}".strip()
    return ""


def _curve_names_unmet(drawing: _Drawing, train_rmse: Any, test_rmse: Any) -> str:
    if unmet := _legend_unmet(drawing):
        return unmet
    for word, other, errors in [("train", "test", train_rmse), ("test", "train", test_rmse)]:
        names = " ".join(line["legend"].lower() for line in _lines_through(drawing, errors))
        if word not in names:
            instead = f', not with "{other}",' * (other in names)
            return f'a legend entry with "{word}"{instead} for the line of {word}_rmse.'
    return ""


def _axis_labels_unmet(drawing: _Drawing) -> str:
    if not drawing["series"]:
        return _legend_unmet(drawing)
    if drawing["xlabel"].strip() and drawing["ylabel"].strip():
        return ""
    other = drawing["elsewhere"]
    went_astray = other and (other["xlabel"] or other["ylabel"])
    return f"a label on each axis. {drawn_elsewhere(drawing) if went_astray else ''}".strip()


def _as_set(points: Any) -> set[tuple[float, float]]:
    return {(round(across, 6), round(up, 6)) for across, up in np.asarray(points, dtype=float).tolist()}


# The assignment's examples, as `build` recorded them.
load_assignment_manifest('{"name":"knn2_diagnostics","hints":true,"without":[],"supplied_classes":["sklearn.base.BaseEstimator","sklearn.base.RegressorMixin","sklearn.utils._metadata_requests._MetadataRequester","sklearn.utils._repr_html.base.ReprHTMLMixin","sklearn.utils._repr_html.base._HTMLDocumentationLinkMixin"],"rule_modules":["knnlab.checks","knnlab.plot_rules"],"given_cells":[149690711,485366898,3630704632,2372021809,2712019882,1251410440,708091167,693180967,2684074176,3006375665,2459409054,3502105852,3229933958,2467111370,3286081809,2847710970,3501607664,3658087889,2382336119],"questions":{"q_thirty_teams":"Question 1","q_two_summaries":"Question 2","q_room_to_choose":"Question 3","q_skill_from_nothing":"Question 4","q_audit":"Question 5","q_decline_to_answer":"Question 6","q_best_predictor":"Question 7","q_like_cases":"Question 8"},"exercises":{"bias_variance":{"examples":[{"where":"","arguments":{"tuple":[[[2.0,7.0],[3.0,4.5],[8.2,9.0]],[6.0,5.0]]},"rule":"","expected":{"tuple":[[-1.6,1.83333333],[7.38666667,3.38888889]]}},{"where":"","arguments":{"tuple":[[[1.0,-2.0,4.0],[2.4,-6.0,3.0],[7.0,0.5,3.3]],[1.0,-1.0,5.0]]},"rule":"","expected":{"tuple":[[2.46666667,-1.5,-1.56666667],[6.56888889,7.16666667,0.175555556]]}},{"where":"","arguments":{"tuple":[[[0.3,5.0],[1.0,2.0],[4.0,2.5],[0.6,9.0]],[2.0,3.0]]},"rule":"","expected":{"tuple":[[-0.525,1.625],[2.186875,7.671875]]}},{"where":"the arrays hold integers","arguments":{"tuple":[[[2,9,-1],[5,2,4]],[1,7,0]]},"rule":"","expected":{"tuple":[[2.5,-1.5,1.5],[2.25,12.25,6.25]]}},{"where":"there is one study","arguments":{"tuple":[[[3.0,-2.0]],[1.5,0.7]]},"rule":"","expected":{"tuple":[[1.5,-2.7],[0.0,0.0]]}},{"where":"there is one point, with very small numbers","arguments":{"tuple":[[[0.0004],[0.0001],[0.0009]],[0.0007]]},"rule":"","expected":{"tuple":[[-0.000233333333],[1.08888889e-07]]}}],"mistakes":[{"hint":"The bias has the wrong sign. Which sign should it have where the predictions are too high?","varies":false,"libraries":[],"results":[[{"tuple":[[1.6,-1.83333333],[7.38666667,3.38888889]]},""],[{"tuple":[[-2.46666667,1.5,1.56666667],[6.56888889,7.16666667,0.175555556]]},""],[{"tuple":[[0.525,-1.625],[2.186875,7.671875]]},""],[{"tuple":[[-2.5,1.5,-1.5],[2.25,12.25,6.25]]},""],[{"tuple":[[-1.5,2.7],[0.0,0.0]]},""],[{"tuple":[[0.000233333333],[1.08888889e-07]]},""]]},{"hint":"This is the squared bias. Can it still tell too high from too low?","varies":false,"libraries":[],"results":[[{"tuple":[[2.56,3.36111111],[7.38666667,3.38888889]]},""],[{"tuple":[[6.08444444,2.25,2.45444444],[6.56888889,7.16666667,0.175555556]]},""],[{"tuple":[[0.275625,2.640625],[2.186875,7.671875]]},""],[{"tuple":[[6.25,2.25,2.25],[2.25,12.25,6.25]]},""],[{"tuple":[[2.25,7.29],[0.0,0.0]]},""],[{"tuple":[[5.44444444e-08],[1.08888889e-07]]},""]]},{"hint":"The bias is never negative here. What should it say where the predictions are too low?","varies":false,"libraries":[],"results":[[{"tuple":[[1.6,1.83333333],[7.38666667,3.38888889]]},""],[{"tuple":[[2.46666667,1.5,1.56666667],[6.56888889,7.16666667,0.175555556]]},""],[{"tuple":[[0.525,1.625],[2.186875,7.671875]]},""],[{"tuple":[[2.5,1.5,1.5],[2.25,12.25,6.25]]},""],[{"tuple":[[1.5,2.7],[0.0,0.0]]},""],[{"tuple":[[0.000233333333],[1.08888889e-07]]},""]]},{"hint":"The bias starts from the middle prediction. Which summary of the studies does the formula use?","varies":false,"libraries":[],"results":[[{"tuple":[[-3.0,2.0],[7.38666667,3.38888889]]},""],[{"tuple":[[1.4,-1.0,-1.7],[6.56888889,7.16666667,0.175555556]]},""],[{"tuple":[[-1.2,0.75],[2.186875,7.671875]]},""],null,null,[{"tuple":[[-0.0003],[1.08888889e-07]]},""]]},{"hint":"The variance divides by s - 1, as pandas does by default. What does the formula divide by?","varies":false,"libraries":[],"results":[[{"tuple":[[-1.6,1.83333333],[11.08,5.08333333]]},""],[{"tuple":[[2.46666667,-1.5,-1.56666667],[9.85333333,10.75,0.263333333]]},""],[{"tuple":[[-0.525,1.625],[2.91583333,10.2291667]]},""],[{"tuple":[[2.5,-1.5,1.5],[4.5,24.5,12.5]]},""],[{"tuple":[[1.5,-2.7],[NaN,NaN]]},""],[{"tuple":[[-0.000233333333],[1.63333333e-07]]},""]]},{"hint":"The second result is a standard deviation. Is there a root in the formula?","varies":false,"libraries":[],"results":[[{"tuple":[[-1.6,1.83333333],[2.71784228,1.8408935]]},""],[{"tuple":[[2.46666667,-1.5,-1.56666667],[2.56298437,2.67706307,0.418993503]]},""],[{"tuple":[[-0.525,1.625],[1.47880864,2.76981498]]},""],[{"tuple":[[2.5,-1.5,1.5],[1.5,3.5,2.5]]},""],null,[{"tuple":[[-0.000233333333],[0.000329983165]]},""]]},{"hint":"The second result is the whole squared error, bias and all. Around what is the variance measured?","varies":false,"libraries":[],"results":[[{"tuple":[[-1.6,1.83333333],[9.94666667,6.75]]},""],[{"tuple":[[2.46666667,-1.5,-1.56666667],[12.6533333,9.41666667,2.63]]},""],[{"tuple":[[-0.525,1.625],[2.4625,10.3125]]},""],[{"tuple":[[2.5,-1.5,1.5],[8.5,14.5,8.5]]},""],[{"tuple":[[1.5,-2.7],[2.25,7.29]]},""],[{"tuple":[[-0.000233333333],[1.63333333e-07]]},""]]},{"hint":"There is a variance for each study. Along which axis do the predictions for one point lie?","varies":false,"libraries":[],"results":[[{"tuple":[[-1.6,1.83333333],[6.25,0.5625,0.16]]},""],[{"tuple":[[2.46666667,-1.5,-1.56666667],[6.0,16.88,7.08666667]]},""],[{"tuple":[[-0.525,1.625],[5.5225,0.25,0.5625,17.64]]},""],[{"tuple":[[2.5,-1.5,1.5],[17.5555556,1.55555556]]},""],[{"tuple":[[1.5,-2.7],[6.25]]},""],[{"tuple":[[-0.000233333333],[0.0,0.0,0.0]]},""]]},{"hint":"The points are averaged into two single numbers. How many values should each result hold?","varies":false,"libraries":[],"results":[[{"tuple":[0.116666667,5.38777778]},""],[{"tuple":[-0.2,4.63703704]},""],[{"tuple":[0.55,4.929375]},""],[{"tuple":[0.833333333,6.91666667]},""],[{"tuple":[-0.6,0.0]},""],[{"tuple":[-0.000233333333,1.08888889e-07]},""]]},{"hint":"Both results are there. In which order should they come?","varies":false,"libraries":[],"results":[[{"tuple":[[7.38666667,3.38888889],[-1.6,1.83333333]]},""],[{"tuple":[[6.56888889,7.16666667,0.175555556],[2.46666667,-1.5,-1.56666667]]},""],[{"tuple":[[2.186875,7.671875],[-0.525,1.625]]},""],[{"tuple":[[2.25,12.25,6.25],[2.5,-1.5,1.5]]},""],[{"tuple":[[0.0,0.0],[1.5,-2.7]]},""],[{"tuple":[[1.08888889e-07],[-0.000233333333]]},""]]},{"hint":"Integer input loses its fractions. An array of integers drops the fractions that are put into it.","varies":false,"libraries":[],"results":[null,null,null,[{"tuple":[[2,-1,1],[2,12,6]]},""],null,null]},{"hint":"This counts on the notebook\'s 30 studies. Where can you read off how many there are?","varies":false,"libraries":[],"results":[[{"tuple":[[-5.56,-4.31666667],[2.30682667,4.12113889]]},""],[{"tuple":[[-0.653333333,0.75,-4.65666667],[1.63032889,1.22291667,0.972365556]]},""],[{"tuple":[[-1.80333333,-2.38333333],[0.509468148,3.16514815]]},""],[{"tuple":[[-0.766666667,-6.63333333,0.1],[0.861407407,2.57340741,0.547333333]]},""],[{"tuple":[[-1.4,-0.766666667],[0.280333333,0.124592593]]},""],[{"tuple":[[-0.000653333333],[2.85288889e-08]]},""]]},{"hint":"The caller\'s array is different after the call. `-=`, `.sort()` and assigning to `X[...]` all work in place, and `np.asarray` makes no copy.","varies":false,"libraries":[],"results":[[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."]]},{"hint":"One mean and one variance serve all the points. Along which axis do one point\'s predictions lie?","varies":false,"libraries":[],"results":[[{"tuple":[[-0.383333333,0.616666667],6.86805556]},""],[{"tuple":[[0.466666667,2.46666667,-3.53333333],12.5044444]},""],[{"tuple":[[1.05,0.05],7.41]},""],[{"tuple":[[2.5,-3.5,3.5],9.58333333]},""],[{"tuple":[[-1.0,-0.2],6.25]},""],[{"tuple":[[-0.000233333333],1.08888889e-07]},""]]},{"hint":"These are the means of the squared bias and of the variance. What is asked for, and at how many points?","varies":false,"libraries":[],"results":[[{"tuple":[2.96055556,5.38777778]},""],[{"tuple":[3.5962963,4.63703704]},""],[{"tuple":[1.458125,4.929375]},""],[{"tuple":[3.58333333,6.91666667]},""],[{"tuple":[4.77,0.0]},""],[{"tuple":[5.44444444e-08,1.08888889e-07]},""]]}]},"KNNRegressor":{"examples":[{"where":"","arguments":{"tuple":[{"moves":[[null,"",{"tuple":[3]},{"dict":{}}],[0,"fit",{"tuple":[[[0.5],[2.0],[4.5],[8.0],[9.0],[15.0]],[3.1,7.4,1.9,16.3,11.8,29.6]]},{"dict":{}}],[0,"predict",{"tuple":[[[1.0],[7.0],[14.0]]]},{"dict":{}}]]}]},"rule":"","expected":[4.13333333,10.0,19.2333333]},{"where":"","arguments":{"tuple":[{"moves":[[null,"",{"tuple":[1]},{"dict":{}}],[0,"fit",{"tuple":[[[0.5],[2.0],[4.5],[8.0],[9.0],[15.0]],[3.1,7.4,1.9,16.3,11.8,29.6]]},{"dict":{}}],[0,"predict",{"tuple":[[[5.0]]]},{"dict":{}}]]}]},"rule":"","expected":[1.9]},{"where":"there are several features","arguments":{"tuple":[{"moves":[[null,"",{"tuple":[1]},{"dict":{}}],[0,"fit",{"tuple":[[[0,5],[3,3],[9,1]],[4,7,12]]},{"dict":{}}],[0,"predict",{"tuple":[[[0,0],[8,2]]]},{"dict":{}}]]}]},"rule":"","expected":[7.0,12.0]},{"where":"","arguments":{"tuple":[{"moves":[[null,"",{"tuple":[2]},{"dict":{}}],[0,"fit",{"tuple":[[[0.5],[2.0],[4.5],[8.0],[9.0],[15.0]],[3.1,7.4,1.9,16.3,11.8,29.6]]},{"dict":{}}]]}]},"rule":"fit_returns_the_model","expected":null}],"mistakes":[{"hint":"The predictions are right, but `fit` gives nothing back. What does scikit-learn call `predict` on?","varies":false,"libraries":[],"results":[null,null,null,[null,"expected: the model itself, so that `.fit(X, y).predict(X_new)` works"]]},{"hint":"This is the median of the nearest outcomes. Which summary does kNN predict?","varies":false,"libraries":[],"results":[[[3.1,11.8,16.3],""],null,null,null]},{"hint":"The nearest stored row is left out. Is a new row ever one of the stored ones?","varies":false,"libraries":[],"results":[[[8.53333333,7.03333333,10.0],""],[[7.4],""],[[4.0,7.0],""],null]},{"hint":"The neighbors are nearest by the sum of the gaps. What does Euclidean distance do to each gap first?","varies":false,"libraries":[],"results":[null,null,[[4.0,12.0],""],null]}]},"loo_rmse":{"examples":[{"where":"","arguments":{"tuple":[[[0.5],[2.0],[4.5],[8.0]],[3.1,7.4,1.9,16.3],2]},"rule":"","expected":8.07987469},{"where":"","arguments":{"tuple":[[[4.5],[8.0],[9.0],[15.0]],[1.9,16.3,11.8,29.6],1]},"rule":"","expected":11.8817086},{"where":"there are several features","arguments":{"tuple":[[[0.0,1.0],[2.0,25.0],[6.0,3.0],[5.0,9.0]],[3.1,7.4,1.9,16.3],1]},"rule":"","expected":11.1284545},{"where":"the arrays hold integers","arguments":{"tuple":[[[1],[3],[8]],[2,7,13],2]},"rule":"","expected":6.74536878},{"where":"two rows have the same features","arguments":{"tuple":[[[3],[3],[7],[7]],[3.1,7.4,1.9,16.3],1]},"rule":"","expected":10.6266175},{"where":"the outcomes are very small","arguments":{"tuple":[[[0.5],[2.0],[4.5]],[0.0002,0.0009,0.0004],1]},"rule":"","expected":0.000640312424}],"mistakes":[{"hint":"This is the mean size of the errors. What is the RMSE of a fold of one row, and when is the root due?","varies":false,"libraries":[],"results":[[7.0125,""],[10.3,""],[9.725,""],[5.66666667,""],[9.35,""],[0.000633333333,""]]},{"hint":"This is a mean squared error. What is the formula\'s last step?","varies":false,"libraries":[],"results":[[65.284375,""],[141.175,""],[123.8425,""],[45.5,""],[112.925,""],[4.1e-07,""]]},{"hint":"This is the training error. Who is a row\'s nearest neighbor while the row is still stored?","varies":false,"libraries":[],"results":[[4.14268934,""],[0.0,""],[0.0,""],[2.67706307,""],[7.51415331,""],[0.0,""]]},{"hint":"The result is a little too large. Each fit has n - 1 rows, but how many errors are there?","varies":false,"libraries":[],"results":[[9.32983565,""],[13.7198154,""],[12.8500324,""],[8.26135582,""],[12.270561,""],[0.000784219357,""]]},{"hint":"The last row is never left out. How many errors should there be?","varies":false,"libraries":[],"results":[[6.46567862,""],[9.08955444,""],[9.79812907,""],[5.66789202,""],[9.0247807,""],[0.0007,""]]},{"hint":"Where two rows have the same features, one of them is predicted from itself. Is the nearest row always the row itself?","varies":false,"libraries":[],"results":[null,null,null,null,[7.51415331,""],null]},{"hint":"Every row at distance 0 is left out. How many rows should be left out at a time?","varies":false,"libraries":[],"results":[null,null,null,null,[5.94032827,""],null]},{"hint":"The neighbors get other rows\' outcomes. Once a row is gone from X, do the positions still fit y?","varies":false,"libraries":[],"results":[[6.17515182,""],[9.18000545,""],[8.00156235,""],[5.31507291,""],[7.51415331,""],[0.000496655481,""]]},{"hint":"The features are rescaled. Does this exercise ask for that?","varies":false,"libraries":[],"results":[null,null,[11.3183479,""],null,null,null]},{"hint":"Nearer neighbors count for more here. How much should each of the k count?","varies":false,"libraries":[],"results":[[8.18999334,""],null,null,[6.02495833,""],null,null]},{"hint":"Only the first feature is used. How many columns may X have?","varies":false,"libraries":[],"results":[null,null,[10.6266175,""],null,null,null]},{"hint":"Predictions for integer outcomes lose their fractions. An array of integers drops the fractions that are put into it.","varies":false,"libraries":[],"results":[null,null,null,[6.95221787,""],null,null]},{"hint":"The result is rounded. What becomes of a very small error?","varies":false,"libraries":[],"results":[[8.08,""],[11.882,""],[11.128,""],[6.745,""],[10.627,""],[0.001,""]]}]},"fold_errors":{"examples":[{"where":"","arguments":{"tuple":[[[0.5],[2.0],[4.5],[8.0],[9.0],[15.0]],[3.1,7.4,1.9,16.3,11.8,29.6],[1,2],[0,1,2,0,1,2],false]},"rule":"","expected":[[4.40113622,4.40113622,13.1736479],[6.77144741,3.95600809,13.0538309]]},{"where":"kvals and the labels are in no order","arguments":{"tuple":[[[0.5],[2.0],[4.5],[8.0],[9.0],[15.0]],[3.1,7.4,1.9,16.3,11.8,29.6],[2,1],[1,0,1,1,0,1],false]},"rule":"","expected":[[3.95600809,11.6879211],[4.40113622,9.82127792]]},{"where":"the folds differ in size","arguments":{"tuple":[[[0.5],[2.0],[4.5],[8.0],[9.0],[15.0]],[3.1,7.4,1.9,16.3,11.8,29.6],[2],[2,0,1,2,2,1],true]},"rule":"","expected":[[4.9,13.0538309,7.15838669]]},{"where":"scaled is False, with several features","arguments":{"tuple":[[[17,480],[33,70],[11,220],[19,150],[12,600],[20,920],[18,200],[37,860]],[5.3,13.1,9.7,17.9,26.2,8.4,22.6,30.5],[1],[0,1,0,1,0,1,0,1],false]},"rule":"","expected":[[8.16363889,10.5791068]]},{"where":"scaled is True, with several features","arguments":{"tuple":[[[17,480],[33,70],[11,220],[19,150],[12,600],[20,920],[18,200],[37,860]],[5.3,13.1,9.7,17.9,26.2,8.4,22.6,30.5],[2],[0,1,0,1,0,1,0,1],true]},"rule":"","expected":[[8.57667622,9.27698766]]},{"where":"scaled is True, with several features","arguments":{"tuple":[[[17,480],[33,70],[11,220],[19,150],[12,600],[20,920],[18,200],[37,860]],[5.3,13.1,9.7,17.9,26.2,8.4,22.6,30.5],[1],[0,0,1,1,1,0,1,0],true]},"rule":"","expected":[[14.1238274,15.1180356]]}],"mistakes":[{"hint":"These are scikit-learn\'s scores, where higher is better. Can an RMSE be below zero?","varies":false,"libraries":[],"results":[[[[-4.40113622,-4.40113622,-13.1736479],[-6.77144741,-3.95600809,-13.0538309]],""],[[[-3.95600809,-11.6879211],[-4.40113622,-9.82127792]],""],[[[-4.9,-13.0538309,-7.15838669]],""],[[[-8.16363889,-10.5791068]],""],[[[-8.57667622,-9.27698766]],""],[[[-14.1238274,-15.1180356]],""]]},{"hint":"These numbers come from R squared. What does scikit-learn measure unless you tell it otherwise?","varies":false,"libraries":[],"results":[[[[-0.555325987,3.00206612,-0.0952834],[0.0526285583,2.23347107,-0.111665733]],""],[[[2.23347107,0.0769905443],[3.00206612,-0.2395453]],""],[[[NaN,-0.111665733,0.70694537]],""],[[[-0.116611989,0.649924906]],""],[[[-0.0249610631,0.268761921]],""],[[[1.10154403,4.99645809]],""]]},{"hint":"These are mean squared errors. Which unit should the table have?","varies":false,"libraries":[],"results":[[[[19.37,19.37,173.545],[45.8525,15.65,170.4025]],""],[[[15.65,136.6075],[19.37,96.4575]],""],[[[24.01,170.4025,51.2425]],""],[[[66.645,111.9175]],""],[[[73.559375,86.0625]],""],[[[199.4825,228.555]],""]]},{"hint":"These are mean absolute errors, as in the polynomial example. Which measure does the exercise ask for?","varies":false,"libraries":[],"results":[[[[4.4,4.4,11.65],[5.5,3.8,12.75]],""],[[[3.8,10.225],[4.4,8.025]],""],[[[4.9,12.75,5.71666667]],""],[[[7.45,9.075]],""],[[[7.8625,7.175]],""],[[[13.125,13.8]],""]]},{"hint":"The folds are already averaged. The exercise asks for each fold\'s own RMSE.","varies":false,"libraries":[],"results":[[[7.32530679,7.92709545],""],[[7.8219646,7.11120707],""],[[8.37073918],""],[[9.37137283],""],[[8.92683194],""],[[14.6209315],""]]},{"hint":"The table lies on its side. What should a row stand for, and what a column?","varies":false,"libraries":[],"results":[[[[4.40113622,6.77144741],[4.40113622,3.95600809],[13.1736479,13.0538309]],""],[[[3.95600809,4.40113622],[11.6879211,9.82127792]],""],[[[4.9],[13.0538309],[7.15838669]],""],[[[8.16363889],[10.5791068]],""],[[[8.57667622],[9.27698766]],""],[[[14.1238274],[15.1180356]],""]]},{"hint":"The right numbers stand in the wrong places. Does reshaping a table swap its rows and columns?","varies":false,"libraries":[],"results":[[[[4.40113622,6.77144741,4.40113622],[3.95600809,13.1736479,13.0538309]],""],[[[3.95600809,4.40113622],[11.6879211,9.82127792]],""],null,null,null,null]},{"hint":"The folds are blocks of rows, not the given ones. What does scikit-learn do when `cv` is a number?","varies":false,"libraries":[],"results":[[[[3.98057785,5.02493781,9.92824254],[4.40964851,5.29681508,14.6208755]],""],[[[10.1939116,16.4250571],[12.3936812,18.9090807]],""],[[[4.40964851,5.29681508,14.6208755]],""],[[[13.3749766,17.6626017]],""],[[[14.1779098,14.0102641]],""],[[[13.3749766,16.6098615]],""]]},{"hint":"The columns are right, but they come in another order. Which label belongs in column 0?","varies":false,"libraries":[],"results":[[[[13.1736479,4.40113622,4.40113622],[13.0538309,3.95600809,6.77144741]],""],[[[11.6879211,3.95600809],[9.82127792,4.40113622]],""],[[[7.15838669,13.0538309,4.9]],""],[[[10.5791068,8.16363889]],""],[[[9.27698766,8.57667622]],""],[[[15.1180356,14.1238274]],""]]},{"hint":"The columns follow the order in which the labels first turn up. Which label belongs in column 0?","varies":false,"libraries":[],"results":[null,[[[11.6879211,3.95600809],[9.82127792,4.40113622]],""],[[[7.15838669,4.9,13.0538309]],""],null,null,null]},{"hint":"A column is missing. How many folds are there if the highest label is 4?","varies":false,"libraries":[],"results":[[[[4.40113622,4.40113622],[6.77144741,3.95600809]],""],[[[3.95600809],[4.40113622]],""],[[[4.9,13.0538309]],""],[[[8.16363889]],""],[[[8.57667622]],""],[[[14.1238274]],""]]},{"hint":"The rows are sorted by k. In which order did the caller ask for them?","varies":false,"libraries":[],"results":[null,[[[4.40113622,9.82127792],[3.95600809,11.6879211]],""],null,null,null,null]},{"hint":"The features are rescaled every time. What should happen when `scaled` is False?","varies":false,"libraries":[],"results":[null,null,null,[[[11.8841281,13.7567256]],""],null,null]},{"hint":"The model sees the raw features even when `scaled` is True. Does the scaler\'s output ever reach it?","varies":false,"libraries":[],"results":[null,null,null,null,[[[11.0320272,8.425408]],""],[[[14.0994681,11.8496835]],""]]},{"hint":"The held-out rows help to set the scale, which leaks. Which rows may the scaler be fitted to?","varies":false,"libraries":[],"results":[null,null,null,null,[[[8.88784282,8.29713806]],""],[[[14.0994681,15.1180356]],""]]},{"hint":"The held-out rows get a scale of their own. Does 0.5 then mean the same in both tables?","varies":false,"libraries":[],"results":[null,null,[[[4.9,11.2477776,2.47032387]],""],null,[[[9.38206401,8.25090904]],""],[[[11.0550893,10.6005896]],""]]},{"hint":"Only the training rows are rescaled. In which units are the held-out rows when they are looked up?","varies":false,"libraries":[],"results":[null,null,[[[13.3,13.9539421,2.47032387]],""],null,[[[9.36442737,8.41471925]],""],[[[15.3602572,11.6157221]],""]]},{"hint":"The features are scaled by their standard deviations. Which kind of scaling does the exercise name?","varies":false,"libraries":[],"results":[null,null,null,null,[[[9.12592461,9.27698766]],""],[[[15.2925636,15.1180356]],""]]},{"hint":"Each fold is predicted by a model that has stored it. Which rows was your model last fitted to?","varies":false,"libraries":[],"results":[[[[0.0,0.0,0.0],[2.20056811,2.20056811,6.58682397]],""],[[[2.20056811,4.91063896],[0.0,0.0]],""],[[[2.15,6.58682397,2.21716786]],""],[[[0.0,0.0]],""],[[[8.14754564,7.29031892]],""],[[[0.0,0.0]],""]]},{"hint":"The table is rounded. What becomes of a very small error?","varies":false,"libraries":[],"results":[[[[4.4,4.4,13.17],[6.77,3.96,13.05]],""],[[[3.96,11.69],[4.4,9.82]],""],[[[4.9,13.05,7.16]],""],[[[8.16,10.58]],""],[[[8.58,9.28]],""],[[[14.12,15.12]],""]]}]},"good_k_range":{"examples":[{"where":"","arguments":{"tuple":[[3,6,10,15,21,28],[31.0,21.5,20.0,20.01,21.0,25.0],0.1]},"rule":"","expected":[6,10,21]},{"where":"","arguments":{"tuple":[[1,2,3,4,5,6,7],[9.0,5.4,5.2,5.0,5.001,5.3,8.0],0.1]},"rule":"","expected":[2,4,6]},{"where":"","arguments":{"tuple":[[3,6,10,15,21,28],[0.9,0.41,0.403,0.4,0.406,0.5],0.02]},"rule":"","expected":[10,15,21]},{"where":"only the best k is good","arguments":{"tuple":[[3,6,10,15,21,28],[9.0,8.0,7.0,4.0,6.0,9.0],0.05]},"rule":"","expected":[15,15,15]},{"where":"a good k lies beyond one that is not","arguments":{"tuple":[[3,6,10,15,21,28],[6.1,8.0,6.0,6.2,9.0,6.1],0.05]},"rule":"","expected":[10,10,15]},{"where":"the run reaches an end of kvals","arguments":{"tuple":[[3,6,10,15],[5.1,5.2,5.0,7.0],0.05]},"rule":"","expected":[3,10,10]},{"where":"the run reaches an end of kvals","arguments":{"tuple":[[3,6,10,15],[7.0,5.1,5.0,5.2],0.05]},"rule":"","expected":[6,10,15]},{"where":"the run reaches an end of kvals","arguments":{"tuple":[[3,6,10,15],[5.0,5.1,8.0,5.2],0.05]},"rule":"","expected":[3,3,6]},{"where":"the run reaches an end of kvals","arguments":{"tuple":[[3,6,10,15],[5.2,8.0,5.1,5.0],0.05]},"rule":"","expected":[10,15,15]},{"where":"several k share the lowest error","arguments":{"tuple":[[3,6,10,15,21,28],[9.0,4.1,4.0,4.0,4.0,9.0],0.1]},"rule":"","expected":[6,10,21]},{"where":"an error is exactly at the limit","arguments":{"tuple":[[3,6,10,15,21,28],[7,6,4,5,6,9],0.5]},"rule":"","expected":[6,10,21]},{"where":"there is one k","arguments":{"tuple":[[4],[1.5],0.1]},"rule":"","expected":[4,4,4]}],"mistakes":[{"hint":"The range takes in every good k, however far out. What if a k in between is not good?","varies":false,"libraries":[],"results":[null,null,null,null,[[3,10,28],""],null,null,[[3,3,15],""],[[3,15,15],""],null,null,null]},{"hint":"These are positions. Which k stands at each of them?","varies":false,"libraries":[],"results":[[[1,2,4],""],[[1,3,5],""],[[2,3,4],""],[[3,3,3],""],[[2,2,3],""],[[0,2,2],""],[[1,2,3],""],[[0,0,1],""],[[2,3,3],""],[[1,2,4],""],[[1,2,4],""],[[0,0,0],""]]},{"hint":"The tolerance is taken as an amount of error. Is 0.02 an amount, or a share of something?","varies":false,"libraries":[],"results":[[[10,10,15],""],[[4,4,5],""],[[6,15,21],""],null,[[10,10,10],""],[[10,10,10],""],[[10,10,10],""],[[3,3,3],""],[[15,15,15],""],null,[[10,10,10],""],null]},{"hint":"The range is that of a tolerance 100 times smaller. Which number stands for 2%?","varies":false,"libraries":[],"results":[[[10,10,15],""],[[4,4,5],""],[[15,15,15],""],null,[[10,10,10],""],[[10,10,10],""],[[10,10,10],""],[[3,3,3],""],[[15,15,15],""],[[10,10,21],""],[[10,10,10],""],null]},{"hint":"The tolerance is always 2%. Is the third argument used?","varies":false,"libraries":[],"results":[[[10,10,15],""],[[4,4,5],""],null,null,[[10,10,10],""],[[10,10,10],""],[[6,10,10],""],null,null,[[10,10,21],""],[[10,10,10],""],null]},{"hint":"An error exactly at the limit is turned away. What does \\"at most\\" allow?","varies":false,"libraries":[],"results":[null,null,null,null,null,null,null,null,null,null,[[10,10,15],""],null]},{"hint":"Several k share the lowest error here. Which of them counts as the best?","varies":false,"libraries":[],"results":[null,null,null,null,null,null,null,null,null,[[6,21,21],""],null,null]},{"hint":"The range includes the k at which the run broke off. Is that k good?","varies":false,"libraries":[],"results":[[[3,10,28],""],[[1,4,7],""],[[6,15,28],""],[[10,15,21],""],[[6,10,21],""],[[3,10,15],""],[[3,10,15],""],[[3,3,10],""],[[6,15,15],""],[[3,10,28],""],[[3,10,28],""],null]},{"hint":"The run stops short of the first entry even when that is good. Can it get to position 0?","varies":false,"libraries":[],"results":[null,null,null,null,null,[[6,10,10],""],null,null,null,null,null,null]},{"hint":"The three numbers are right. In which order should they come?","varies":false,"libraries":[],"results":[[[10,6,21],""],[[4,2,6],""],[[15,10,21],""],null,null,[[10,3,10],""],[[10,6,15],""],null,[[15,10,15],""],[[10,6,21],""],[[10,6,21],""],null]},{"hint":"A skipped number ends the run here. Is a run made of consecutive numbers, or of consecutive entries?","varies":false,"libraries":[],"results":[[[10,10,10],""],null,[[15,15,15],""],null,[[10,10,10],""],[[10,10,10],""],[[10,10,10],""],[[3,3,3],""],[[15,15,15],""],[[10,10,10],""],[[10,10,10],""],null]},{"hint":"All three numbers are the best k, even where the k beside it are good. Up to which error is a k good?","varies":false,"libraries":[],"results":[[[10,10,10],""],[[4,4,4],""],[[15,15,15],""],null,[[10,10,10],""],[[10,10,10],""],[[10,10,10],""],[[3,3,3],""],[[15,15,15],""],[[10,10,10],""],[[10,10,10],""],null]},{"hint":"The run stops short of the last entry even when that is good. Can it get to the last position?","varies":false,"libraries":[],"results":[null,null,null,null,null,null,[[6,10,10],""],null,null,null,null,null]}]},"distance_shares":{"examples":[{"where":"","arguments":{"tuple":[[[2.0,11.0],[3.0,18.0],[7.0,12.0],[4.5,25.0]]]},"rule":"","expected":[0.101930849,0.898069151]},{"where":"","arguments":{"tuple":[[[1.5,-3.0,6.0],[4.0,2.0,6.5],[0.0,-1.0,9.0]]]},"rule":"","expected":[0.314102564,0.487179487,0.198717949]},{"where":"","arguments":{"tuple":[[[1.0,0.5],[9.0,2.0],[2.0,-1.0],[3.0,4.0],[7.5,1.0]]]},"rule":"","expected":[0.78369906,0.21630094]},{"where":"rows of integers repeat","arguments":{"tuple":[[[2,1],[5,3],[2,1],[3,8]]]},"rule":"","expected":[0.15483871,0.84516129]},{"where":"a column is constant","arguments":{"tuple":[[[6.0,1.0,3.0],[6.0,5.0,2.0]]]},"rule":"","expected":[0.0,0.941176471,0.0588235294]},{"where":"there is one column","arguments":{"tuple":[[[1.0],[4.0],[6.0]]]},"rule":"","expected":[1.0]}],"mistakes":[{"hint":"These are percentages. What should the shares add up to?","varies":false,"libraries":[],"results":[[[10.1930849,89.8069151],""],[[31.4102564,48.7179487,19.8717949],""],[[78.369906,21.630094],""],[[15.483871,84.516129],""],[[0.0,94.1176471,5.88235294],""],[[100.0],""]]},{"hint":"These are the features\' totals. What turns totals into shares?","varies":false,"libraries":[],"results":[[[56.75,500.0],""],[[24.5,38.0,15.5],""],[[250.0,69.0],""],[[24,131],""],[[0.0,16.0,1.0],""],[[38.0],""]]},{"hint":"The sizes of the differences are added up. What does the Euclidean distance do to each difference?","varies":false,"libraries":[],"results":[[[0.255813953,0.744186047],""],[[0.333333333,0.416666667,0.25],""],[[0.651515152,0.348484848],""],[[0.303030303,0.696969697],""],[[0.0,0.8,0.2],""],null]},{"hint":"A root is taken of each feature\'s total. Are the shares of the distance, or of its square?","varies":false,"libraries":[],"results":[[[0.251999561,0.748000439],""],[[0.328861409,0.4095639,0.261574691],""],[[0.655584224,0.344415776],""],[[0.299732552,0.700267448],""],[[0.0,0.8,0.2],""],null]},{"hint":"Only each feature\'s two extremes count here. Which pairs of rows should count?","varies":false,"libraries":[],"results":[[[0.113122172,0.886877828],""],[[0.32,0.5,0.18],""],[[0.719101124,0.280898876],""],[[0.155172414,0.844827586],""],null,null]},{"hint":"Each row is compared with the next one only. How many pairs can four rows make?","varies":false,"libraries":[],"results":[[[0.0838593327,0.916140667],""],[[0.354581673,0.541832669,0.103585657],""],[[0.747910864,0.252089136],""],[[0.25,0.75],""],null,null]},{"hint":"Every row is compared with the first one only. Which pairs are missing?","varies":false,"libraries":[],"results":[[[0.115902965,0.884097035],""],[[0.181818182,0.620320856,0.197860963],""],[[0.867446394,0.132553606],""],[[0.158730159,0.841269841],""],null,null]},{"hint":"The values themselves are squared. Should adding 100 to a whole column change any distance?","varies":false,"libraries":[],"results":[[[0.0634522662,0.936547734],""],[[0.0953002611,0.0731070496,0.831592689],""],[[0.871757925,0.128242075],""],[[0.358974359,0.641025641],""],[[0.648648649,0.234234234,0.117117117],""],null]},{"hint":"Each pair gets shares of its own, which are then averaged. Does the formula add first, or divide first?","varies":false,"libraries":[],"results":[[[0.233283149,0.766716851],""],[[0.285984561,0.447981959,0.266033481],""],[[0.656511772,0.343488228],""],[[NaN,NaN],""],null,null]},{"hint":"The features are rescaled first. Could the function then reveal a poor choice of units?","varies":false,"libraries":[],"results":[[[0.470854676,0.529145324],""],[[0.320783264,0.318426489,0.360790247],""],[[0.585974123,0.414025877],""],[[0.499363057,0.500636943],""],[[0.0,0.5,0.5],""],null]},{"hint":"There is a share for each row. Along which axis does one feature lie?","varies":false,"libraries":[],"results":[[[0.1078203,0.299500832,0.0332778702,0.559400998],""],[[0.363772455,0.0913173653,0.54491018],""],[[0.00246305419,0.482758621,0.0886699507,0.00985221675,0.416256158],""],[[0.0322580645,0.129032258,0.0322580645,0.806451613],""],[[0.59375,0.40625],""],[[NaN,NaN,NaN],""]]}]},"rescaled_neighbors":{"examples":[{"where":"","arguments":{"tuple":[[[2.0,300.0],[7.0,120.0],[3.0,800.0],[6.0,510.0]],[[6.5,280.0],[2.5,590.0],[3.0,160.0]],2]},"rule":"","expected":{"tuple":[[[0.255662515,0.352708256],[0.324610493,0.438037855],[0.287032304,0.790520174]],[[1,3],[2,0],[0,3]]]}},{"where":"","arguments":{"tuple":[[[2.0,300.0],[7.0,120.0],[3.0,800.0],[6.0,510.0]],[[4.0,700.0],[5.0,200.0]],3]},"rule":"","expected":{"tuple":[[[0.248246445,0.487925132,0.711351363],[0.416942239,0.497823985,0.617759093]],[[2,3,0],[1,3,0]]]}},{"where":"there is one new row, and k is n","arguments":{"tuple":[[[2.0,300.0],[7.0,120.0],[3.0,800.0],[6.0,510.0]],[[3.5,420.0]],4]},"rule":"","expected":{"tuple":[[[0.348054405,0.517220747,0.567700394,0.827427748]],[[0,3,2,1]]]}},{"where":"new rows lie outside the training rows\' range","arguments":{"tuple":[[[2.0,300.0],[7.0,120.0],[3.0,800.0],[6.0,510.0]],[[11.0,350.0],[-1.0,1400.0]],2]},"rule":"","expected":{"tuple":[[[0.868563823,1.02730878],[1.19102759,1.72533533]],[[1,3],[2,0]]]}},{"where":"X_train holds integers","arguments":{"tuple":[[[1,20],[4,60],[9,30]],[[4.0,60.0],[7.5,22.5]],1]},"rule":"","expected":{"tuple":[[[0.0],[0.265165043]],[[1],[2]]]}},{"where":"a feature is constant","arguments":{"tuple":[[[5.0,2.0],[5.0,8.0],[5.0,3.0]],[[5.0,7.0],[8.0,2.2]],2]},"rule":"","expected":{"tuple":[[[0.166666667,0.666666667],[3.00018518,3.0029615]],[[1,2],[0,2]]]}}],"mistakes":[{"hint":"These are the neighbors in raw units. Do the rescaled tables ever reach the search?","varies":false,"libraries":[],"results":[[{"tuple":[[[20.5,160.000781],[80.0765259,210.000595],[40.1995025,140.003571]],[[0,1],[3,2],[1,0]]]},""],[{"tuple":[[[100.005,190.010526,400.005],[80.0249961,100.04499,310.001613]],[[2,3,0],[1,0,3]]]},""],[{"tuple":[[[90.0347155,120.009375,300.020416,380.000329]],[[3,0,1,2]]]},""],[{"tuple":[[[50.8035432,160.078106],[600.013333,890.027528]],[[0,3],[2,3]]]},""],[{"tuple":[[[0.0],[6.96419414]],[[1],[0]]]},""],[{"tuple":[[[1.0,4.0],[3.00665928,3.10483494]],[[1,2],[0,2]]]},""]]},{"hint":"The new rows help to set the scale. Should one row\'s neighbors depend on what else you ask about?","varies":false,"libraries":[],"results":[null,null,null,[{"tuple":[[[0.37868022,0.435012771],[0.575184904,0.895000218]],[[1,3],[2,0]]]},""],null,[{"tuple":[[[0.166666667,0.666666667],[1.0005554,1.00884973]],[[1,2],[0,2]]]},""]]},{"hint":"The new rows get a scale of their own. What does fitting the scaler again do to a single new row?","varies":false,"libraries":[],"results":[[{"tuple":[[[0.279069767,0.35595854],[0.2,0.735294118],[0.292735724,0.875]],[[1,3],[2,0],[0,1]]]},""],[{"tuple":[[[0.2,0.735294118,0.906574411],[0.0,0.607401009,1.03444149]],[[2,0,3],[1,3,0]]]},""],[{"tuple":[[[0.264705882,0.984345461,1.0,1.0198039]],[[0,3,1,2]]]},""],[{"tuple":[[[0.0,0.607401009],[0.2,0.735294118]],[[1,3],[2,0]]]},""],[{"tuple":[[[0.375],[0.25]],[[1],[2]]]},""],[{"tuple":[[[0.0,0.833333333],[1.0,1.01379376]],[[1,2],[0,2]]]},""]]},{"hint":"Only the training rows are rescaled. Are the two tables in the same units?","varies":false,"libraries":[],"results":[[{"tuple":[[[279.07112,279.484601],[589.004491,589.428922],[159.024652,159.441649]],[[2,3],[2,3],[2,3]]]},""],[{"tuple":[[[699.010329,699.433791,699.746727],[199.057881,199.470693,199.797867]],[[2,3,0],[2,3,0]]]},""],[{"tuple":[[[419.012995,419.435161,419.749886,420.00744]],[[2,3,0,1]]]},""],[{"tuple":[[[349.167066,349.575311],[1399.00051,1399.42763]],[[2,3],[2,3]]]},""],[{"tuple":[[[59.1112563],[22.6498482]],[[1],[1]]]},""],[{"tuple":[[[7.81024968,8.4672572],[8.08949937,8.25435912]],[[1,2],[1,2]]]},""]]},{"hint":"New rows are forced into the range from 0 to 1. How far away does an extreme row then seem?","varies":false,"libraries":[],"results":[null,null,null,[{"tuple":[[[0.308809523,0.338235294],[0.2,0.735294118]],[[3,1],[2,0]]]},""],null,[{"tuple":[[[0.166666667,0.666666667],[1.0005554,1.00884973]],[[1,2],[0,2]]]},""]]},{"hint":"The distances are in standard deviations. Which kind of scaling does the exercise name?","varies":false,"libraries":[],"results":[[{"tuple":[[[0.677048228,0.940478109],[0.864376434,1.17110032],[0.735673495,1.9467098]],[[1,3],[2,0],[0,1]]]},""],[{"tuple":[[[0.625600872,1.22663511,1.85431761],[1.02032797,1.31728711,1.50788905]],[[2,3,0],[1,3,0]]]},""],[{"tuple":[[[0.868429804,1.26373056,1.52074075,2.07052987]],[[0,3,2,1]]]},""],[{"tuple":[[[2.14251754,2.50637661],[3.06327764,4.5829695]],[[1,3],[2,0]]]},""],[{"tuple":[[[0.0],[0.633517317]],[[1],[2]]]},""],[{"tuple":[[[0.381000381,1.52400152],[3.00096759,3.01544412]],[[1,2],[0,2]]]},""]]},{"hint":"Each feature is divided by its largest value. Does its smallest value then lie 1 away from that?","varies":false,"libraries":[],"results":[[{"tuple":[[[0.212372411,0.296240259],[0.272044649,0.369470284],[0.225905209,0.5736119]],[[1,3],[2,0],[0,1]]]},""],[{"tuple":[[[0.189824032,0.37153587,0.575875553],[0.302708859,0.412994447,0.446428571]],[[2,3,0],[1,3,0]]]},""],[{"tuple":[[[0.261569049,0.374442613,0.480340547,0.625]],[[0,3,2,1]]]},""],[{"tuple":[[[0.639677155,0.741757428],[0.942884199,1.4402425]],[[1,3],[2,0]]]},""],[{"tuple":[[[0.0],[0.208333333]],[[1],[2]]]},""],[{"tuple":[[[0.125,0.5],[0.600520607,0.608276253]],[[1,2],[0,2]]]},""]]},{"hint":"Both results are there. In which order should they come?","varies":false,"libraries":[],"results":[[{"tuple":[[[1,3],[2,0],[0,3]],[[0.255662515,0.352708256],[0.324610493,0.438037855],[0.287032304,0.790520174]]]},""],[{"tuple":[[[2,3,0],[1,3,0]],[[0.248246445,0.487925132,0.711351363],[0.416942239,0.497823985,0.617759093]]]},""],[{"tuple":[[[0,3,2,1]],[[0.348054405,0.517220747,0.567700394,0.827427748]]]},""],[{"tuple":[[[1,3],[2,0]],[[0.868563823,1.02730878],[1.19102759,1.72533533]]]},""],[{"tuple":[[[1],[2]],[[0.0],[0.265165043]]]},""],[{"tuple":[[[1,2],[0,2]],[[0.166666667,0.666666667],[3.00018518,3.0029615]]]},""]]},{"hint":"The neighbors are right, but their distances are squared. Which step is missing?","varies":false,"libraries":[],"results":[[{"tuple":[[[0.0653633218,0.124403114],[0.105371972,0.191877163],[0.0823875433,0.624922145]],[[1,3],[2,0],[0,3]]]},""],[{"tuple":[[[0.0616262976,0.238070934,0.506020761],[0.17384083,0.24782872,0.381626298]],[[2,3,0],[1,3,0]]]},""],[{"tuple":[[[0.121141869,0.267517301,0.322283737,0.684636678]],[[0,3,2,1]]]},""],[{"tuple":[[[0.754403114,1.05536332],[1.41854671,2.97678201]],[[1,3],[2,0]]]},""],[{"tuple":[[[0.0],[0.0703125]],[[1],[2]]]},""],[{"tuple":[[[0.0277777778,0.444444444],[9.00111111,9.01777778]],[[1,2],[0,2]]]},""]]},{"hint":"The neighbors are right. In which units should their distances be?","varies":false,"libraries":[],"results":[[{"tuple":[[[160.000781,230.000543],[210.000595,290.000431],[140.003571,350.012857]],[[1,3],[2,0],[0,3]]]},""],[{"tuple":[[[100.005,190.010526,400.005],[80.0249961,310.001613,100.04499]],[[2,3,0],[1,3,0]]]},""],[{"tuple":[[[120.009375,90.0347155,380.000329,300.020416]],[[0,3,2,1]]]},""],[{"tuple":[[[230.03478,160.078106],[600.013333,1100.00409]],[[1,3],[2,0]]]},""],[{"tuple":[[[0.0],[7.64852927]],[[1],[2]]]},""],[{"tuple":[[[1.0,4.0],[3.00665928,3.10483494]],[[1,2],[0,2]]]},""]]},{"hint":"Only the first new row is answered for. Which shape should each result have?","varies":false,"libraries":[],"results":[[{"tuple":[[0.255662515,0.352708256],[1,3]]},""],[{"tuple":[[0.248246445,0.487925132,0.711351363],[2,3,0]]},""],[{"tuple":[[0.348054405,0.517220747,0.567700394,0.827427748],[0,3,2,1]]},""],[{"tuple":[[0.868563823,1.02730878],[1,3]]},""],[{"tuple":[[0.0],[1]]},""],[{"tuple":[[0.166666667,0.666666667],[1,2]]},""]]},{"hint":"The positions are floats, so they cannot pick out rows. Which type should they have?","varies":false,"libraries":[],"results":[[{"tuple":[[[0.255662515,0.352708256],[0.324610493,0.438037855],[0.287032304,0.790520174]],[[1.0,3.0],[2.0,0.0],[0.0,3.0]]]},""],[{"tuple":[[[0.248246445,0.487925132,0.711351363],[0.416942239,0.497823985,0.617759093]],[[2.0,3.0,0.0],[1.0,3.0,0.0]]]},""],[{"tuple":[[[0.348054405,0.517220747,0.567700394,0.827427748]],[[0.0,3.0,2.0,1.0]]]},""],[{"tuple":[[[0.868563823,1.02730878],[1.19102759,1.72533533]],[[1.0,3.0],[2.0,0.0]]]},""],[{"tuple":[[[0.0],[0.265165043]],[[1.0],[2.0]]]},""],[{"tuple":[[[0.166666667,0.666666667],[3.00018518,3.0029615]],[[1.0,2.0],[0.0,2.0]]]},""]]},{"hint":"A constant feature leads to NaN. What is its range, and what happens when you divide by that?","varies":false,"libraries":[],"results":[null,null,null,null,null,[null,"raised ValueError: Input X contains NaN.\\nNearestNeighbors does not accept missing values encoded as NaN natively. For supervised learning, you might want to consider sklearn.ensemble.HistGradientBoostingClassifier and Regressor which accept missing values encoded as NaNs natively. Alternatively, it [cut short]"]]},{"hint":"The caller\'s array is different after the call. `-=`, `.sort()` and assigning to `X[...]` all work in place, and `np.asarray` makes no copy.","varies":false,"libraries":[],"results":[[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."],[null,"changed its argument number 2. Work on a copy: the caller still needs it."],[null,"changed its argument number 1. Work on a copy: the caller still needs it."]]}]},"plot_neighborhood":{"examples":[{"where":"","arguments":{"tuple":[{"axes":"ax"},[[1,5],[2,8],[9,0],[3,6]],[2,7],[3,0]]},"rule":"rows_shown","expected":null},{"where":"","arguments":{"tuple":[{"axes":"ax"},[[1,5],[2,8],[9,0],[3,6]],[2,7],[3,0]]},"rule":"neighborhood_marked","expected":null}],"mistakes":[{"hint":"The rows are drawn, but on other axes than the `ax` that was passed in.","varies":false,"libraries":[],"results":[[null,"expected: the same drawing, but on ax. It drew elsewhere than on the given ax. `plt.plot`, `plt.scatter` and `plt.subplots` use other axes."],[null,"expected: a drawing on ax. It drew elsewhere than on the given ax. `plt.plot`, `plt.scatter` and `plt.subplots` use other axes."]]},{"hint":"No legend on `ax` names the points. That takes both a `label=` in each call and `ax.legend()`.","varies":false,"libraries":[],"results":[null,[null,"expected: a legend that names what is drawn."]]},{"hint":"The picture is mirrored. Which feature should run across?","varies":false,"libraries":[],"results":[[null,"expected: the first feature across, and the second up."],[null,"expected: what the legend calls \\"neighbors\\" to be the listed rows, and no others."]]},{"hint":"Some rows are not drawn. Can a reader judge a neighborhood without the rows that were passed over?","varies":false,"libraries":[],"results":[[null,"expected: a point for every row of X."],null]},{"hint":"The points that the legend calls neighbors are not the listed rows. Are the right points drawn, and does each name stand beside the right marker?","varies":false,"libraries":[],"results":[null,[null,"expected: what the legend calls \\"neighbors\\" to be the listed rows, and no others."]]},{"hint":"What the legend calls the target is not the point x. Which argument holds it, and in which order?","varies":false,"libraries":[],"results":[null,[null,"expected: what the legend calls \\"target\\" to be the one point x."]]},{"hint":"The legend does not name the target. Is it drawn, and labelled with the word that the exercise gives?","varies":false,"libraries":[],"results":[null,[null,"expected: a legend entry with the word \\"target\\"."]]},{"hint":"The legend does not name the neighbors. Are they drawn, and labelled with the exercise\'s word?","varies":false,"libraries":[],"results":[null,[null,"expected: a legend entry with the word \\"neighbors\\"."]]}]}}}', globals())
