def test_value(agree):
    """Is within 1% of the mean."""
    agree(tolerance=0.01)
