import numpy as np
import pytest

from checks.inputs import penguins
from checks.knn3_classification.labels import BIRDS, words

pytestmark = [pytest.mark.without("sklearn", "scipy"), pytest.mark.one_slip_keeps(0.5)]


def test_small(agree):
    """Returns the commonest label, wherever it stands."""
    agree(words("tern owl tern auk tern"))
    agree(words("owl owl auk tern auk skua auk"))
    agree(words("auk tern tern"))


def test_edges(agree):
    """Works for one vote, for a unanimous vote, and for a winner with less than half."""
    agree(words("owl"))
    agree(words("tern tern tern"))
    agree(words("auk tern gull owl tern skua gull tern auk"))


def test_two_tied(agree):
    """Gives a tie to the first of the tied labels in sorted order."""
    agree(words("tern owl"))
    agree(words("gull skua skua gull"))
    agree(words("tern teal tern teal"))
    agree(words("tern auk gannet tern gannet"))
    agree(words("auk gull owl owl tern tern"))
    agree(words("kittiwake loon kittiwake loon auk", object))
    agree(words("Gentoo Chinstrap Adelie Chinstrap Gentoo", object))


def test_many_tied(agree, rng):
    """Keeps to sorted order however many labels tie, and whatever they are."""
    # The first seen, the last seen, the first to get two votes and the last in order all differ, for the hints.
    agree(words("gull tern auk owl skua owl auk tern gull skua"))
    agree(words("tern gull owl"))
    agree(words("auk Tern owl"))
    # The order of a set, or of an unstable sort, can pass a few ties by luck, but not all of these.
    for size in range(2, 22):
        agree(rng.permutation([*BIRDS, *rng.permutation(BIRDS)[:size]]))


def test_any_labels(agree):
    """Counts whole labels, in string arrays and in object arrays."""
    agree(words("owl owlet owlet owl owlet", object))
    agree(words("Tern tern auk TERN auk"))
    agree(words("7 12 3 12"))
    agree(np.array(["Pygoscelis papua", "Pygoscelis adeliae", "Pygoscelis papua"]))


def test_real_data(agree, rng):
    """Finds the commonest species among many penguins."""
    species = penguins("species")
    agree(rng.permutation(species))
    agree(rng.permutation(species[species != "Adelie"]))
    agree(rng.permutation(words("Gentoo " * 260 + "Adelie " * 120)))
