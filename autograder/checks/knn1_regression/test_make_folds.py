import pytest

from knn_course.checking.rules import meets
from knnlab.fold_rules import even_folds, seeded_folds, shuffled_folds

pytestmark = [pytest.mark.without("sklearn", "scipy"), pytest.mark.one_slip_keeps(0.5)]


def test_equal_sizes(student):
    """Makes folds of equal size where it can, down to one row each."""
    for seed, (n, nfold) in enumerate([(12, 3), (6, 6), (200, 10), (60, 2), (300, 150)], start=1):
        meets(even_folds, student.make_folds, n, nfold, seed)


def test_unequal_sizes(student):
    """Spreads the rows that are left over."""
    # In floats, 11 * (15 / 11) falls just short of 15.
    for seed, (n, nfold) in enumerate([(193, 10), (11, 4), (15, 11), (13, 12), (342, 7)], start=1):
        meets(even_folds, student.make_folds, n, nfold, seed)


def test_shuffled(student, rng):
    """Shuffles the rows among the folds."""
    for n, nfold in [(400, 4), (405, 5)]:
        meets(shuffled_folds, student.make_folds, n, nfold, int(rng.integers(1, 1000)))


def test_seed(student, rng):
    """Gives the same folds for the same seed, and other folds for another."""
    first = int(rng.integers(2, 1000))
    meets(seeded_folds, student.make_folds, 60, 5, first, first + 1)


def test_seed_zero(student):
    """Treats 0 as a seed like any other."""
    for other_seed in (1, 42):
        meets(seeded_folds, student.make_folds, 60, 5, 0, other_seed)
