"""How `agree` and `same` compare tables, as docs/exercises.md describes it."""

import pandas as pd
import pytest

from knn_course.checking.rules import Mismatch, same

LOAVES = pd.DataFrame(
    {"units": [9, 5, 7], "takings": [4e9, 2e9, 3e9], "share": [0.5, 0.2, 0.3]}, ["rye", "bun", "tart"]
)


def test_order_is_compared_only_on_the_ordered_axis():
    reordered = LOAVES[["share", "takings", "units"]]
    same(reordered, LOAVES)
    same(reordered, LOAVES, ordered="rows")
    with pytest.raises(Mismatch):
        same(reordered, LOAVES, ordered="columns")


@pytest.mark.parametrize(
    "actual",
    [LOAVES.assign(share=0.0), LOAVES.rename(columns=str.upper), LOAVES.set_axis(["bun", "rye", "tart"])],
    ids=["zeros beside a large column", "column names", "wrong index"],
)
def test_different_table_raises_mismatch(actual):
    with pytest.raises(Mismatch):
        same(actual, LOAVES)


def test_row_order_is_ignored_with_duplicate_labels():
    sales = LOAVES.set_axis(["rye", "rye", "tart"])
    same(sales[::-1], sales)
    with pytest.raises(Mismatch):
        same(sales.set_axis(["rye", "tart", "rye"]), sales)
