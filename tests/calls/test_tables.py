"""Encoding tables without loss, and comparing them by label."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knn_course.calls.call import CallResult, invoke_answer
from knn_course.calls.difference import difference
from knn_course.calls.serialization import from_json, to_json
from knn_course.calls.values import OpaqueValue, normalize_value
from knn_course.sandbox import protocol

DAYS = pd.date_range("2027-01-04", periods=3, name="day")
SALES = pd.DataFrame({"total": [1e9, 2e9, 3e9], "share": [0.1, 0.2, 0.7], "n": [1, 2, 3]}, index=list("abc"))
TABLES = {
    "plain": SALES,
    "dates": pd.DataFrame(
        {"when": [DAYS[0], pd.NaT, DAYS[2]], "local": DAYS.tz_localize("Europe/Oslo"), "gap": DAYS - DAYS[0]},
        index=DAYS,
    ),
    "categories": pd.Series(
        pd.Categorical(["low", None, "high"], ["low", "mid", "high"], ordered=True), name="level"
    ),
    "bins": pd.cut(pd.Series([1, 5, 9]), [0, 4, 10]).value_counts(),
    "periods": pd.Series([1.5, np.nan], pd.period_range("2027-01", periods=2, freq="M")),
    "nullable": pd.DataFrame(
        {"n": pd.array([1, None], "Int64"), "ok": pd.array([True, None], "boolean"), "text": ["a", None]}
    ),
    "two levels": SALES.assign(kind=list("xxy")).groupby(["kind", "n"]).agg(["min", "max"]),
    "repeated labels": pd.DataFrame([[1, 2], [3, 4]], index=[0, 0], columns=["a", "a"]),
    "empty": SALES.iloc[:0],
}


def round_trip_message(value):
    return protocol.decode_message(
        protocol.encode_message(CallResult(normalize_value(value)))[protocol.HEADER.size :]
    ).value


@pytest.mark.parametrize(
    "round_trip", [round_trip_message, lambda table: from_json(to_json(table))], ids=["msgpack", "json"]
)
@pytest.mark.parametrize("name", TABLES)
def test_round_trip_preserves_labels_and_dtypes(name, round_trip):
    table = TABLES[name]
    assert_equal = pd.testing.assert_frame_equal if table.ndim == 2 else pd.testing.assert_series_equal
    assert_equal(round_trip(table), table, check_freq=False)
    assert difference(round_trip(table), table, ordered=True) is None


@pytest.mark.parametrize(
    ("actual", "detail"),
    [
        (
            SALES.rename(columns={"n": "count"}),
            "columns are missing: 'n'. These columns should not be there: 'count'",
        ),
        (
            SALES.set_axis(list("bac")),
            "In row 'a', column 'total' it has 2000000000.0 in place of 1000000000.0",
        ),
        (SALES.assign(share=0.0), "In row 'a', column 'share' it has 0.0 in place of 0.1"),
        (SALES.assign(n=[1, 2, None]), "In row 'c', column 'n' it has a missing value in place of 3"),
        (SALES.reset_index(drop=True), "rows are missing: 'a', 'b', 'c'"),
        (SALES.to_numpy(), "should return a DataFrame"),
        (SALES["n"], "should return a DataFrame"),
    ],
)
def test_difference_describes_the_table_mismatch(actual, detail):
    assert detail in difference(round_trip_message(actual), SALES)


def test_dates_differ_from_their_strings():
    dates = pd.Series(DAYS)
    assert difference(round_trip_message(dates.dt.date), dates) is None
    assert "In row 0" in difference(round_trip_message(dates.astype(str)), dates)


def test_ordered_selects_the_axes_whose_order_is_compared():
    reversed_rows, reversed_columns = SALES.iloc[::-1], SALES.iloc[:, ::-1]
    for ordered, expected in {False: [0, 0], "rows": [1, 0], "columns": [0, 1], True: [1, 1]}.items():
        assert [
            bool(difference(actual, SALES, ordered=ordered)) for actual in (reversed_rows, reversed_columns)
        ] == expected


def test_series_is_compared_by_value_with_an_expected_array():
    assert difference(round_trip_message(pd.Series([1.0, 2.0], index=[7, 3])), np.array([1.0, 2.0])) is None


@pytest.mark.parametrize(
    "mutate_table",
    [
        lambda table: table.insert(0, "new", 1),
        lambda table: setattr(table, "index", list("xyz")),
        lambda table: table.pop("n"),
        lambda table: table.iloc.__setitem__((0, 1), 0.5),
    ],
)
def test_mutated_table_argument_is_detected(mutate_table):
    assert invoke_answer(mutate_table, (SALES,)).mutated_argument_number == 1
    assert invoke_answer(len, (TABLES["dates"],)).mutated_argument_number == 0


def test_sets_are_compared_by_their_members():
    assert difference(round_trip_message({1, 2}), normalize_value({2, 1})) is None
    assert difference(round_trip_message({1, 3}), normalize_value({2, 1})) == ""
    assert isinstance(round_trip_message(object()), OpaqueValue)


@given(st.integers(0, 400), st.binary(max_size=3))
def test_corrupt_table_is_rejected_or_decodes_to_plain_data(offset, corrupt_bytes):
    message = protocol.encode_message(CallResult(TABLES["dates"].assign(level=TABLES["categories"].array)))[
        protocol.HEADER.size :
    ]
    try:
        value = protocol.decode_message(
            message[:offset] + corrupt_bytes + message[offset + len(corrupt_bytes) :]
        ).value
    except ValueError:
        return
    assert isinstance(difference(value, SALES), str)
