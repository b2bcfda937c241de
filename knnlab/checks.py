"""The visible check, with this course's rule on libraries."""

from typing import Any

from knn_course.calls.visible import Aspect, CheckFailed, check_call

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
