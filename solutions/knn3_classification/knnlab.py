"""Data, visible checks and figures for the k-nearest neighbors notebooks. There is no need to edit this."""

from collections.abc import Callable
from collections.abc import Iterable, Sequence
from collections.abc import Iterator
from collections.abc import Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any
import copy
import dis
import io
import linecache
import numbers
import numpy as np
import pandas as pd
import sys
import threading
import traceback


MAX_ITEMS = 200_000
MAX_DEPTH = 8


class Opaque:
    """Stands for a value that is not plain data. As a dataclass, it would cross the wire as a dict."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and other.description == self.description

    def __repr__(self) -> str:
        return self.description


def plain(value: object) -> Any:
    """None, a number, a string, an array of those, a tuple or dict of plain data, or an `Opaque`."""
    try:
        return _plain(value, [MAX_ITEMS], 0)
    except (OverflowError, MemoryError):
        return Opaque("a value far too large")


def _plain(value: Any, budget: list[int], depth: int) -> Any:
    def spend(items: int) -> None:
        budget[0] -= items
        if budget[0] < 0 or depth > MAX_DEPTH:
            raise OverflowError

    if value is None or isinstance(value, Opaque):
        return value
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str):
        spend(len(value) // 8)
        return str.encode(value, errors="replace").decode()
    if isinstance(value, numbers.Integral):
        return int(value) if abs(int(value)) < 2**63 else float(value)
    if isinstance(value, numbers.Number) and not isinstance(value, complex | np.complexfloating):
        return float(value)  # type: ignore[arg-type]
    if hasattr(value, "__array__") and not isinstance(value, type):
        array = np.asarray(value)
        spend(array.size)
        if array.dtype.kind in "biuf":
            return array.item() if array.ndim == 0 and array.itemsize <= 8 else _widened(array)
        return _plain(array.tolist(), budget, depth + 1)
    if isinstance(value, Mapping):
        spend(len(value))
        return {str(key): _plain(item, budget, depth + 1) for key, item in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        spend(len(value))
        items = tuple(_plain(item, budget, depth + 1) for item in value)
        return items if isinstance(value, tuple) else stacked(items)
    return Opaque(f"a value of type {type(value).__name__[:40]}")


def _widened(array: Any) -> Any:
    return array.astype({"b": bool, "f": np.float64}.get(array.dtype.kind, np.int64), copy=False)


def stacked(items: tuple[Any, ...]) -> Any:
    """The items as one array if they are all numbers or all strings in one shape, or else as they are."""
    if not items:
        return np.zeros(0)
    if all(isinstance(item, int | float) for item in items):
        return np.array(items)
    if all(isinstance(item, str) and len(item) <= 200 for item in items):
        return np.array(items)
    rows = [stacked(item) if isinstance(item, tuple) else item for item in items]
    all_arrays = all(isinstance(row, np.ndarray) for row in rows)
    if all_arrays and len({(row.shape, row.dtype.kind == "U") for row in rows}) == 1:
        return np.array(rows)
    return items


def show(value: Any, digits: int = 6) -> str:
    """A plain value on one short line."""
    if isinstance(value, Opaque):
        return value.description
    if isinstance(value, np.ndarray) and value.ndim:
        if value.size <= 24 and len(value) <= 24:
            return f"[{', '.join(show(item, digits) for item in value)}]"
        start = ", ".join(show(item, digits) for item in value[:3] if np.size(item) <= 6)
        return f"[{start}{', ' if start else ''}... shape {value.shape}]"
    if isinstance(value, tuple | list):
        items = [show(item, digits) for item in value[:6]] + ["..."] * (len(value) > 6)
        return shortened(f"({', '.join(items)})", 600)
    if isinstance(value, dict):
        pairs = [f"{key}: {show(item, digits)}" for key, item in list(value.items())[:6]]
        return shortened(f"{{{', '.join(pairs)}}}", 600)
    if isinstance(value, float | np.floating):
        return repr(float(f"{value:.{digits}g}"))
    return shortened(repr(value.item() if isinstance(value, np.generic) else value), 80)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]} [cut short]"


class BlankAxes:
    """Stands in a check's arguments for the `ax` to draw on."""

    def __repr__(self) -> str:
        return "ax"


AXES = BlankAxes()
spare_axes: list[Any] = []


def new_axes() -> Any:
    import matplotlib.pyplot as plt

    return plt.figure().add_subplot()


def drawn_by(function: Any, arguments: list[Any]) -> dict[str, Any]:
    """Call a plot function, and return the labels, the scales and each series that it drew."""
    import matplotlib.pyplot as plt

    ax = spare_axes.pop() if spare_axes else new_axes()
    # With another figure current, `plt.plot` does not reach `ax` by luck.
    decoy = spare_axes[0].figure if spare_axes else plt.figure()
    plt.figure(decoy.number)
    try:
        function(*(ax if isinstance(argument, BlankAxes) else argument for argument in arguments))
    finally:
        plt.close(ax.figure)
        if not spare_axes:
            plt.close(decoy)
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


def _legend_entry(ax: Any, artist: Any) -> str:
    """What the legend calls a series. `ax.legend(["a", "b"])` leaves it unlabelled, so looks count too."""
    legend = ax.get_legend() or next(iter(ax.figure.legends), None)
    if legend is None:
        return ""
    texts = [text.get_text() for text in legend.get_texts()]
    if artist.get_label() in texts:
        return str(artist.get_label())
    entries = zip(legend.legend_handles, texts, strict=False)
    return next((str(text) for handle, text in entries if _look(handle) == _look(artist)), "")


def _look(artist: Any) -> str:
    if hasattr(artist, "get_marker"):
        return str((artist.get_color(), artist.get_linestyle(), artist.get_marker()))
    artist = artist.patches[0] if getattr(artist, "patches", None) else artist
    if not hasattr(artist, "get_facecolor"):
        return ""
    marker = [path.vertices for path in artist.get_paths()[:1]] if hasattr(artist, "get_paths") else []
    return str((np.ravel(artist.get_facecolor())[:4], np.ravel(artist.get_edgecolor())[:4], marker))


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


# Python calls the first for a lazy import, and pandas the second on plain arrays.
_HARMLESS = {"__getattr__", "issparse"}
_cleared: dict[tuple[str, ...], dict[int, object]] = {}


@contextmanager
def watching(packages: tuple[str, ...]) -> Iterator[list[str]]:
    """Yields a list that gains the name of each of these packages that runs meanwhile."""
    used: list[str] = []
    cleared = _cleared.setdefault(packages, {})

    def on_call(frame: FrameType, event: str, argument: object) -> None:
        if id(frame.f_code) in cleared or used:
            return
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package in packages:
            if frame.f_code.co_name not in _HARMLESS and not _importing(frame):
                used.append(package)
        elif package == "__main__" and (compiled := _compiled_class_named(frame, packages)):
            used.append(compiled)
        else:
            cleared[id(frame.f_code)] = frame.f_code

    before, before_in_threads = sys.gettrace(), threading.gettrace()
    if packages:
        sys.settrace(on_call)
        threading.settrace(on_call)
    try:
        yield used
    finally:
        sys.settrace(before)
        threading.settrace(before_in_threads)


def _importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


def _compiled_class_named(frame: FrameType, packages: tuple[str, ...]) -> str:
    """Compiled code starts no frame, so it is known by the function that names its class."""
    names = frame.f_code.co_names
    scopes = [frame.f_globals]
    for name in names:
        module = frame.f_globals.get(name, sys.modules.get(name))
        if isinstance(module, ModuleType) and module.__name__.partition(".")[0] in packages:
            parts = [vars(module).get(part) for part in names]
            scopes += [vars(module), *(vars(part) for part in parts if isinstance(part, ModuleType))]
    for name in names:
        for value in (scope.get(name) for scope in scopes):
            package = str(value.__module__).partition(".")[0] if isinstance(value, type) else ""
            if package in packages and _loads(frame, name):
                return package
    return ""


def _loads(frame: FrameType, name: str) -> bool:
    steps = list(dis.get_instructions(frame.f_code))
    imports = zip(steps, steps[1:], strict=False)
    aliases = [name, *(b.argval for a, b in imports if a.opname == "IMPORT_FROM" and a.argval == name)]
    return any(
        s.opname.startswith("LOAD_") and s.opname != "LOAD_CONST" and s.argval in aliases for s in steps
    )


@dataclass(frozen=True)
class Reply:
    value: Any = None
    error: str = ""
    error_line: str = ""
    changed_argument: int = 0
    library: str = ""


def call(function: Any, arguments: tuple[Any, ...], without: tuple[str, ...]) -> Reply:
    """Call with copies of the arguments, watching for the packages that it must do `without`."""
    copies = [copy.deepcopy(argument) for argument in arguments]
    used: list[str] = []
    try:
        if draws(arguments):
            value = drawn_by(function, copies)
        else:
            with watching(without) as used:
                value = function(*copies)
        value = plain(value)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return Reply(library=used[0]) if used else error_reply(error)
    changed = [n for n, pair in enumerate(zip(arguments, copies, strict=True), start=1) if _changed(*pair)]
    return Reply(value, changed_argument=min(changed, default=0), library=min(used, default=""))


def error_reply(error: BaseException) -> Reply:
    """The error and the notebook's own line that raised it. No other code is quoted."""
    frames = [
        (frame.f_code.co_filename, number)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
    ]
    line = linecache.getline(*frames[-1]).strip() if frames else ""
    kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    try:
        text = f"{kind}: {error}".removesuffix(": ")
    except Exception:
        text = kind
    return Reply(error=plain(shortened(text, 300)), error_line=plain(shortened(line, 200)))


def draws(arguments: tuple[Any, ...]) -> bool:
    return any(isinstance(argument, BlankAxes) for argument in arguments)


def _changed(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        return bool(before.shape != after.shape or before.tobytes() != after.tobytes())
    return isinstance(before, list) and repr(before) != repr(after)


def describe_call(name: str, arguments: tuple[Any, ...]) -> str:
    return f"{name}({', '.join(show(argument) for argument in arguments)})"


def is_unwritten(reply: Reply) -> bool:
    return reply.error.startswith("NotImplementedError")


def broken_rule(reply: Reply) -> str:
    """What went wrong whatever the value was, to follow the call in a sentence. Empty if nothing did."""
    if is_unwritten(reply):
        return "is not written yet: it still raises NotImplementedError."
    if reply.error:
        return f"raised {reply.error}" + (f"\n  in the line: {reply.error_line}" if reply.error_line else "")
    if reply.library:
        return f"used {reply.library}. This function is to be written from scratch, so that earns nothing."
    if reply.changed_argument:
        return f"changed its argument number {reply.changed_argument}. Work on a copy: the caller still needs it."
    return ""


TOLERANCE = 1e-6
MISSING_RETURN = "Is the `return` missing?"


def difference(got: Any, expected: Any, tolerance: float = TOLERANCE) -> str | None:
    """None if the two agree, or else a sentence on how they differ (empty if it is plain to see).

    Floats may differ by `tolerance` times the largest expected magnitude. Integers must be integers.
    """
    if got is None:
        return None if expected is None else MISSING_RETURN
    if isinstance(expected, tuple):
        parts = tuple(map(_unstacked, got)) if isinstance(got, np.ndarray) and got.ndim else got
        if not isinstance(parts, tuple) or len(parts) != len(expected):
            return f"It should return {len(expected)} things."
        for number, (part, wanted) in enumerate(zip(parts, expected, strict=True), start=1):
            if (detail := difference(part, wanted, tolerance)) is not None:
                return f"Result {number} of {len(expected)} differs. {detail}".strip()
        return None
    if isinstance(expected, dict):
        if not isinstance(got, dict) or got.keys() != expected.keys():
            return f"It should return a dict with the keys {', '.join(expected)}."
        return difference(tuple(got[key] for key in expected), tuple(expected.values()), tolerance)
    if not isinstance(expected, np.ndarray | int | float | str):
        return None if type(got) is type(expected) and got == expected else ""
    got = stacked(got) if isinstance(got, tuple) else got
    if not isinstance(got, np.ndarray | int | float | str):
        return "That is the wrong kind of value."
    return _array_difference(np.asarray(got), np.asarray(expected), tolerance)


def _unstacked(part: Any) -> Any:
    """In a list beside floats, integers have become floats too."""
    is_whole = part.dtype.kind == "f" and (np.abs(part) < 2**53).all() and (part == np.round(part)).all()
    return plain(part.astype(int) if is_whole else part)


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


# Expected values in a notebook are typed with a few digits.
VISIBLE_TOLERANCE = 1e-4
Aspect = tuple[str, Callable[[Any], object]]


class CheckFailed(AssertionError):
    def _render_traceback_(self) -> list[str]:
        """Jupyter shows this in place of a traceback through the checking code."""
        return [f"Check failed: {self}"]


def check_call(
    function: Any, arguments: tuple[Any, ...], expect: object, of: Aspect | None, without: tuple[str, ...]
) -> None:
    if not callable(function):
        raise CheckFailed(
            f"the name now holds {show(plain(function))}, not your function. Run the answer's cell again."
        )
    arguments = tuple(np.array(item) if isinstance(item, list) else item for item in arguments)
    called = describe_call(getattr(function, "__name__", "function"), arguments)
    reply, expected = call(function, arguments, without), plain(expect)
    if rule := broken_rule(reply):
        raise CheckFailed(f"{called} {rule}\n  expected{f' {of[0]}' if of else ''}: {show(expected)}")
    got, label = reply.value, "returned"
    if of:
        label = of[0]
        try:
            got = plain(of[1](got))
        except Exception as error:
            found = f"drew: {describe_drawing(got)}" if draws(arguments) else f"returned: {show(got)}"
            why = error if isinstance(error, CheckFailed) else MISSING_RETURN if got is None else ""
            raise CheckFailed(
                f"{called}\n  {found}\n  expected {label}: {show(expected)}\n  {why}".rstrip()
            ) from None
    detail = difference(got, expected, VISIBLE_TOLERANCE)
    if detail is not None:
        raise CheckFailed(
            f"{called}\n  {label}: {show(got)}\n  expected: {show(expected)}\n  {detail}".rstrip()
        )
    print(f"Passed: {called}, {label}: {show(got)}")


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


LAB_KVALS = (1, 3, 5, 9, 15, 25, 51, 101)
LAB_SPLITS = range(1, 21)


def show_lab(k: int = 1, units: str = "raw", split: int = 1) -> None:
    """Show the lab at this setting: with controls where they can work, and otherwise as a still picture."""
    from IPython.display import display

    picture = lab_picture(k, units, split)
    # The picture goes along with the controls, for viewers that cannot show them.
    shown = {"image/png": picture, "text/plain": f"The lab at k = {k}, {units} units, split {split}"}
    if find_spec("ipywidgets") and _has_live_front_end():
        display(_lab_controls(k, units, split, picture)._repr_mimebundle_() | shown, raw=True)
    else:
        display(shown, raw=True)
        print(
            "This is a still picture: the controls need ipywidgets and a running notebook.\n"
            'For another setting, run for example knnlab.show_lab(k=9, units="standardized", split=2).'
        )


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

    def redraw(change: object) -> None:
        image.value = lab_picture(k_slider.value, unit_buttons.value, split_slider.value)

    for control in (k_slider, unit_buttons, split_slider):
        control.observe(redraw, names="value")
    return ipywidgets.VBox([unit_buttons, ipywidgets.HBox([k_slider, split_slider]), image])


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
    "draw_borders",
    "load_penguins",
    "load_un",
    "mean_test_score",
    "penguin_split",
    "points_called",
    "scatter_countries",
    "scatter_penguins",
    "show_lab",
    "use_style",
]
