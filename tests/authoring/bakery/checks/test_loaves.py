def test_value(agree):
    """Is within 1% of the units sold."""
    agree(tolerance=0.01)
