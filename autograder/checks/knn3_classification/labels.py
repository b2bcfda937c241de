"""Labels for this assignment's checks."""

import numpy as np


def words(text, dtype=str):
    """The words as a NumPy string array or, with `object`, as pandas gives them."""
    return np.array(text.split(), dtype=dtype)


BIRDS = words(
    "auk booby cormorant dunlin eider fulmar gannet heron ibis jaeger kittiwake loon murre noddy osprey petrel "
    "quail razorbill skua tern umbrellabird vulture whimbrel yellowlegs"
)
