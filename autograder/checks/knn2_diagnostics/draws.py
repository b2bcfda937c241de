"""Random inputs with a clear gap after each neighbor that counts, so that no way of breaking ties matters."""

import numpy as np

from checks.inputs import UN_FEATURES, draw_until, is_clear, un


def countries(rng, n):
    """The four features and the infant mortality of n countries."""
    rows = rng.permutation(len(un(UN_FEATURES)))[:n]
    return un(UN_FEATURES)[rows], un("infantMortality")[rows]


def in_training_units(X_train, X_new):
    spread = np.ptp(X_train, axis=0)
    spread = np.where(spread == 0, 1, spread)
    return X_train / spread, X_new / spread


def for_leave_one_out(draw, k):
    """X, y and k, where `draw` gives X and y. Each row is its own first neighbor, so the gap is at k + 1."""
    return *draw_until(draw, lambda X, _: is_clear(X, X, [k + 1])), k


def for_folds(draw, kvals, fold, scaled):
    """The arguments of `fold_errors`, where `draw` gives X and y."""

    def is_good(X, _):
        splits = [(X[fold != label], X[fold == label]) for label in np.unique(fold)]
        return all(is_clear(*(in_training_units(*pair) if scaled else pair), kvals) for pair in splits)

    return *draw_until(draw, is_good), np.array(kvals), fold, scaled


def for_neighbors(draw, k):
    """X_train, X_new and k, where `draw` gives the tables. The order counts, so every gap up to k is clear."""
    return *draw_until(draw, lambda *tables: is_clear(*in_training_units(*tables), range(1, k + 1))), k
