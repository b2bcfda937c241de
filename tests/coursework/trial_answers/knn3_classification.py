"""Model-written answers in the styles of public code, to measure the hints on.

A docstring names the fault, or starts with "Right."
"""

# ruff: noqa

import math
import statistics
from collections import Counter


@answer("accuracy")
def answer_1(y, yhat):
    """A rounded percentage."""
    return round(np.sum(y == yhat) * 100.0 / y.size, 2)


@answer("accuracy")
def answer_2(y, yhat):
    """The return is inside the loop."""
    correct = 0
    for i in range(len(y)):
        if y[i] == yhat[i]:
            correct += 1
        return correct / len(y)


@answer("accuracy")
def answer_3(y, yhat):
    """`is` for equality."""
    return sum(a is b for a, b in zip(y, yhat)) / len(y)


@answer("accuracy")
def answer_4(y, yhat):
    """Labels are subtracted."""
    return np.mean(y - yhat == 0)


@answer("accuracy")
def answer_5(y, yhat):
    """Rounded to three digits."""
    return np.mean(y == yhat).round(3)


@answer("majority_vote")
def answer_6(labels):
    """statistics.mode takes the first seen."""
    return statistics.mode(labels)


@answer("majority_vote")
def answer_7(labels):
    """On a tie the last vote is dropped."""
    ranking = Counter(labels).most_common(2)
    if len(ranking) == 2 and ranking[0][1] == ranking[1][1]:
        return majority_vote(labels[:-1])
    return ranking[0][0]


@answer("majority_vote")
def answer_8(labels):
    """bincount of strings."""
    return np.bincount(labels).argmax()


@answer("majority_vote")
def answer_9(labels):
    """An array has no count."""
    return max(set(labels), key=labels.count)


@answer("majority_vote")
def answer_10(labels):
    """Counts never rise above 1."""
    counts = {}
    for vote in labels:
        counts[vote] = 1
    return sorted(counts.items(), key=lambda pair: pair[1], reverse=True)[0][0]


@answer("majority_vote")
def answer_11(labels):
    """value_counts takes the first seen."""
    return pd.Series(labels).value_counts().idxmax()


@answer("majority_vote")
def answer_12(labels):
    """A list that holds the pair."""
    return Counter(labels).most_common(1)


@answer("knn_classify")
def answer_13(X_train, y_train, X_new, k):
    """An unstable sort, and the first seen wins a tied vote."""
    out = []
    for x in X_new:
        d = [np.sqrt(np.sum((x - row) ** 2)) for row in X_train]
        out.append(Counter([y_train[i] for i in np.argsort(d)[:k]]).most_common(1)[0][0])
    return np.array(out)


@answer("knn_classify")
def answer_14(X_train, y_train, X_new, k):
    """Those two, and the square of the sum."""
    out = []
    for x in X_new:
        d = [np.sqrt(np.sum(x - row) ** 2) for row in X_train]
        out.append(Counter([y_train[i] for i in np.argsort(d)[:k]]).most_common(1)[0][0])
    return np.array(out)


@answer("knn_classify")
def answer_15(X_train, y_train, X_new, k):
    """An unstable sort, and a set's order settles tied votes."""
    out = []
    for x in X_new:
        votes = [y_train[i] for i in np.argsort(np.linalg.norm(X_train - x, axis=1))[:k]]
        out.append(max(set(votes), key=votes.count))
    return out


@answer("knn_classify")
def answer_16(X_train, y_train, X_new, k):
    """Sorted pairs, and the first seen wins a tied vote."""
    out = []
    for x in X_new:
        pairs = sorted((math.dist(row, x), label) for row, label in zip(X_train, y_train))
        out.append(Counter(label for _, label in pairs[:k]).most_common(1)[0][0])
    return out


@answer("knn_classify")
def answer_17(X_train, y_train, X_new, k):
    """argpartition."""
    return [majority_vote(y_train[np.argpartition(((X_train - x) ** 2).sum(1), k - 1)[:k]]) for x in X_new]


@answer("knn_classify")
def answer_18(X_train, y_train, X_new, k):
    """Labels go into an array of floats."""
    out = np.zeros(len(X_new))
    for i, x in enumerate(X_new):
        out[i] = majority_vote(y_train[((X_train - x) ** 2).sum(1).argsort(kind="stable")[:k]])
    return out


@answer("knn_classify")
def answer_19(X_train, y_train, X_new, k):
    """The list of distances is never emptied."""
    out, pairs = [], []
    for x in X_new:
        pairs += [(math.dist(row, x), label) for row, label in zip(X_train, y_train)]
        out.append(majority_vote([label for _, label in sorted(pairs, key=lambda pair: pair[0])[:k]]))
    return out


@answer("knn_classify")
def answer_20(X_train, y_train, X_new, k):
    """k is always 3."""
    return [majority_vote(y_train[((X_train - x) ** 2).sum(1).argsort(kind="stable")[:3]]) for x in X_new]


@answer("knn_classify")
def answer_21(X_train, y_train, X_new, k):
    """The largest gap as the distance."""
    return [majority_vote(y_train[abs(X_train - x).max(1).argsort(kind="stable")[:k]]) for x in X_new]


@answer("knn_classify")
def answer_22(X_train, y_train, X_new, k):
    """cdist."""
    from scipy.spatial.distance import cdist

    return [majority_vote(y_train[row.argsort(kind="stable")[:k]]) for row in cdist(X_new, X_train)]


@answer("standardize")
def answer_23(X_train, X_new):
    """Each by its own, with no guard."""
    return (X_train - X_train.mean(0)) / X_train.std(0), (X_new - X_new.mean(0)) / X_new.std(0)


@answer("standardize")
def answer_24(X_train, X_new):
    """The mean and the sd come along."""
    mean, sd = X_train.mean(0), X_train.std(0)
    sd[sd == 0] = 1
    return (X_train - mean) / sd, (X_new - mean) / sd, mean, sd


@answer("standardize")
def answer_25(X_train, X_new):
    """pandas' sd, with no guard."""
    train, new = pd.DataFrame(X_train), pd.DataFrame(X_new)
    return (train - train.mean()) / train.std(), (new - train.mean()) / train.std()


@answer("standardize")
def answer_26(X_train, X_new):
    """1e-10 is added to the sd."""
    mean, sd = X_train.mean(0), X_train.std(0) + 1e-10
    return (X_train - mean) / sd, (X_new - mean) / sd


@answer("standardize")
def answer_27(X_train, X_new):
    """One mean and one sd."""
    return (X_train - np.mean(X_train)) / np.std(X_train), (X_new - np.mean(X_train)) / np.std(X_train)


@answer("standardize")
def answer_28(X_train, X_new):
    """The rows are standardized."""
    mean, sd = X_train.mean(1, keepdims=True), X_train.std(1, keepdims=True)
    return (X_train - mean) / sd, (X_new - mean) / sd


def score(X, y, train, test, k):
    stored, new = standardize(X[train], X[test])
    return accuracy(y[test], knn_classify(stored, y[train], new, k))


@answer("split_scores")
def answer_29(X, y, train_rows, test_rows, kvals):
    """The position in kvals serves as k."""
    return [[score(X, y, a, b, j + 1) for j in range(len(kvals))] for a, b in zip(train_rows, test_rows)]


@answer("split_scores")
def answer_30(X, y, train_rows, test_rows, kvals):
    """Error rates."""
    return [[1 - score(X, y, a, b, k) for k in kvals] for a, b in zip(train_rows, test_rows)]


@answer("split_scores")
def answer_31(X, y, train_rows, test_rows, kvals):
    """A dict of columns."""
    return {k: [score(X, y, a, b, k) for a, b in zip(train_rows, test_rows)] for k in kvals}


@answer("split_scores")
def answer_32(X, y, train_rows, test_rows, kvals):
    """Every split is the first."""
    return [[score(X, y, train_rows[0], test_rows[0], k) for k in kvals] for _ in train_rows]


@answer("accuracy")
def answer_33(y, yhat):
    """Right. A generator."""
    return sum(t == p for t, p in zip(y, yhat)) / len(y)


@answer("majority_vote")
def answer_34(labels):
    """Right. The least of the modes."""
    counts = Counter(labels)
    return sorted(label for label in counts if counts[label] == max(counts.values()))[0]


@answer("knn_classify")
def answer_35(X_train, y_train, X_new, k):
    """Right. A table of all distances."""
    order = np.linalg.norm(X_new[:, None] - X_train, axis=-1).argsort(axis=1, kind="mergesort")
    return [pd.Series(votes).mode()[0] for votes in y_train[order[:, :k]]]


@answer("standardize")
def answer_36(X_train, X_new):
    """Right. A threshold on the sd."""
    mean, sd = X_train.mean(0), X_train.std(0)
    sd = np.where(sd > 1e-9, sd, 1.0)
    return (X_train - mean) / sd, (X_new - mean) / sd


@answer("split_scores")
def answer_37(X, y, train_rows, test_rows, kvals):
    """Right. One flat list, reshaped."""
    scores = [score(X, y, a, b, k) for a, b in zip(train_rows, test_rows) for k in kvals]
    return np.reshape(scores, (len(train_rows), -1))
