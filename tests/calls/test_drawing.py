"""Matching the series of a drawing to its legend entries."""

import matplotlib
import pytest

import knnlab
from knn_course.calls.drawing import AXES, capture_drawing

matplotlib.use("agg")


def test_unlabelled_series_are_matched_to_legend_entries_by_style():
    def draw_series(ax):
        ax.scatter([0], [0], color="black", marker="o")
        ax.scatter([1], [1], color="black", marker="*")
        ax.legend(["round", "star"])

    assert [series["legend"] for series in capture_drawing(draw_series, [AXES])["series"]] == [
        "round",
        "star",
    ]


@pytest.mark.parametrize(
    ("labels", "message_pattern"), [([], r"call `ax.legend\(\)`"), (["test", "latest"], "2 legend entries")]
)
def test_visible_plot_check_reports_why_no_series_matches(labels, message_pattern):
    def draw_series(ax):
        ax.plot([0], [0], [1], [1])
        if labels:
            ax.legend(labels)

    with pytest.raises(AssertionError, match=message_pattern):
        knnlab.check(draw_series, AXES, of=knnlab.points_called("test"), expect=[[0.0, 0.0]])


def test_legend_style_takes_precedence_over_series_labels():
    def draw_series(ax):
        ax.scatter([0], [0], label="first")
        ax.scatter([1], [1], label="second")
        ax.legend(["second", "first"])

    assert [series["legend"] for series in capture_drawing(draw_series, [AXES])["series"]] == [
        "second",
        "first",
    ]
