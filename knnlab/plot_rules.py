"""The rules that the plots must keep. Each returns what it expected and did not find, or "" if all is well.

Colors, markers and the rest of the wording are free.
"""

from typing import Any

import numpy as np

from knn_course.calls.difference import difference
from knn_course.calls.drawing import drawn_elsewhere
from knn_course.calls.values import show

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
