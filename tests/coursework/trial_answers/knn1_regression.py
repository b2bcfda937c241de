"""Model-written answers in the styles of public code, to measure the hints on.

A docstring names the fault, or starts with "Right."
"""

# ruff: noqa

import math
import random
from collections import Counter


@answer("rmse")
def answer_1(y, yhat):
    """A caret for a power."""
    return np.sqrt(np.mean((y - yhat) ^ 2))


@answer("rmse")
def answer_2(y, yhat):
    """Half the MSE, and no root."""
    return 0.5 * np.mean((yhat - y) ** 2)


@answer("rmse")
def answer_3(y, yhat):
    """The loop starts at 1."""
    total = 0
    for i in range(1, len(y)):
        total += (y[i] - yhat[i]) ** 2
    return math.sqrt(total / len(y))


@answer("rmse")
def answer_4(y, yhat):
    """Only yhat is squared."""
    return np.sqrt(np.mean(y - yhat**2))


@answer("rmse")
def answer_5(y, yhat):
    """`** 1 / 2` halves the MSE."""
    return np.mean((y - yhat) ** 2) ** 1 / 2


@answer("rmse")
def answer_6(y, yhat):
    """A formatted string."""
    return f"{np.sqrt(np.mean((y - yhat) ** 2)):.2f}"


@answer("rmse")
def answer_7(y, yhat):
    """Rounded to two digits."""
    return round(math.sqrt(sum((a - p) ** 2 for a, p in zip(y, yhat)) / len(y)), 2)


@answer("rmse")
def answer_8(y, yhat):
    """A column minus a row."""
    return np.sqrt(np.mean((y.reshape(-1, 1) - yhat) ** 2))


@answer("rmse")
def answer_9(y, yhat):
    """A norm over n."""
    return np.linalg.norm(y - yhat) / len(y)


@answer("distances")
def answer_10(X, x):
    """The last column is taken for a label."""
    out = []
    for row in X:
        total = 0.0
        for i in range(len(row) - 1):
            total += (row[i] - x[i]) ** 2
        out.append(math.sqrt(total))
    return out


@answer("distances")
def answer_11(X, x):
    """The square of the sum."""
    return [np.sqrt(np.sum(row - x) ** 2) for row in X]


@answer("distances")
def answer_12(X, x):
    """Two fixed columns."""
    return np.sqrt((X[:, 0] - x[0]) ** 2 + (X[:, 1] - x[1]) ** 2)


@answer("distances")
def answer_13(X, x):
    """Sorted."""
    return sorted(math.dist(row, x) for row in X)


@answer("distances")
def answer_14(X, x):
    """A column."""
    return np.sqrt(np.sum((X - x) ** 2, axis=1, keepdims=True))


@answer("distances")
def answer_15(X, x):
    """math.sqrt of an array."""
    return math.sqrt(np.sum((X - x) ** 2, axis=1))


@answer("distances")
def answer_16(X, x):
    """The difference of the squares."""
    return np.sqrt(np.abs(np.sum(X**2 - x**2, axis=1)))


@answer("distances")
def answer_17(X, x):
    """The root is taken inside the loop."""
    out = np.zeros(len(X))
    for i in range(len(X)):
        for j in range(len(x)):
            out[i] += (X[i, j] - x[j]) ** 2
            out[i] = np.sqrt(out[i])
    return out


@answer("distances")
def answer_18(X, x):
    """No root, and a column."""
    return ((X - x) ** 2).sum(axis=1).reshape(-1, 1)


@answer("distances")
def answer_19(X, x):
    """Pairs of position and distance."""
    return [(i, math.dist(row, x)) for i, row in enumerate(X)]


@answer("distances")
def answer_20(X, x):
    """The expanded square, unguarded."""
    return np.sqrt(-2 * np.dot(X, x) + np.sum(x**2) + np.sum(X**2, axis=1))


@answer("nearest_neighbors")
def answer_21(X, x, k):
    """argpartition."""
    return np.argpartition(distances(X, x), k)[:k]


@answer("nearest_neighbors")
def answer_22(X, x, k):
    """argpartition, then sorted by distance."""
    d = distances(X, x)
    some = np.argpartition(d, k - 1)[:k]
    return some[np.argsort(d[some])]


@answer("nearest_neighbors")
def answer_23(X, x, k):
    """Pairs come back."""
    pairs = sorted(enumerate(distances(X, x)), key=lambda pair: pair[1])
    return pairs[:k]


@answer("nearest_neighbors")
def answer_24(X, x, k):
    """Sorted by position."""
    pairs = sorted(enumerate(distances(X, x)))
    return [i for i, _ in pairs[:k]]


@answer("nearest_neighbors")
def answer_25(X, x, k):
    """Positions shift as rows are removed."""
    d, out = list(distances(X, x)), []
    for _ in range(k):
        out.append(d.index(min(d)))
        d.remove(min(d))
    return out


@answer("nearest_neighbors")
def answer_26(X, x, k):
    """An unstable sort that skips the nearest."""
    return np.argsort(distances(X, x))[1 : k + 1]


@answer("nearest_neighbors")
def answer_27(X, x, k):
    """A variable hides the function."""
    distances = distances(X, x)
    return np.argsort(distances, kind="stable")[:k]


@answer("nearest_neighbors")
def answer_28(X, x, k):
    """A selection sort that swaps, and so is unstable."""
    d = list(enumerate(distances(X, x)))
    for i in range(k):
        least = min(range(i, len(d)), key=lambda j: d[j][1])
        d[i], d[least] = d[least], d[i]
    return [i for i, _ in d[:k]]


@answer("nearest_neighbors")
def answer_29(X, x, k):
    """The k-th alone."""
    return np.argsort(distances(X, x), kind="stable")[k - 1]


@answer("nearest_neighbors")
def answer_30(X, x, k):
    """pandas' default sort."""
    return pd.Series(distances(X, x)).sort_values().index[:k].to_numpy()


@answer("knn_predict")
def answer_31(X_train, y_train, X_new, k):
    """An unstable sort."""
    out = []
    for point in X_new:
        d = np.sqrt(np.sum((X_train - point) ** 2, axis=1))
        out.append(np.mean(y_train[np.argsort(d)[:k]]))
    return np.array(out)


@answer("knn_predict")
def answer_32(X_train, y_train, X_new, k):
    """argpartition."""
    return [y_train[np.argpartition(distances(X_train, x), k - 1)[:k]].mean() for x in X_new]


@answer("knn_predict")
def answer_33(X_train, y_train, X_new, k):
    """An unstable sort, and the square of the sum."""
    out = []
    for x in X_new:
        d = [np.sqrt(np.sum(x - row) ** 2) for row in X_train]
        out.append(np.mean([y_train[i] for i in np.argsort(d)[:k]]))
    return out


@answer("knn_predict")
def answer_34(X_train, y_train, X_new, k):
    """A vote in place of a mean."""
    return [Counter(y_train[nearest_neighbors(X_train, x, k)]).most_common(1)[0][0] for x in X_new]


@answer("knn_predict")
def answer_35(X_train, y_train, X_new, k):
    """The result has the training rows' length."""
    out = np.zeros(len(y_train))
    for i, x in enumerate(X_new):
        out[i] = y_train[nearest_neighbors(X_train, x, k)].mean()
    return out


@answer("knn_predict")
def answer_36(X_train, y_train, X_new, k):
    """Only the last prediction."""
    for x in X_new:
        prediction = y_train[nearest_neighbors(X_train, x, k)].mean()
    return prediction


@answer("knn_predict")
def answer_37(X_train, y_train, X_new, k):
    """Neighbors among the new rows."""
    return [y_train[nearest_neighbors(X_new, x, k)].mean() for x in X_new]


@answer("knn_predict")
def answer_38(X_train, y_train, X_new, k):
    """Rounded, and an unstable sort."""
    return [round(y_train[distances(X_train, x).argsort()[:k]].mean(), 2) for x in X_new]


@answer("knn_predict")
def answer_39(X_train, y_train, X_new, k):
    """Sorted pairs, and the last column skipped."""
    out = []
    for x in X_new:
        pairs = sorted((math.dist(row[:-1], x[:-1]), y) for row, y in zip(X_train, y_train))
        out.append(sum(y for _, y in pairs[:k]) / k)
    return out


@answer("knn_predict")
def answer_40(X_train, y_train, X_new, k):
    """The mean of the distances."""
    return [np.sort(distances(X_train, x))[:k].mean() for x in X_new]


@answer("knn_predict")
def answer_41(X_train, y_train, X_new, k):
    """Floor division."""
    return [sum(y_train[nearest_neighbors(X_train, x, k)]) // k for x in X_new]


@answer("error_curves")
def answer_42(X_train, y_train, X_test, y_test, kvals):
    """Dicts by k."""
    train = {k: rmse(y_train, knn_predict(X_train, y_train, X_train, k)) for k in kvals}
    return train, {k: rmse(y_test, knn_predict(X_train, y_train, X_test, k)) for k in kvals}


@answer("error_curves")
def answer_43(X_train, y_train, X_test, y_test, kvals):
    """MSEs."""
    train = [np.mean((y_train - knn_predict(X_train, y_train, X_train, k)) ** 2) for k in kvals]
    return train, [np.mean((y_test - knn_predict(X_train, y_train, X_test, k)) ** 2) for k in kvals]


@answer("error_curves")
def answer_44(X_train, y_train, X_test, y_test, kvals):
    """The return is inside the loop."""
    train, test = [], []
    for k in kvals:
        train.append(rmse(y_train, knn_predict(X_train, y_train, X_train, k)))
        test.append(rmse(y_test, knn_predict(X_train, y_train, X_test, k)))
        return train, test


@answer("error_curves")
def answer_45(X_train, y_train, X_test, y_test, kvals):
    """One list under two names."""
    train = test = []
    for k in kvals:
        train.append(rmse(y_train, knn_predict(X_train, y_train, X_train, k)))
        test.append(rmse(y_test, knn_predict(X_train, y_train, X_test, k)))
    return train, test


@answer("error_curves")
def answer_46(X_train, y_train, X_test, y_test, kvals):
    """Test predictions against the training outcomes."""
    predictions = [knn_predict(X_train, y_train, X_test, k) for k in kvals]
    return [rmse(y_train, p) for p in predictions], [rmse(y_test, p) for p in predictions]


@answer("plot_error_curves")
def answer_47(ax, kvals, train_rmse, test_rmse):
    """Against k, with no axis labels."""
    ax.plot(kvals, train_rmse, "g--", label="Training error")
    ax.plot(kvals, test_rmse, "r", label="Testing error")
    ax.legend()


@answer("plot_error_curves")
def answer_48(ax, kvals, train_rmse, test_rmse):
    """A figure of its own."""
    fig, ax = plt.subplots()
    ax.plot(np.log(1 / kvals), train_rmse, label="Train RMSE")
    ax.plot(np.log(1 / kvals), test_rmse, label="Test RMSE")
    ax.set_xlabel("flexibility")
    ax.set_ylabel("error")
    ax.legend()
    plt.show()


@answer("plot_error_curves")
def answer_49(ax, kvals, train_rmse, test_rmse):
    """The legend and the labels go through plt."""
    ax.plot(np.log(1 / kvals), train_rmse, label="train")
    ax.plot(np.log(1 / kvals), test_rmse, label="test")
    plt.xlabel("x")
    plt.ylabel("y")
    plt.legend()


@answer("plot_error_curves")
def answer_50(ax, kvals, train_rmse, test_rmse):
    """Dots in place of lines."""
    ax.scatter(np.log(1 / kvals), train_rmse, label="train")
    ax.scatter(np.log(1 / kvals), test_rmse, label="test")
    ax.set(xlabel="x", ylabel="y")
    ax.legend()


@answer("plot_error_curves")
def answer_51(ax, kvals, train_rmse, test_rmse):
    """ax.xlabel does not exist."""
    ax.plot(np.log(1 / kvals), train_rmse, label="train")
    ax.xlabel("x")


@answer("make_folds")
def answer_52(n, nfold, seed):
    """Lists of rows, with the remainder dropped."""
    random.seed(seed)
    rows, folds = list(range(n)), []
    for _ in range(nfold):
        folds.append([rows.pop(random.randrange(len(rows))) for _ in range(int(n / nfold))])
    return folds


@answer("make_folds")
def answer_53(n, nfold, seed):
    """The last fold takes the remainder."""
    order, fold, size = np.random.default_rng(seed).permutation(n), np.zeros(n, int), n // nfold
    for f in range(nfold):
        fold[order[f * size : (f + 1) * size if f < nfold - 1 else n]] = f
    return fold


@answer("make_folds")
def answer_54(n, nfold, seed):
    """Returns what shuffle returns."""
    return np.random.default_rng(seed).shuffle(np.arange(n) % nfold)


@answer("make_folds")
def answer_55(n, nfold, seed):
    """Blocks of the size rounded up."""
    labels = np.repeat(np.arange(nfold), math.ceil(n / nfold))[:n]
    return np.random.default_rng(seed).permutation(labels)


@answer("make_folds")
def answer_56(n, nfold, seed):
    """The generator is seeded and not used."""
    rng = np.random.default_rng(seed)
    labels = np.arange(n) % nfold
    np.random.shuffle(labels)
    return labels


@answer("make_folds")
def answer_57(n, nfold, seed):
    """A shuffled copy is thrown away."""
    labels = np.sort(np.arange(n) % nfold)
    np.random.default_rng(seed).permutation(labels)
    return labels


@answer("make_folds")
def answer_58(n, nfold, seed):
    """Independent labels, with no seed."""
    return np.random.randint(0, nfold, n)


@answer("make_folds")
def answer_59(n, nfold, seed):
    """The seed 42, and the remainder dropped."""
    np.random.seed(42)
    return np.random.permutation(list(range(nfold)) * (n // nfold))


def mses(X, y, k, fold, labels):
    return [
        np.mean((y[fold == f] - knn_predict(X[fold != f], y[fold != f], X[fold == f], k)) ** 2)
        for f in labels
    ]


@answer("cv_knn")
def answer_60(X, y, kvals, fold):
    """A dict by k."""
    return {k: np.sqrt(np.mean(mses(X, y, k, fold, set(fold)))) for k in kvals}


@answer("cv_knn")
def answer_61(X, y, kvals, fold):
    """Always five folds."""
    return [np.sqrt(np.mean(mses(X, y, k, fold, range(5)))) for k in kvals]


@answer("cv_knn")
def answer_62(X, y, kvals, fold):
    """The mean of the RMSEs, in a dict."""
    return {k: np.mean(np.sqrt(mses(X, y, k, fold, set(fold)))) for k in kvals}


@answer("cv_knn")
def answer_63(X, y, kvals, fold):
    """Divides by k in place of the number of folds."""
    return [np.sqrt(sum(mses(X, y, k, fold, set(fold))) / k) for k in kvals]


@answer("cv_knn")
def answer_64(X, y, kvals, fold):
    """Trains on the fold, and tests on the rest."""
    out = []
    for k in kvals:
        errors = [
            rmse(y[fold != f], knn_predict(X[fold == f], y[fold == f], X[fold != f], k)) for f in set(fold)
        ]
        out.append(np.sqrt(np.mean(np.square(errors))))
    return out


@answer("cv_knn")
def answer_65(X, y, kvals, fold):
    """The best k and the errors."""
    errors = np.array([np.sqrt(np.mean(mses(X, y, k, fold, set(fold)))) for k in kvals])
    return kvals[errors.argmin()], errors


@answer("cv_knn")
def answer_66(X, y, kvals, fold):
    """The training rows are joined fold by fold, which changes ties."""
    out = []
    for k in kvals:
        errors = []
        for f in np.unique(fold):
            rest = np.concatenate([np.flatnonzero(fold == g) for g in np.unique(fold) if g != f])
            errors.append(rmse(y[fold == f], knn_predict(X[rest], y[rest], X[fold == f], k)) ** 2)
        out.append(np.sqrt(np.mean(errors)))
    return out


@answer("rescale")
def answer_67(X):
    """One range for the table, with no guard."""
    return (X - np.min(X)) / (np.max(X) - np.min(X))


@answer("rescale")
def answer_68(X):
    """Column by column in place."""
    for j in range(X.shape[1]):
        X[:, j] = (X[:, j] - X[:, j].min()) / (X[:, j].max() - X[:, j].min())
    return X


@answer("rescale")
def answer_69(X):
    """`if` on an array."""
    low, high = X.min(axis=0), X.max(axis=0)
    if high == low:
        return np.zeros_like(X)
    return (X - low) / (high - low)


@answer("rescale")
def answer_70(X):
    """A constant column becomes 1."""
    spread = np.ptp(X, axis=0)
    return np.where(spread == 0, 1, (X - X.min(axis=0)) / spread)


@answer("rescale")
def answer_71(X):
    """Item assignment on a single number, for flat X."""
    spread = X.max(axis=0) - X.min(axis=0)
    spread[spread == 0] = 1
    return (X - X.min(axis=0)) / spread


@answer("rescale")
def answer_72(X):
    """An array like X, and no guard."""
    out = np.zeros_like(X)
    out[:] = (X - X.min(axis=0)) / (X.max(axis=0) - X.min(axis=0))
    return out


@answer("rmse")
def answer_73(y, yhat):
    """Right. nanmean."""
    return float(np.sqrt(np.nanmean((np.asarray(y) - np.asarray(yhat)) ** 2)))


@answer("rmse")
def answer_74(y, yhat):
    """Right. A dot product."""
    return ((y - yhat) @ (y - yhat) / len(y)) ** 0.5


@answer("distances")
def answer_75(X, x):
    """Right. einsum."""
    return np.sqrt(np.einsum("ij,ij->i", X - x, X - x))


@answer("nearest_neighbors")
def answer_76(X, x, k):
    """Right. lexsort."""
    return np.lexsort((np.arange(len(X)), np.linalg.norm(X - x, axis=1)))[:k]


@answer("nearest_neighbors")
def answer_77(X, x, k):
    """Right. pandas' nsmallest, sorted again."""
    table = pd.DataFrame({"d": distances(X, x), "i": range(len(X))})
    return table.sort_values(["d", "i"]).head(k)["i"].tolist()


@answer("knn_predict")
def answer_78(X_train, y_train, X_new, k):
    """Right. Pairs sorted by a key."""
    out = []
    for x in X_new:
        pairs = [(math.dist(row, x), y) for row, y in zip(X_train, y_train)]
        pairs.sort(key=lambda pair: pair[0])
        out.append(sum(y for _, y in pairs[:k]) / k)
    return out


@answer("plot_error_curves")
def answer_79(ax, kvals, train_rmse, test_rmse):
    """Right. Sorted, with a grid and a title."""
    order = np.argsort(kvals)
    for errors, name in ((train_rmse, "Training RMSE"), (test_rmse, "Testing RMSE")):
        ax.plot(-np.log(kvals[order]), errors[order], marker="o", label=name)
    ax.set(xlabel="log(1/k)", ylabel="RMSE", title="Errors")
    ax.grid()
    ax.legend(loc="best")


@answer("make_folds")
def answer_80(n, nfold, seed):
    """Right. A permutation modulo nfold."""
    return np.random.default_rng(seed).permutation(n) % nfold


@answer("cv_knn")
def answer_81(X, y, kvals, fold):
    """Right. Labels up to the largest."""
    return np.sqrt([np.mean(mses(X, y, k, fold, range(max(fold) + 1))) for k in kvals])


@answer("rescale")
def answer_82(X):
    """Right. A tiny number in the denominator."""
    return (X - X.min(axis=0)) / (np.ptp(X, axis=0) + 1e-8)


@answer("rescale")
def answer_83(X):
    """Right. np.divide with where."""
    spread = np.ptp(X, axis=0)
    return np.divide(X - X.min(axis=0), spread, out=np.zeros(X.shape), where=spread != 0)
