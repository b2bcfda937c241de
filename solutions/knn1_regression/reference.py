"""The answers to knn1_regression, exported by `knn-course build`."""

import numpy as np


def rmse(y, yhat):
    """The root mean squared error of the predictions yhat."""
    return np.sqrt(np.mean((y - yhat) ** 2))


paper_prediction = 34.06


def distances(X, x):
    """The Euclidean distance from the point x to each row of X."""
    return np.sqrt(((X - x) ** 2).sum(axis=1))


def nearest_neighbors(X, x, k):
    """The positions of the k rows of X nearest to x, nearest first."""
    return np.argsort(distances(X, x), kind="stable")[:k]


def knn_predict(X_train, y_train, X_new, k):
    """For each row of X_new, the mean outcome of its k nearest training rows."""
    return np.array([y_train[nearest_neighbors(X_train, x, k)].mean() for x in X_new])


def error_curves(X_train, y_train, X_test, y_test, kvals):
    """The training RMSEs and the test RMSEs, for each k in kvals."""
    training = [rmse(y_train, knn_predict(X_train, y_train, X_train, k)) for k in kvals]
    test = [rmse(y_test, knn_predict(X_train, y_train, X_test, k)) for k in kvals]
    return np.array(training), np.array(test)


def plot_error_curves(ax, kvals, train_rmse, test_rmse):
    """Draw both error curves on ax, against log(1/k)."""
    flexibility = np.log(1 / kvals)
    ax.plot(flexibility, train_rmse, linestyle="--", label="Training")
    ax.plot(flexibility, test_rmse, label="Test")
    ax.set(xlabel="Flexibility, log(1/k)", ylabel="RMSE (deaths per 1,000 births)")
    ax.legend()


def make_folds(n, nfold, seed):
    """A shuffled fold label, from 0 to nfold - 1, for each of n rows."""
    return np.random.default_rng(seed).permutation(np.arange(n) % nfold)


def cv_knn(X, y, kvals, fold):
    """The cross-validated RMSE for each k in kvals."""
    curve = []
    for k in kvals:
        fold_mses = []
        for label in np.unique(fold):
            held_out = fold == label
            predictions = knn_predict(X[~held_out], y[~held_out], X[held_out], k)
            fold_mses.append(np.mean((y[held_out] - predictions) ** 2))
        curve.append(np.sqrt(np.mean(fold_mses)))
    return np.array(curve)


def rescale(X):
    """X with each column mapped to the range from 0 to 1."""
    lowest = X.min(axis=0)
    spread = X.max(axis=0) - lowest
    return (X - lowest) / np.where(spread == 0, 1, spread)
