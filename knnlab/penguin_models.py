"""The penguins' splits, and scikit-learn's classifier on them."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np

from knnlab.loaders import load_penguins

BILL_AND_MASS = ["bill_length_mm", "body_mass_g"]
PENGUIN_UNITS = ("raw", "standardized")
_all_penguins = cache(load_penguins)


def penguin_split(split: int) -> tuple[Any, Any]:
    """The positions of 239 training and 103 test penguins, stratified by species. `split` is the seed."""
    from sklearn.model_selection import train_test_split

    species = _all_penguins()["species"].to_numpy()
    train, test = train_test_split(range(len(species)), test_size=0.3, stratify=species, random_state=split)
    return np.array(train), np.array(test)


def penguin_arrays(features: Sequence[str] = BILL_AND_MASS) -> tuple[Any, Any]:
    """The measurements, and the species as 0, 1 and 2 in alphabetical order."""
    penguins = _all_penguins()
    return penguins[list(features)].to_numpy(), penguins["species"].factorize(sort=True)[0]


def penguin_classifier(k: int, units: str) -> Any:
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    if units not in PENGUIN_UNITS:
        raise ValueError(f'units must be "raw" or "standardized", not {units!r}.')
    classifier = KNeighborsClassifier(n_neighbors=k)
    return classifier if units == "raw" else make_pipeline(StandardScaler(), classifier)


def mean_test_score(
    k: int, units: str, splits: Iterable[int], features: Sequence[str] = BILL_AND_MASS
) -> float:
    """scikit-learn's accuracy on the test penguins, averaged over these splits."""
    measurements, species = penguin_arrays(features)
    model = penguin_classifier(k, units)
    scores = [
        model.fit(measurements[train], species[train]).score(measurements[test], species[test])
        for train, test in map(penguin_split, splits)
    ]
    return float(np.mean(scores))
