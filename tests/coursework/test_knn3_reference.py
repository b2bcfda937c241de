"""The reference solution of knn3_classification against the lesson's figures and scikit-learn."""

import runpy

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

import knnlab
from scratch_course import REPOSITORY_ROOT

REFERENCE = runpy.run_path(str(REPOSITORY_ROOT / "solutions/knn3_classification/reference.py"))
accuracy, majority_vote, knn_classify, standardize, split_scores = (
    REFERENCE[name] for name in ("accuracy", "majority_vote", "knn_classify", "standardize", "split_scores")
)
PENGUINS = knnlab.load_penguins()
TABLES_BY_FEATURE_COUNT = {
    2: PENGUINS[knnlab.BILL_AND_MASS].to_numpy(),
    4: PENGUINS[knnlab.PENGUIN_FEATURES].to_numpy(),
}
SPECIES = PENGUINS["species"].to_numpy()
TRAIN_INDICES, TEST_INDICES = knnlab.penguin_split(1)


def load_expected_rows(name):
    rows = pd.read_csv(REPOSITORY_ROOT / "tests/coursework/expected" / name).itertuples()
    return [pytest.param(row, id=f"{row.features}-{row.units}-{row.k}") for row in rows]


def predict_species(feature_count, units, k, train=TRAIN_INDICES, test=TEST_INDICES):
    tables = TABLES_BY_FEATURE_COUNT[feature_count][train], TABLES_BY_FEATURE_COUNT[feature_count][test]
    X_train, X_test = tables if units == "raw" else standardize(*tables)
    return knn_classify(X_train, SPECIES[train], X_test, k)


@pytest.fixture(scope="module")
def hundred_splits():
    return tuple(map(np.array, zip(*map(knnlab.penguin_split, range(100)), strict=True)))


def test_the_split_is_stratified():
    assert sorted([*TRAIN_INDICES, *TEST_INDICES]) == list(range(342))
    assert np.unique(SPECIES[TRAIN_INDICES], return_counts=True)[1].tolist() == [106, 47, 86]
    assert np.unique(SPECIES[TEST_INDICES], return_counts=True)[1].tolist() == [45, 21, 37]


def test_baseline_and_largest_k_always_predict_adelie():
    assert majority_vote(SPECIES[TRAIN_INDICES]) == "Adelie"
    largest_k_predictions = predict_species(2, "standardised", 239)
    assert set(largest_k_predictions) == {"Adelie"}
    assert round(accuracy(SPECIES[TEST_INDICES], largest_k_predictions), 3) == 0.437


@pytest.mark.parametrize("row", load_expected_rows("penguins_split1.csv"))
def test_accuracy_on_split_1_matches_the_lesson(row):
    score = accuracy(SPECIES[TEST_INDICES], predict_species(row.features, row.units, row.k))
    assert score == pytest.approx(row.correct_of_103 / 103)


def test_the_training_score_is_perfect_at_k_1():
    assert accuracy(SPECIES[TRAIN_INDICES], predict_species(2, "standardised", 1, test=TRAIN_INDICES)) == 1


def test_only_chinstrap_accuracy_drops_at_k_101():
    def count_correct_by_species(k):
        return (
            pd.Series(predict_species(2, "standardised", k) == SPECIES[TEST_INDICES])
            .groupby(SPECIES[TEST_INDICES])
            .sum()
            .tolist()
        )

    assert (count_correct_by_species(9), count_correct_by_species(101)) == ([44, 17, 36], [44, 6, 36])


@pytest.mark.parametrize("row", load_expected_rows("penguins_100_splits.csv"))
def test_accuracy_on_100_splits_is_in_the_expected_range(row, hundred_splits):
    if row.units == "raw":
        splits = zip(*hundred_splits, strict=True)
        scores = [
            accuracy(SPECIES[test], predict_species(row.features, "raw", row.k, train, test))
            for train, test in splits
        ]
    else:
        scores = split_scores(TABLES_BY_FEATURE_COUNT[row.features], SPECIES, *hundred_splits, [row.k])
    assert row.min_correct <= round(103 * np.sum(scores)) <= row.max_correct


def test_k_9_scores_higher_than_k_1_in_most_splits(hundred_splits):
    k1_scores, k9_scores = split_scores(TABLES_BY_FEATURE_COUNT[2], SPECIES, *hundred_splits, [1, 9]).T
    assert 73 <= (k9_scores > k1_scores).sum() <= 81
    assert 6 <= (k9_scores < k1_scores).sum() <= 12


@pytest.mark.parametrize("k", [1, 2, 4, 9, 60])
def test_classifies_and_scores_as_sklearn_does_tied_votes_included(k):
    rng = np.random.default_rng(k)
    X, X_new = rng.normal(size=(60, 3)), rng.normal(size=(80, 3))
    y, y_new = (rng.choice(["tern", "Owl", "auk", "kittiwake"], size).astype(object) for size in (60, 80))
    predicted = knn_classify(X, y, X_new, k)
    assert predicted.tolist() == KNeighborsClassifier(k).fit(X, y).predict(X_new).tolist()
    assert accuracy(y_new, predicted) == pytest.approx(accuracy_score(y_new, predicted))


def test_standardizes_as_sklearn_does_constant_columns_included():
    X = np.column_stack([TABLES_BY_FEATURE_COUNT[4][TRAIN_INDICES], np.full(239, 0.1), np.full(239, 5.0)])
    X_new = np.column_stack([TABLES_BY_FEATURE_COUNT[4][TEST_INDICES], np.full(103, 0.3), np.full(103, 2.0)])
    assert X.std(axis=0)[4] > 0, "rounding should hide that this column is constant"
    scaler = StandardScaler().fit(X)
    for actual, table in zip(standardize(X, X_new), (X, X_new), strict=True):
        np.testing.assert_allclose(actual, scaler.transform(table), atol=1e-12)
