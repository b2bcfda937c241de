"""Model-written answers in the styles of public code, to measure the hints on.

A docstring names the fault, or starts with "Right."
"""

# ruff: noqa

from sklearn.model_selection import cross_val_score


@answer("bias_variance")
def answer_1(predictions, truth):
    """The squared bias, and a variance over s - 1."""
    return (predictions.mean(axis=0) - truth) ** 2, predictions.var(axis=0, ddof=1)


@answer("bias_variance")
def answer_2(predictions, truth):
    """Each study's miss in place of the mean's."""
    return predictions - truth, predictions.var(axis=0)


@answer("bias_variance")
def answer_3(predictions, truth):
    """The wrong axis."""
    return np.mean(predictions, axis=1) - truth, np.var(predictions, axis=1)


@answer("bias_variance")
def answer_4(predictions, truth):
    """The variance is not divided."""
    mean = predictions.mean(axis=0)
    return mean - truth, ((predictions - mean) ** 2).sum(axis=0)


@answer("bias_variance")
def answer_5(predictions, truth):
    """A third result."""
    bias, variance = predictions.mean(axis=0) - truth, predictions.var(axis=0)
    return bias, variance, bias**2 + variance


@answer("loo_rmse")
def answer_6(X, y, k):
    """The root of the mean R squared, which is NaN."""
    return np.sqrt(np.mean(cross_val_score(KNeighborsRegressor(k), X, y, cv=LeaveOneOut())))


@answer("loo_rmse")
def answer_7(X, y, k):
    """NumPy, with the root of a negative number."""
    return np.sqrt(-np.mean((y - y.mean()) ** 2))


@answer("loo_rmse")
def answer_8(X, y, k):
    """A flat row goes to predict."""
    misses = []
    for i in range(len(y)):
        keep = np.arange(len(y)) != i
        misses.append(y[i] - KNeighborsRegressor(k).fit(X[keep], y[keep]).predict(X[i]))
    return np.sqrt(np.mean(np.square(misses)))


@answer("loo_rmse")
def answer_9(X, y, k):
    """Predictions in a column broadcast against y."""
    predictions = [KNeighborsRegressor(k).fit(X[a], y[a]).predict(X[b]) for a, b in LeaveOneOut().split(X)]
    return np.sqrt(np.mean((y - np.array(predictions)) ** 2))


@answer("loo_rmse")
def answer_10(X, y, k):
    """The mean of one-row RMSEs."""
    scoring = "neg_root_mean_squared_error"
    return -cross_val_score(KNeighborsRegressor(k), X, y, cv=LeaveOneOut(), scoring=scoring).mean()


@answer("loo_rmse")
def answer_11(X, y, k):
    """k is never passed on."""
    return root_mean_squared_error(y, cross_val_predict(KNeighborsRegressor(), X, y, cv=LeaveOneOut()))


def searched(X, y, grid, fold, scaled):
    model = Pipeline([("s", MinMaxScaler() if scaled else "passthrough"), ("m", KNeighborsRegressor())])
    search = GridSearchCV(model, grid, cv=PredefinedSplit(fold), scoring="neg_root_mean_squared_error")
    return pd.DataFrame(search.fit(X, y).cv_results_)


@answer("fold_errors")
def answer_12(X, y, kvals, fold, scaled):
    """The mean, the sd and the rank come along."""
    return -searched(X, y, {"m__n_neighbors": kvals}, fold, scaled).filter(regex="test_score").to_numpy()


@answer("fold_errors")
def answer_13(X, y, kvals, fold, scaled):
    """Negative, and on its side."""
    return searched(X, y, {"m__n_neighbors": kvals}, fold, scaled).filter(regex="split").to_numpy().T


@answer("fold_errors")
def answer_14(X, y, kvals, fold, scaled):
    """The setting lacks its step's name."""
    return -searched(X, y, {"n_neighbors": kvals}, fold, scaled).filter(regex="split").to_numpy()


@answer("fold_errors")
def answer_15(X, y, kvals, fold, scaled):
    """Scaled beforehand."""
    X = MinMaxScaler().fit_transform(X) if scaled else X
    return -searched(X, y, {"m__n_neighbors": kvals}, fold, False).filter(regex="split")


@answer("good_k_range")
def answer_16(kvals, errors, tolerance):
    """Without the 1 +."""
    low = high = best = np.argmin(errors)
    while low > 0 and errors[low - 1] <= tolerance * errors[best]:
        low -= 1
    while high < len(kvals) - 1 and errors[high + 1] <= tolerance * errors[best]:
        high += 1
    return kvals[low], kvals[best], kvals[high]


@answer("good_k_range")
def answer_17(kvals, errors, tolerance):
    """No test for the ends."""
    low = high = best = np.argmin(errors)
    while errors[low - 1] <= (1 + tolerance) * errors[best]:
        low -= 1
    while errors[high + 1] <= (1 + tolerance) * errors[best]:
        high += 1
    return kvals[low], kvals[best], kvals[high]


@answer("good_k_range")
def answer_18(kvals, errors, tolerance):
    """Every good k counts, and the limit is excluded."""
    good = kvals[errors < (1 + tolerance) * errors.min()]
    return good[0], kvals[errors.argmin()], good[-1]


@answer("good_k_range")
def answer_19(kvals, errors, tolerance):
    """Each entry is compared with the one beside it."""
    low = high = best = np.argmin(errors)
    while low > 0 and errors[low - 1] <= (1 + tolerance) * errors[low]:
        low -= 1
    while high < len(kvals) - 1 and errors[high + 1] <= (1 + tolerance) * errors[high]:
        high += 1
    return kvals[low], kvals[best], kvals[high]


@answer("distance_shares")
def answer_20(X):
    """The last row is never paired."""
    totals = sum((X[a] - X[b]) ** 2 for a in range(len(X) - 1) for b in range(a, len(X) - 1))
    return totals / np.sum(totals)


@answer("distance_shares")
def answer_21(X):
    """Divided by the largest total."""
    return X.var(axis=0) / X.var(axis=0).max()


@answer("rescaled_neighbors")
def answer_22(X_train, X_new, k):
    """The scaler is fitted twice."""
    scaler = MinMaxScaler()
    finder = NearestNeighbors(n_neighbors=k).fit(scaler.fit_transform(X_train))
    return finder.kneighbors(scaler.fit_transform(X_new))


@answer("rescaled_neighbors")
def answer_23(X_train, X_new, k):
    """Positions only."""
    scaler = MinMaxScaler().fit(X_train)
    finder = NearestNeighbors(n_neighbors=k).fit(scaler.transform(X_train))
    return finder.kneighbors(scaler.transform(X_new), return_distance=False)


@answer("rescaled_neighbors")
def answer_24(X_train, X_new, k):
    """The search is fitted to the raw rows."""
    return (
        NearestNeighbors(n_neighbors=k).fit(X_train).kneighbors(MinMaxScaler().fit(X_train).transform(X_new))
    )


@answer("plot_neighborhood")
def answer_25(ax, X, x, rows):
    """The legend's list names the wrong series."""
    ax.scatter(X[:, 0], X[:, 1])
    ax.scatter(X[rows, 0], X[rows, 1], label="Neighbors")
    ax.scatter(x[0], x[1], label="Target")
    ax.legend(["Cases", "Target", "Neighbors"])


@answer("plot_neighborhood")
def answer_26(ax, X, x, rows):
    """A legend with no labels."""
    ax.scatter(X[:, 0], X[:, 1])
    ax.scatter(X[rows, 0], X[rows, 1])
    ax.scatter(x[0], x[1])
    ax.legend()


@answer("plot_neighborhood")
def answer_27(ax, X, x, rows):
    """Rows in place of columns."""
    ax.scatter(X[0], X[1])
    ax.scatter(X[rows][0], X[rows][1], label="Neighbors")
    ax.scatter(x[0], x[1], label="Target")
    ax.legend()


@answer("bias_variance")
def answer_28(predictions, truth):
    """Right. The mean of the squares less the square of the mean."""
    return (predictions - truth).mean(0), (predictions**2).mean(0) - predictions.mean(0) ** 2


@answer("loo_rmse")
def answer_29(X, y, k):
    """Right. kneighbors without an argument."""
    return root_mean_squared_error(y, y[NearestNeighbors(n_neighbors=k).fit(X).kneighbors()[1]].mean(axis=1))


@answer("fold_errors")
def answer_30(X, y, kvals, fold, scaled):
    """Right. A DataFrame."""
    return searched(X, y, {"m__n_neighbors": list(kvals)}, fold, scaled).filter(regex="split").abs()


@answer("distance_shares")
def answer_31(X):
    """Right. Every pair twice."""
    totals = ((X[:, None] - X[None]) ** 2).sum(axis=(0, 1))
    return totals / totals.sum()


@answer("plot_neighborhood")
def answer_32(ax, X, x, rows):
    """Right. Colored by a value."""
    ax.scatter(X[:, 0], X[:, 1], c=X[:, 0], label="Countries")
    ax.scatter(*X[rows].T, c=np.arange(len(rows)), marker="s", label="Neighbors")
    ax.scatter(*x, marker="*", s=200, alpha=0.5, label="Target")
    ax.legend()
