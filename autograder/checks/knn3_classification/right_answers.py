"""Right answers that look nothing like the reference. Each must earn every point."""

import heapq
import itertools
import math
import statistics
from collections import Counter
from fractions import Fraction


@right("accuracy")
def accuracy_in_a_loop(truth, guesses):
    """Plain Python, with other parameter names and a debug print."""
    hits = 0
    for i in range(len(truth)):
        if truth[i] == guesses[i]:
            hits += 1
    print(hits, "right")
    return hits / len(truth)


@right("accuracy")
def accuracy_from_errors(y, yhat):
    """One minus the error rate, which rounds differently."""
    return 1 - np.count_nonzero(y != yhat) / y.size


@right("accuracy")
def accuracy_as_fraction(y, yhat):
    """An exact fraction."""
    return Fraction(sum(a == b for a, b in zip(y.tolist(), yhat.tolist())), len(y))


@right("accuracy")
def accuracy_with_pandas(y, yhat):
    """pandas, beside an import of scikit-learn that is never used."""
    from sklearn.metrics import accuracy_score  # noqa: F401

    return pd.Series(y).eq(pd.Series(yhat)).mean()


@right("majority_vote")
def vote_over_sorted_set(labels):
    """`max` keeps the first of equal counts."""
    return max(sorted(set(labels)), key=list(labels).count)


@right("majority_vote")
def vote_by_key(votes):
    """A dict of counts, and one key for both rules."""
    counts = {}
    for vote in votes:
        counts[vote] = counts.get(vote, 0) + 1
    return min(counts, key=lambda label: (-counts[label], label))


@right("majority_vote")
def vote_by_pandas_mode(labels):
    """pandas sorts its modes."""
    return pd.Series(labels).mode()[0]


@right("majority_vote")
def vote_by_multimode(labels):
    """The standard library's modes, as an array with no axes."""
    return np.array(min(statistics.multimode(labels)))


@right("majority_vote")
def vote_by_runs(labels):
    """The longest run in a sorted copy."""
    return max((list(run) for _, run in itertools.groupby(np.sort(labels))), key=len)[0]


@right("knn_classify")
def classify_in_pure_python(X_train, y_train, X_new, k):
    """Three loops, returning a list."""
    result = []
    for x in X_new:
        pairs = []
        for i in range(len(X_train)):
            total = 0
            for j in range(len(x)):
                total += (X_train[i][j] - x[j]) ** 2
            pairs.append((math.sqrt(total), i))
        pairs.sort()
        result.append(majority_vote([y_train[i] for _, i in pairs[:k]]))
    return result


@right("knn_classify")
def classify_row_by_row(stored, labels, queries, k):
    """NumPy on one pair of rows at a time, into an object array."""
    result = np.empty(len(queries), dtype=object)
    for i, query in enumerate(queries):
        apart = [np.sqrt(np.sum((row - query) ** 2)) for row in stored]
        result[i] = majority_vote(labels[sorted(range(len(apart)), key=apart.__getitem__)[:k]])
    return result


@right("knn_classify")
def classify_all_at_once(X_train, y_train, X_new, k):
    """The square multiplied out, and votes counted in a table."""
    apart = (X_new**2).sum(1)[:, None] - 2 * X_new @ X_train.T + (X_train**2).sum(1)
    names, codes = np.unique(y_train, return_inverse=True)
    nearest = np.argsort(apart, axis=1, kind="mergesort")[:, :k]
    return names[np.eye(len(names))[codes[nearest]].sum(axis=1).argmax(axis=1)]


@right("knn_classify")
def classify_with_a_heap(X_train, y_train, X_new, k):
    """A heap and its own vote, returning a tuple."""
    result = []
    for x in X_new:
        nearest = heapq.nsmallest(k, zip(X_train, y_train), key=lambda case: math.dist(case[0], x))
        result.append(Counter(sorted(label for _, label in nearest)).most_common(1)[0][0])
    return tuple(result)


@right("knn_classify")
def classify_by_striking_out(X_train, y_train, X_new, k):
    """Takes the nearest row k times, and returns a Series."""
    result = np.empty(len(X_new), dtype=y_train.dtype)
    for i, x in enumerate(X_new):
        apart, voters = np.linalg.norm(X_train - x, axis=1), []
        for _ in range(k):
            voters.append(apart.argmin())
            apart[voters[-1]] = np.inf
        result[i] = majority_vote(y_train[voters])
    return pd.Series(result)


@right("standardize")
def standardize_plainly(X_train, X_new):
    """Tests the sd for exactly 0."""
    mean, sd = X_train.mean(axis=0), X_train.std(axis=0)
    sd[sd == 0] = 1
    return (X_train - mean) / sd, (X_new - mean) / sd


@right("standardize")
def standardize_with_tolerance(train, new):
    """Takes a tiny sd for 0, and returns a list of the two tables."""
    mean, sd = np.mean(train, 0, keepdims=True), np.std(train, 0, keepdims=True)
    return [(table - mean) / np.where(sd < 1e-6, 1.0, sd) for table in (train, new)]


@right("standardize")
def standardize_in_pure_python(X_train, X_new):
    """Lists of lists, with each term divided before it is added."""
    n = len(X_train)
    means = [sum(value / n for value in column) for column in X_train.T]
    sds = [math.sqrt(sum((v - m) ** 2 / n for v in column)) or 1 for column, m in zip(X_train.T, means)]
    return tuple([[(v - m) / s for v, m, s in zip(row, means, sds)] for row in X] for X in (X_train, X_new))


@right("standardize")
def standardize_with_pandas(X_train, X_new):
    """Two DataFrames."""
    train, new = pd.DataFrame(X_train), pd.DataFrame(X_new)
    sd = train.std(ddof=0).replace(0, 1)
    return (train - train.mean()) / sd, (new - train.mean()) / sd


@right("standardize")
def standardize_in_one_pass(X_train, X_new):
    """The variance from the mean of the squares, and a division by 0 that warns and is thrown away."""
    mean = X_train.mean(axis=0)
    sd = np.sqrt((X_train**2).mean(axis=0) - mean**2)
    return tuple(np.where(np.isclose(sd, 0), X - mean, (X - mean) / sd) for X in (X_train, X_new))


@right("split_scores")
def scores_k_by_k(data, labels, trains, tests, ks):
    """The loops the other way round, with masks, returning a DataFrame."""
    columns = []
    for k in ks:
        columns.append([])
        for train, test in zip(trains, tests):
            held_out = np.isin(np.arange(len(data)), test)
            seen, unseen = standardize(data[train], data[held_out])
            columns[-1].append(accuracy(labels[held_out], knn_classify(seen, labels[train], unseen, k)))
    return pd.DataFrame(columns).T


@right("split_scores")
def scores_from_one_sort(X, y, train_rows, test_rows, kvals):
    """Sorts once for all k, skips the centering, which moves no distance, and returns lists."""
    scores = []
    for train, test in zip(train_rows, test_rows):
        Z = X / [statistics.pstdev(column.tolist()) or 1 for column in X[train].T]
        order = np.linalg.norm(Z[test][:, None] - Z[train], axis=2).argsort(axis=1, kind="stable")
        votes = y[train][order]
        scores.append([np.mean([majority_vote(v[:k]) == t for v, t in zip(votes, y[test])]) for k in kvals])
    return scores
