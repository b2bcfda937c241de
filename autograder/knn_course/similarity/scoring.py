"""Score pairs of submissions by the features that they share, each weighted by its rarity.

The unit of weight is one word of a passage that only the two submissions have.
"""

import bisect
import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from knn_course.similarity.features import (
    NGRAM_LENGTH,
    ComparedSubmission,
    Features,
    FeatureType,
    SubmissionOrigin,
)

# Any two answers to one question share some phrases. So a text counts only if this fraction of it, or of one
# window of it, is shared, and a few of its shared words are discounted.
_MIN_SHARED_FRACTION = 0.4
_WINDOW_WORD_COUNT = 150
_COINCIDENTAL_WORD_COUNT = 3
# Memorized text seldom fills an answer. Above this shared fraction, each word weighs more.
_MAX_MEMORIZED_FRACTION = 2 / 3
_BASE_WEIGHTS = {FeatureType.NAMES: 3.0, FeatureType.BEHAVIOR: 10.0, FeatureType.CELL_IDS: 50.0}
# A submission with this fraction of a pair's shared features has the same source, so it is in the pair's cluster
# and does not lower their rarity. Otherwise a cluster could hide itself.
_MIN_CLUSTER_OVERLAP = 0.6
# A feature of more submissions than this, and of more than half the class, was supplied to the students.
_SMALL_CLUSTER_SIZE = 5
# A feature of code has its full weight only if at most this fraction of the class has it. A small class cannot
# show what the obvious solution is.
_MAX_RARE_FRACTION = 0.1
# For each student, candidates are scored until this many were tried, or this many were below the threshold.
_MAX_CANDIDATES = 30
_MAX_CANDIDATES_BELOW_THRESHOLD = 3
_ROWS_PER_BATCH = 250


@dataclass(frozen=True)
class Evidence:
    """The features of one type that a pair shares in one part of a submission."""

    feature_type: FeatureType
    part_title: str
    weight: float
    keys: list[str]
    # The numbers of words, names or cells that are shared, and that the part has.
    shared_count: int
    total_count: int
    # The median, over `keys`, of the number of other submissions that have the key.
    other_submission_count: int


@dataclass(frozen=True)
class SubmissionPair:
    """Two submissions and what they share. The titles and counts in `evidence` refer to `first`."""

    first: ComparedSubmission
    second: ComparedSubmission
    evidence: list[Evidence]

    @property
    def weight(self) -> float:
        return sum(item.weight for item in self.evidence)


@dataclass(frozen=True)
class SimilarityResult:
    # The pairs whose weight reaches `threshold`, in descending order of weight.
    reported_pairs: list[SubmissionPair]
    # The number of possible pairs that include a student of this class.
    pair_count: int
    threshold: int
    max_unreported_weight: float


class _FeatureFrequency(NamedTuple):
    """The number of submissions besides a pair that have a feature: outside the pair's cluster, and in total."""

    outside_cluster_count: float
    other_count: float


class _PairScorer:
    """Scores pairs from a sparse submission-by-feature matrix. A submission is identified by its row index."""

    def __init__(self, features_by_submission: dict[ComparedSubmission, list[Features]]) -> None:
        self._submissions, self._features = (
            list(features_by_submission),
            list(features_by_submission.values()),
        )
        vectorizer = CountVectorizer(analyzer=_list_feature_keys, binary=True, dtype=np.float32)
        self._matrix = vectorizer.fit_transform(self._features).tocsr()
        self._transposed_matrix = self._matrix.T.tocsr()
        self._keys = vectorizer.get_feature_names_out()
        self._student_mask = np.array(
            [submission.origin is not SubmissionOrigin.MODEL for submission in self._submissions], np.float32
        )
        self._student_count = float(self._student_mask.sum())
        self._max_cluster_size = max(_SMALL_CLUSTER_SIZE, self._student_count / 2)
        self._frequencies = self._transposed_matrix @ self._student_mask
        self._base_weights = np.ones(len(self._keys), np.float32)
        for features in chain.from_iterable(self._features):
            if not features.has_ngram_keys:
                columns = [vectorizer.vocabulary_[key] for key in features.keys]
                self._base_weights[columns] = _BASE_WEIGHTS[features.feature_type]

    def find_candidates(self, rows: list[int]) -> Iterator[tuple[int, list[int]]]:
        """Yield each of `rows` with the rows to compare it with: the model answers, then the likeliest matches.

        The matches are ranked by an approximate weight, which takes only one matrix product.
        """
        model_rows = [
            row
            for row, submission in enumerate(self._submissions)
            if submission.origin is SubmissionOrigin.MODEL
        ]
        approximate_weights = (
            self._base_weights
            / np.maximum(self._frequencies - 1, 1)
            * (self._frequencies <= self._max_cluster_size)
        )
        weighted_matrix = (self._matrix @ sparse.diags(approximate_weights)).tocsr()
        weighted_matrix.eliminate_zeros()
        for start in range(0, len(rows), _ROWS_PER_BATCH):
            batch = rows[start : start + _ROWS_PER_BATCH]
            pair_weights = (weighted_matrix[batch] @ self._transposed_matrix).toarray()
            for row, weights in zip(batch, pair_weights, strict=True):
                weights[[row, *model_rows]] = 0
                candidates = np.argsort(-weights, kind="stable")[:_MAX_CANDIDATES]
                yield row, model_rows + [int(candidate) for candidate in candidates if weights[candidate] > 0]

    def score_pair(self, row: int, other_row: int) -> SubmissionPair:
        """Score the pair in both orders, and return the one with the higher weight."""
        columns = np.intersect1d(self._get_columns(row), self._get_columns(other_row), assume_unique=True)
        occurrences = self._transposed_matrix[columns]
        overlap_counts = np.bincount(occurrences.indices, minlength=len(self._submissions))
        cluster_mask = overlap_counts >= _MIN_CLUSTER_OVERLAP * len(columns)
        outside_cluster_counts = occurrences @ (self._student_mask * ~cluster_mask)
        other_counts = self._frequencies[columns] - self._student_mask[[row, other_row]].sum()
        frequencies = dict(
            zip(
                self._keys[columns],
                map(_FeatureFrequency, outside_cluster_counts.tolist(), other_counts.tolist(), strict=True),
                strict=True,
            )
        )
        is_model_pair = self._submissions[other_row].origin is SubmissionOrigin.MODEL
        ordered_pairs = [
            SubmissionPair(
                self._submissions[first],
                self._submissions[second],
                list(self._collect_evidence(first, frequencies, is_model_pair)),
            )
            for first, second in ((row, other_row), (other_row, row))
        ]
        return max(ordered_pairs, key=lambda pair: pair.weight)

    def _get_columns(self, row: int) -> np.ndarray:
        return np.asarray(self._matrix.indices[self._matrix.indptr[row] : self._matrix.indptr[row + 1]])

    def _collect_evidence(
        self, row: int, frequencies: dict[str, _FeatureFrequency], is_model_pair: bool
    ) -> Iterator[Evidence]:
        """Yield the evidence in the submission at `row`. The keys of `frequencies` are the shared features."""
        uncounted = dict(frequencies)
        for features in self._features[row]:
            # A feature that the submission repeats counts once.
            matches = {
                index: uncounted.pop(key) for index, key in enumerate(features.keys) if key in uncounted
            }
            if not matches:
                continue
            rarities = {
                index: self._compute_rarity(features.feature_type, frequency, is_model_pair)
                for index, frequency in matches.items()
            }
            if features.has_ngram_keys:
                total_count = len(features.keys) + NGRAM_LENGTH - 1
                shared_count, weight = _score_shared_words(rarities, total_count)
            else:
                total_count = len(features.keys)
                shared_count, weight = (
                    len(matches),
                    _BASE_WEIGHTS[features.feature_type] * sum(rarities.values()),
                )
            if weight >= 1:
                other_count = int(
                    statistics.median_low(frequency.other_count for frequency in matches.values())
                )
                keys = [features.keys[index] for index in matches]
                yield Evidence(
                    features.feature_type,
                    features.part_title,
                    weight,
                    keys,
                    shared_count,
                    total_count,
                    other_count,
                )

    def _compute_rarity(
        self, feature_type: FeatureType, frequency: _FeatureFrequency, is_model_pair: bool
    ) -> float:
        """Return the factor, from 0 to 1, for the weight of a shared feature.

        It is at most 1 / (1 + the number of submissions outside the pair's cluster that have the feature), except
        for a cell id. A feature that is too common gets 0, unless it is the wording of a model answer.
        """
        rarity = 1 / (1 + frequency.outside_cluster_count)
        submission_count = frequency.other_count + (1 if is_model_pair else 2)
        if feature_type is FeatureType.WORDING:
            return 0 if not is_model_pair and submission_count > self._max_cluster_size else rarity
        if feature_type is FeatureType.CELL_IDS:
            # A whole section may have started from a notebook to which their TA had added a cell.
            return float(submission_count <= _SMALL_CLUSTER_SIZE)
        if submission_count > self._max_cluster_size:
            return 0
        return rarity * min(1, math.log(submission_count / self._student_count, _MAX_RARE_FRACTION))


def compare_submissions(features_by_submission: dict[ComparedSubmission, list[Features]]) -> SimilarityResult:
    """Score each student of this class against their likeliest matches, except members of the same group."""
    submissions = list(features_by_submission)
    class_rows = [
        row for row, submission in enumerate(submissions) if submission.origin is SubmissionOrigin.CLASS
    ]
    pair_count = math.comb(len(submissions), 2) - math.comb(len(submissions) - len(class_rows), 2)
    threshold = _compute_threshold(pair_count, len(submissions))
    if not any(features_by_submission.values()):
        return SimilarityResult([], pair_count, threshold, 0)
    scorer = _PairScorer(features_by_submission)
    pairs_by_rows: dict[frozenset[int], SubmissionPair] = {}
    for row, candidates in scorer.find_candidates(class_rows):
        below_threshold_count = 0
        for candidate in candidates:
            if submissions[row].is_teammate_of(submissions[candidate]):
                continue
            if (rows := frozenset((row, candidate))) not in pairs_by_rows:
                pairs_by_rows[rows] = scorer.score_pair(row, candidate)
            below_threshold_count += pairs_by_rows[rows].weight < threshold
            is_model = submissions[candidate].origin is SubmissionOrigin.MODEL
            if below_threshold_count >= _MAX_CANDIDATES_BELOW_THRESHOLD and not is_model:
                break
    pairs = sorted(pairs_by_rows.values(), key=lambda pair: -pair.weight)
    reported_pairs = [pair for pair in pairs if pair.weight >= threshold]
    max_unreported_weight = max((pair.weight for pair in pairs[len(reported_pairs) :]), default=0)
    return SimilarityResult(reported_pairs, pair_count, threshold, max_unreported_weight)


def _compute_threshold(pair_count: int, submission_count: int) -> int:
    """Return the lowest weight that is reported: 23 for 40 students, 35 for 2,000 and about 34 for a handful.

    More pairs produce more coincidences, and few submissions cannot show which phrases are common.
    """
    return round(max(22, 10 + 4 * math.log10(max(pair_count, 1))) + min(12, 60 / submission_count))


def _list_feature_keys(submission_features: list[Features]) -> list[str]:
    return [key for features in submission_features for key in features.keys]


def _score_shared_words(ngram_rarities: dict[int, float], word_count: int) -> tuple[int, float]:
    """Return how many of a text's `word_count` words are in shared n-grams, and the weight of those words.

    `ngram_rarities` is keyed by the index of each n-gram's first word. A word has the mean rarity of its n-grams.
    """
    rarities_by_word: dict[int, list[float]] = {}
    for start, rarity in ngram_rarities.items():
        for offset in range(NGRAM_LENGTH):
            rarities_by_word.setdefault(start + offset, []).append(rarity)
    positions = sorted(rarities_by_word)
    shared_count = len(positions)
    max_window_count = max(
        bisect.bisect_left(positions, start + _WINDOW_WORD_COUNT) - index
        for index, start in enumerate(positions)
    )
    if max_window_count < _MIN_SHARED_FRACTION * min(word_count, _WINDOW_WORD_COUNT):
        return shared_count, 0
    weight = (
        sum(sum(rarities) / len(rarities) for rarities in rarities_by_word.values())
        - _COINCIDENTAL_WORD_COUNT
    )
    return shared_count, weight * max(1, shared_count / word_count / _MAX_MEMORIZED_FRACTION)
