import numpy as np
import pytest

from checks.inputs import PENGUIN_FEATURES, cloud, draw_until, is_clear, penguins
from checks.knn3_classification.labels import BIRDS, words

pytestmark = [pytest.mark.without("sklearn", "scipy"), pytest.mark.one_slip_keeps(0.5)]

X = np.array([[0.0], [1.0], [3.0], [7.0], [12.0], [20.0], [33.0]])
Y = words("owl owl tern owl tern tern tern")
TRAIN = np.array([[0, 2, 3, 5], [6, 1, 4, 0], [5, 3, 6, 1]])
TEST = np.array([[1, 4, 6], [2, 5, 3], [4, 0, 2]])


def test_small(agree):
    """Gives the test accuracy, with a row for each split and a column for each k."""
    agree(X, Y, TRAIN, TEST, np.array([1, 3]))
    agree(X, Y, TRAIN[1:], TEST[1:], np.array([1, 2]))


def test_order_and_shape(agree):
    """Keeps to the given rows, and to the order of the splits and of kvals, also for one split or one k."""
    agree(X, Y, TRAIN[:1], TEST[:1], np.array([4, 1, 3]))
    agree(X, Y, TRAIN[::-1], TEST[::-1], np.array([1]))
    agree(X, Y, TRAIN[[0, 2, 0]], TEST[[0, 2, 0]], np.array([3, 1, 3]))
    agree(X, Y, TRAIN, TEST[:, :2], np.array([1, 3]))
    agree(X, Y, TRAIN[:, :2], TEST, np.array([1]))


def test_standardizes(agree):
    """Standardizes the features, also integers and constant ones."""
    table = np.array([[1, 300], [2, 900], [4, 520], [11, 340], [12, 860], [14, 610]])
    labels = words("auk auk auk tern tern tern", object)
    train, test = np.array([[0, 2, 4, 5], [1, 2, 3, 5]]), np.array([[1, 3], [0, 4]])
    agree(table, labels, train, test, np.array([1]))
    agree(np.column_stack([table, [5] * 6]), labels, train, test, np.array([1, 4]))


def test_no_leakage(agree):
    """Takes the mean and the sd from each split's own training cases."""
    # The last row would stretch the second column's sd until that column hardly counted.
    table = np.array([[0.0, 0.0], [4.0, 1.0], [3.0, 0.1], [1.0, 0.9], [2.5, 50.0]])
    labels = words("auk tern auk tern tern")
    agree(table, labels, np.array([[0, 1]]), np.array([[2, 3, 4]]), np.array([1]))
    train, test = np.array([[0, 1, 4], [0, 1, 2]]), np.array([[2, 3], [3, 4]])
    agree(table, labels, train, test, np.array([1]))
    agree(table, labels, train[::-1], test[::-1], np.array([1]))


def clear_splits(rng, reference, X_all, y_all, n_train, n_test, nsplit, kvals):
    def draw():
        cases = rng.permutation(len(X_all))[: n_train + n_test]
        rows = np.array([rng.permutation(len(cases)) for _ in range(nsplit)])
        return X_all[cases], y_all[cases], rows[:, :n_train], rows[:, n_train:], np.array(kvals)

    def is_good(X, y, train_rows, test_rows, kvals):
        tables = (reference.standardize(X[a], X[b]) for a, b in zip(train_rows, test_rows, strict=True))
        return all(is_clear(*pair, kvals) for pair in tables)

    return draw_until(draw, is_good)


def test_real_data(agree, reference, rng):
    """Scores penguins and other tables, with any number of features and splits."""
    table, species = penguins(PENGUIN_FEATURES), penguins("species")
    agree(*clear_splits(rng, reference, table, species, 24, 11, 2, [9, 1]))
    agree(*clear_splits(rng, reference, cloud(rng, 13, 5), rng.choice(BIRDS[:2], 13), 6, 7, 12, [1]))
