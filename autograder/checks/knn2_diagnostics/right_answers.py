"""Right answers that look nothing like the reference. Each must earn every point."""

import itertools
import math
import statistics

from scipy.spatial.distance import cdist, pdist
from sklearn.metrics import make_scorer, mean_squared_error
from sklearn.model_selection import KFold, LeaveOneGroupOut, cross_val_score
from sklearn.neighbors import BallTree
from sklearn.pipeline import make_pipeline


@right("bias_variance")
def bias_variance_in_lists(fits, f):
    """The standard library, other parameter names, and a list of two lists."""
    columns = list(zip(*fits.tolist()))
    return [[statistics.fmean(c) - t for c, t in zip(columns, f)], [statistics.pvariance(c) for c in columns]]


@right("bias_variance")
def bias_variance_in_pandas(predictions, truth):
    """Two Series."""
    table = pd.DataFrame(predictions)
    return table.mean() - truth, table.var(ddof=0)


@right("bias_variance")
def variance_as_what_is_left(predictions, truth):
    """The squared error less the squared bias, stacked in one array."""
    bias = (predictions - truth).mean(axis=0)
    return np.vstack([bias, ((predictions - truth) ** 2).mean(axis=0) - bias**2])


@right("loo_rmse")
def loo_by_scores(X, y, k):
    """Scores for each row, on all cores."""
    model = KNeighborsRegressor(k)
    scores = cross_val_score(model, X, y, cv=LeaveOneOut(), scoring="neg_mean_squared_error", n_jobs=-1)
    return math.sqrt(-scores.mean())


@right("loo_rmse")
def loo_in_a_loop(X, y, k):
    """A loop with a debug print, and a search by brute force on two threads."""
    total = 0
    for i in range(len(y)):
        model = KNeighborsRegressor(k, algorithm="brute", n_jobs=2).fit(np.delete(X, i, 0), np.delete(y, i))
        total += (y[i] - model.predict(X[[i]])[0]) ** 2
        print(i, total)
    return (total / len(y)) ** 0.5


@right("loo_rmse")
def loo_in_one_fit(X, y, k):
    """One fit, since scikit-learn leaves each stored row out of its own neighbors."""
    return root_mean_squared_error(y, y[NearestNeighbors(n_neighbors=k).fit(X).kneighbors()[1]].mean(axis=1))


@right("loo_rmse")
def loo_later_row_on_a_tie(X, y, k):
    """Plain Python, taking the later of two equally near rows."""
    squares = []
    for i, row in enumerate(X):
        others = sorted((math.dist(row, X[j]), -j) for j in range(len(X)) if j != i)
        squares.append((y[i] - sum(y[-j] for _, j in others[:k]) / k) ** 2)
    return math.sqrt(sum(squares) / len(squares))


@right("loo_rmse")
def loo_by_grid_search(X, y, k):
    """A grid of one k, with as many shuffled folds as rows."""
    folds = KFold(len(y), shuffle=True)
    search = GridSearchCV(
        KNeighborsRegressor(), {"n_neighbors": [k]}, cv=folds, scoring="neg_mean_squared_error"
    )
    return np.sqrt(-search.fit(X, y).best_score_)


@right("fold_errors")
def search_on_two_cores(X, y, kvals, fold, scaled):
    """A talkative search with n_jobs=2, returned as a DataFrame."""
    model = make_pipeline(*[MinMaxScaler()] * scaled, KNeighborsRegressor())
    grid = {"kneighborsregressor__n_neighbors": list(kvals)}
    options = {
        "cv": PredefinedSplit(fold),
        "scoring": "neg_root_mean_squared_error",
        "n_jobs": 2,
        "verbose": 2,
    }
    return pd.DataFrame(GridSearchCV(model, grid, **options).fit(X, y).cv_results_).filter(like="split").abs()


@right("fold_errors")
def scores_for_each_k(data, outcome, ks, groups, rescale):
    """The folds as groups, a scorer of its own, all cores, and a list of arrays."""
    rows = []
    for k in ks:
        model = KNeighborsRegressor(int(k))
        if rescale is True:
            model = make_pipeline(MinMaxScaler(), model)
        options = {"cv": LeaveOneGroupOut(), "scoring": make_scorer(mean_squared_error), "n_jobs": -1}
        rows.append(cross_val_score(model, data, outcome, groups=groups, **options) ** 0.5)
    return rows


@right("fold_errors")
def predictions_then_folds(X, y, kvals, fold, scaled):
    """All held-out predictions first, grouped by fold in pandas."""
    table = []
    for k in kvals:
        model = Pipeline([("s", MinMaxScaler() if scaled else None), ("m", KNeighborsRegressor(k))])
        misses = pd.Series(y - cross_val_predict(model, X, y, cv=PredefinedSplit(fold)))
        table.append(misses.pow(2).groupby(fold).mean().pow(0.5).tolist())
    return table


@right("fold_errors")
def folds_without_scikit_learn(X, y, kvals, fold, scaled):
    """NumPy and SciPy, with the training rows reversed and one sort for all k."""
    table = np.empty((len(kvals), len(set(fold))))
    for label in set(fold):
        stored, outcomes = X[fold != label][::-1], y[fold != label][::-1]
        unit = np.array([np.ptp(column) or 1 for column in stored.T]) if scaled else 1
        order = cdist(X[fold == label] / unit, stored / unit, "sqeuclidean").argsort(axis=1)
        means = outcomes[order].cumsum(axis=1)[:, kvals - 1] / kvals
        table[:, label] = np.sqrt(((means - y[fold == label, None]) ** 2).mean(axis=0))
    return table


@right("good_k_range")
def range_between_bad_entries(kvals, errors, tolerance):
    """From the nearest entries that are not good, by the relative excess, as an array."""
    best = errors.argmin()
    bad = np.r_[-1, np.flatnonzero(errors / errors.min() - 1 > tolerance), len(errors)]
    return kvals[[bad[bad < best].max() + 1, best, bad[bad > best].min() - 1]]


@right("good_k_range")
def range_by_groups(ks, rmse, tol):
    """Runs from itertools, as a list."""
    lowest, best = min(zip(rmse.tolist(), ks.tolist()))
    for _, run in itertools.groupby(zip(ks, rmse), lambda pair: pair[1] - lowest <= tol * lowest):
        run = [k for k, _ in run]
        if best in run:
            return [run[0], best, run[-1]]


@right("good_k_range")
def range_in_pandas(kvals, errors, tolerance):
    """Numbered runs in a Series."""
    curve = pd.Series(errors, index=kvals)
    good = curve <= curve.min() + curve.min() * tolerance
    runs = (good != good.shift()).cumsum()
    chosen = runs.index[runs == runs[curve.idxmin()]]
    return chosen.min(), curve.idxmin(), chosen.max()


@right("distance_shares")
def shares_in_three_loops(X):
    """The formula as it stands, in plain Python."""
    totals = [sum((a - b) ** 2 for a, b in itertools.combinations(column, 2)) for column in X.T]
    return [total / sum(totals) for total in totals]


@right("distance_shares")
def shares_by_pdist(X):
    """SciPy's distances, one column at a time, as a tuple."""
    return tuple(
        pdist(X[:, [j]], "sqeuclidean").sum() / pdist(X, "sqeuclidean").sum() for j in range(X.shape[1])
    )


@right("distance_shares")
def shares_of_sample_variances(X):
    """Sample variances, whose divisor cancels, as a Series."""
    variances = pd.DataFrame(X).var()
    return variances / variances.sum()


@right("rescaled_neighbors")
def neighbors_by_hand(train, new, k):
    """Plain Python, with the two results in a list."""
    units = [(max(column) - min(column)) or 1 for column in train.T]
    found = [sorted((math.dist(a / units, b / units), i) for i, a in enumerate(train))[:k] for b in new]
    return [[[d for d, _ in row] for row in found], [[i for _, i in row] for row in found]]


@right("rescaled_neighbors")
def neighbors_from_a_pipeline(X_train, X_new, k):
    """A regressor with dummy outcomes inside a pipeline, by brute force on all cores."""
    model = make_pipeline(MinMaxScaler(), KNeighborsRegressor(algorithm="brute", n_jobs=-1))
    model.fit(X_train, np.zeros(len(X_train)))
    return model[-1].kneighbors(model[:-1].transform(X_new), n_neighbors=k)


@right("rescaled_neighbors")
def neighbors_from_a_tree(X_train, X_new, k):
    """A ball tree, and two DataFrames."""
    scaler = MinMaxScaler()
    apart, rows = BallTree(scaler.fit_transform(X_train)).query(scaler.transform(X_new), k)
    return pd.DataFrame(apart), pd.DataFrame(rows)


@right("plot_neighborhood")
def others_drawn_apart(ax, X, x, rows):
    """Each row drawn once, with a legend that is clear although it bends the wording."""
    chosen = np.isin(np.arange(len(X)), rows)
    ax.scatter(*X[~chosen].T, c="lightgrey", label="Not neighbours")
    ax.scatter(*X[chosen].T, marker="s", label=f"The target's {len(rows)} neighbours")
    ax.scatter(*x, marker="*", label="TARGET")
    ax.legend(loc="upper right")
    return ax


@right("plot_neighborhood")
def markers_and_spokes(ax, X, x, rows):
    """Markers from ax.plot, labels given to the legend, and extra lines."""
    ax.plot(X[:, 0], X[:, 1], "k.")
    ax.plot(X[rows, 0], X[rows, 1], "bo")
    ax.plot(x[0], x[1], "r*")
    ax.legend(["countries", "neighbors", "target"])
    ax.axvline(x[0])
    for row in X[rows]:
        ax.plot([x[0], row[0]], [x[1], row[1]], color="grey")


@right("plot_neighborhood")
def one_call_for_each_neighbor(ax, X, x, rows):
    """pandas for the rows, and a loop that labels only the first neighbor."""
    pd.DataFrame(X, columns=["a", "b"]).plot.scatter("a", "b", ax=ax, color="grey")
    for number, row in enumerate(rows):
        ax.scatter(*X[row], color="blue", label=None if number else "Neighbors")
    ax.scatter([x[0]], [x[1]], color="red", label="Target")
    ax.legend()


@right("KNNRegressor")
class loops_and_lists(RegressorMixin, BaseEstimator):
    """Keeps pairs in a list, and sorts them for each new row."""

    def __init__(self, k=5):
        self.k = k

    def fit(self, X, y):
        self.pairs = list(zip(X.tolist(), y.tolist()))
        return self

    def predict(self, X_new):
        ranked = [sorted(self.pairs, key=lambda pair: np.sum((x - pair[0]) ** 2)) for x in X_new]
        return [sum(y for _, y in pairs[: self.k]) / self.k for pairs in ranked]
