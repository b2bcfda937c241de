import numpy as np
import pytest

from checks.inputs import penguins
from checks.knn3_classification.labels import BIRDS, words

pytestmark = [pytest.mark.without("sklearn", "scipy"), pytest.mark.one_slip_keeps(0.5)]


def test_small(agree):
    """Gives the share of positions at which the labels are equal."""
    agree(words("owl owl owl tern tern"), words("owl tern owl tern owl"))
    agree(words("auk owl tern auk auk owl auk"), words("owl tern auk auk skua owl tern"))


def test_edges(agree):
    """Works when all, none or very few are right, and for one prediction."""
    agree(words("owl tern auk"), words("owl tern auk"))
    agree(words("owl tern"), words("tern owl"))
    agree(words("owl"), words("owl"))
    agree(words("owl"), words("auk"))
    agree(words("owl " + "auk " * 700), words("owl " * 701))


def test_any_labels(agree):
    """Compares whole labels, in string arrays and in object arrays."""
    agree(words("tern owl Auk gull 1 skua"), words("teal owlet auk gull 1.0 skua"))
    agree(words("gull gulls tern gull", object), words("gull gull tern gull"))
    agree(words("auk owl owl"), words("auk owlet auk", object))


def test_real_data(agree, rng):
    """Scores predictions of penguins and of many other birds."""
    species = penguins("species")
    agree(species, rng.permutation(species))
    agree(species[:200], np.full(200, "Adelie"))
    birds = rng.choice(BIRDS, 103)
    agree(birds, np.where(rng.random(103) < 0.8, birds, rng.choice(BIRDS, 103)))
