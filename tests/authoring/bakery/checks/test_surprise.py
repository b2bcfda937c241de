def test_distances(agree, rng):
    """Gives the distance from the median, on either side."""
    agree(rng.normal(size=3), rng.normal(size=2) + [9, -9])
    agree(rng.normal(size=9), rng.normal(size=6))
