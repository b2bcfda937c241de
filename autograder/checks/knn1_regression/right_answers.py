"""Right answers that look nothing like the reference. Each must earn every point."""

import heapq
import math
import random
import statistics
import warnings
from fractions import Fraction


@right("rmse")
def rmse_in_a_loop(actual, predicted):
    """Plain Python, with other parameter names."""
    total = 0
    for a, b in zip(actual, predicted):
        total += (a - b) ** 2
    return math.sqrt(total / len(actual))


@right("rmse")
def rmse_by_norm(y, yhat):
    """A norm, with a debug print and a warning."""
    print("errors", y - yhat)
    warnings.warn("remember to remove this")
    return np.linalg.norm(y - yhat) / np.sqrt(y.size)


@right("rmse")
def rmse_exactly(y, yhat):
    """Exact fractions, returned as an array with no axes."""
    squares = [(Fraction(a) - Fraction(b)) ** 2 for a, b in zip(y.tolist(), yhat.tolist())]
    return np.array(math.sqrt(sum(squares) / len(squares)))


@right("rmse")
def rmse_with_unused_import(y, yhat):
    """Imports SciPy and does not use it."""
    import scipy.spatial.distance  # noqa: F401

    return pd.Series(y).sub(yhat).pow(2).mean() ** 0.5


@right("distances")
def distances_in_a_loop(X, x):
    """Two loops, returning a list."""
    result = []
    for i in range(len(X)):
        total = 0
        for j in range(len(x)):
            total += (X[i][j] - x[j]) ** 2
        result.append(math.sqrt(total))
    return result


@right("distances")
def distances_row_by_row(points, point):
    """NumPy on one row at a time."""
    return np.array([np.sqrt(np.sum((row - point) ** 2)) for row in points])


@right("distances")
def distances_by_expansion(X, x):
    """The square multiplied out, which rounds differently."""
    return np.sqrt(np.maximum((X**2).sum(axis=1) - 2 * X @ x + x @ x, 0))


@right("distances")
def distances_as_series(X, x):
    """A pandas Series, by way of hypot."""
    return pd.Series(np.hypot.reduce(np.abs(X - x).astype(float), axis=1))


@right("nearest_neighbors")
def neighbors_by_sorted_pairs(X, x, k):
    """Sorts (distance, position) pairs, and returns a list."""
    return [i for _, i in sorted((d, i) for i, d in enumerate(distances(X, x)))[:k]]


@right("nearest_neighbors")
def neighbors_by_heap(X, x, k):
    """A heap on squared distances, returned as a tuple."""
    squared = ((X - x) ** 2).sum(axis=1).tolist()
    return tuple(heapq.nsmallest(k, range(len(X)), key=squared.__getitem__))


@right("nearest_neighbors")
def neighbors_one_at_a_time(data, point, count):
    """Picks the nearest remaining row, k times over."""
    apart, chosen = list(distances(data, point)), []
    for _ in range(count):
        best = 0
        for i in range(len(apart)):
            if apart[i] < apart[best]:
                best = i
        chosen.append(best)
        apart[best] = math.inf
    return np.array(chosen, dtype=object)


@right("nearest_neighbors")
def neighbors_as_index(X, x, k):
    """A pandas Index."""
    return pd.Series(distances(X, x)).sort_values(kind="mergesort").index[:k]


@right("knn_predict")
def predict_in_a_loop(X_train, y_train, X_new, k):
    """Loops and a running total."""
    predictions = []
    for row in X_new:
        total = 0
        for i in nearest_neighbors(X_train, row, k):
            total += y_train[i]
        predictions.append(total / k)
    return predictions


@right("knn_predict")
def predict_all_at_once(X_train, y_train, X_new, k=5):
    """One table of all distances."""
    squared = ((X_new[:, None, :] - X_train[None, :, :]) ** 2).sum(axis=2)
    return y_train[squared.argsort(axis=1, kind="stable")[:, :k]].mean(axis=1)


def predict_one(rows, outcomes, point, k):
    ranked = sorted(range(len(rows)), key=lambda i: math.dist(rows[i], point))
    return statistics.fmean(outcomes[i] for i in ranked[:k])


@right("knn_predict")
def predict_with_helper(X_train, y_train, X_new, k):
    """The standard library alone, through a helper."""
    return [predict_one(X_train.tolist(), y_train.tolist(), point, k) for point in X_new.tolist()]


@right("error_curves")
def curves_in_a_loop(X_train, y_train, X_test, y_test, kvals):
    """A list of two lists."""
    training, test = [], []
    for k in kvals:
        training.append(rmse(y_train, knn_predict(X_train, y_train, X_train, k)))
        test.append(rmse(y_test, knn_predict(X_train, y_train, X_test, k)))
    return [training, test]


@right("error_curves")
def curves_as_one_array(X_train, y_train, X_test, y_test, kvals):
    """One array with two rows."""
    sets = [(X_train, y_train), (X_test, y_test)]
    return np.array([[rmse(y, knn_predict(X_train, y_train, X, k)) for k in kvals] for X, y in sets])


@right("plot_error_curves")
def legend_from_a_list(ax, kvals, train_rmse, test_rmse):
    """Names the lines in the legend call, draws right to left, and marks the best k."""
    x = [-math.log(k) for k in kvals][::-1]
    ax.plot(x, test_rmse[::-1], "o-", x, train_rmse[::-1], "s--")
    ax.legend(["TEST error", "Error in Training"])
    ax.axvline(-math.log(kvals[np.argmin(test_rmse)]))
    ax.set_xlabel("log(1/k)")
    ax.set_ylabel("RMSE")
    return ax


@right("plot_error_curves")
def through_pyplot(ax, kvals, train_rmse, test_rmse):
    """Makes ax current and then uses pyplot, with the course's colors."""
    plt.sca(ax)
    plt.plot(np.log(1 / kvals), train_rmse, color=knnlab.BLUE, label="train")
    plt.plot(np.log(1 / kvals), test_rmse, color=knnlab.ORANGE, label="test")
    plt.xlabel("log(1/k)")
    plt.ylabel("RMSE")
    plt.legend()
    plt.show()


@right("make_folds")
def folds_by_standard_library(n, nfold, seed):
    """Python's own generator, returning a list."""
    labels = [i % nfold for i in range(n)]
    random.Random(seed).shuffle(labels)
    return labels


@right("make_folds")
def folds_by_global_seed(n, nfold, seed):
    """NumPy's global generator, with labels stored as floats."""
    np.random.seed(seed)
    fold = np.zeros(n)
    for label, rows in enumerate(np.array_split(np.random.permutation(n), nfold)):
        fold[rows] = label
    return fold


@right("make_folds")
def folds_by_rank(n, nfold, seed):
    """Cuts the ranks of random numbers into equal parts."""
    return np.random.RandomState(seed).rand(n).argsort() * nfold // n


@right("cv_knn")
def cv_folds_outermost(X, y, kvals, fold):
    """Folds in the outer loop, and the squares of RMSEs."""
    mses = np.zeros((fold.max() + 1, len(kvals)))
    for f in range(fold.max() + 1):
        for j, k in enumerate(kvals):
            mses[f, j] = rmse(y[fold == f], knn_predict(X[fold != f], y[fold != f], X[fold == f], k)) ** 2
    return np.sqrt(mses.mean(axis=0))


@right("cv_knn")
def cv_by_masking(X, y, kvals, fold):
    """Puts a row's own fold infinitely far away, and groups with pandas."""
    apart = np.linalg.norm(X[:, None] - X[None], axis=2)
    apart[fold[:, None] == fold[None]] = np.inf
    ranked = y[apart.argsort(axis=1, kind="stable")]
    squares = [pd.Series((y - ranked[:, :k].mean(axis=1)) ** 2) for k in kvals]
    return pd.Series([square.groupby(fold).mean().mean() ** 0.5 for square in squares], index=kvals)


@right("rescale")
def rescale_with_a_warning(X):
    """Divides by zero, and mends the result."""
    return np.nan_to_num((X - X.min(axis=0)) / (X.max(axis=0) - X.min(axis=0)))


@right("rescale")
def rescale_in_a_loop(X):
    """Column by column, calling itself."""
    if X.ndim == 2:
        return np.column_stack([rescale(X[:, j]) for j in range(X.shape[1])])
    low, high = min(X), max(X)
    return [0 if high == low else (value - low) / (high - low) for value in X]


@right("rescale")
def rescale_as_table(X):
    """A DataFrame, or a Series."""
    table = pd.DataFrame(X) if X.ndim == 2 else pd.Series(X)
    return ((table - table.min()) / (table.max() - table.min())).fillna(0)


@right("paper_prediction")
def from_the_table():
    """Has Python do the sum."""
    return round((40.684 + 23.515 + 37.995) / 3, 1)
