"""The answers to knn2_diagnostics, exported by `knn-course build`."""

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.base import RegressorMixin
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import GridSearchCV
from sklearn.model_selection import LeaveOneOut
from sklearn.model_selection import PredefinedSplit
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neighbors import NearestNeighbors
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import MinMaxScaler


def bias_variance(predictions, truth):
    """The bias and the variance of the predictions, at each point."""
    return predictions.mean(axis=0) - truth, predictions.var(axis=0)


class KNNRegressor(RegressorMixin, BaseEstimator):
    """The two base classes add `score`, and let scikit-learn copy the model and set its k."""

    def __init__(self, k=5):
        self.k = k

    def fit(self, X, y):
        self.rows_, self.outcomes_ = np.array(X), np.array(y)
        return self

    def predict(self, X_new):
        gaps = np.linalg.norm(X_new[:, np.newaxis] - self.rows_, axis=2)
        return self.outcomes_[np.argsort(gaps, axis=1)[:, : self.k]].mean(axis=1)


def loo_rmse(X, y, k):
    """The leave-one-out RMSE of kNN with k neighbors."""
    held_out = cross_val_predict(KNeighborsRegressor(n_neighbors=k), X, y, cv=LeaveOneOut())
    return root_mean_squared_error(y, held_out)


def fold_errors(X, y, kvals, fold, scaled):
    """The held-out RMSEs, with a row for each k in kvals and a column for each fold."""
    steps = [("scale", MinMaxScaler() if scaled else "passthrough"), ("knn", KNeighborsRegressor())]
    search = GridSearchCV(
        Pipeline(steps),
        {"knn__n_neighbors": kvals},
        cv=PredefinedSplit(fold),
        scoring="neg_root_mean_squared_error",
    ).fit(X, y)
    return -np.column_stack([search.cv_results_[f"split{f}_test_score"] for f in range(search.n_splits_)])


def good_k_range(kvals, errors, tolerance):
    """The smallest, the best and the largest k of the unbroken run of good k."""
    first = best = last = np.argmin(errors)
    is_good = errors <= (1 + tolerance) * errors[best]
    while first > 0 and is_good[first - 1]:
        first -= 1
    while last + 1 < len(kvals) and is_good[last + 1]:
        last += 1
    return kvals[[first, best, last]]


def distance_shares(X):
    """Each feature's share of the squared distances between all pairs of rows."""
    # The sum over all pairs is n squared times the column's variance, and the factor cancels.
    spread = X.var(axis=0)
    return spread / spread.sum()


def rescaled_neighbors(X_train, X_new, k):
    """The distances and the positions of each new row's k nearest training rows, after rescaling."""
    scaler = MinMaxScaler().fit(X_train)
    finder = NearestNeighbors(n_neighbors=k).fit(scaler.transform(X_train))
    return finder.kneighbors(scaler.transform(X_new))


def plot_neighborhood(ax, X, x, rows):
    """Draw the rows of X on ax, and mark the target x and its neighbors."""
    ax.scatter(X[:, 0], X[:, 1], s=12, color="darkgrey", label="All cases")
    ax.scatter(X[rows, 0], X[rows, 1], s=55, facecolors="none", edgecolors="C0", label="Neighbors")
    ax.scatter(x[0], x[1], s=130, marker="X", color="C1", edgecolors="white", label="Target")
    ax.legend()
