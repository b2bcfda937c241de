"""The answers to knn3_classification, exported by `knn-course build`."""

import numpy as np


def accuracy(y, yhat):
    """The share of the predictions yhat that equal the true labels y."""
    return np.mean(np.asarray(y) == np.asarray(yhat))


def majority_vote(labels):
    """The commonest label. Of equally common ones, the first in sorted order."""
    candidates, votes = np.unique(labels, return_counts=True)
    return str(candidates[np.argmax(votes)])


def knn_classify(X_train, y_train, X_new, k):
    """For each row of X_new, the commonest label among its k nearest training rows."""
    winners = []
    for new_row in X_new:
        # Squared distances have the same order as distances.
        by_distance = np.square(X_train - new_row).sum(axis=1).argsort(kind="stable")
        winners.append(majority_vote(y_train[by_distance[:k]]))
    return np.array(winners)


def standardize(X_train, X_new):
    """Both tables in standard deviations from the mean, both by the columns of X_train."""
    center = X_train.mean(axis=0)
    # Rounding can leave a constant column, such as one of 0.1, with an sd just above 0.
    is_constant = (X_train == X_train[0]).all(axis=0)
    divisor = np.where(is_constant, 1, X_train.std(axis=0))
    return (X_train - center) / divisor, (X_new - center) / divisor


def split_scores(X, y, train_rows, test_rows, kvals):
    """The test accuracy in standardized units, for each split (rows) and each k (columns)."""
    scores = np.zeros((len(train_rows), len(kvals)))
    for s, (stored, held_out) in enumerate(zip(train_rows, test_rows, strict=True)):
        Z_stored, Z_held_out = standardize(X[stored], X[held_out])
        for column, k in enumerate(kvals):
            scores[s, column] = accuracy(y[held_out], knn_classify(Z_stored, y[stored], Z_held_out, k))
    return scores
