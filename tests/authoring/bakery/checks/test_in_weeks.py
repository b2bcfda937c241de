def test_amounts(agree, rng):
    """Divides by the week's takings."""
    agree(rng.uniform(1, 900, 2))
    agree(rng.uniform(1, 900, 5))
