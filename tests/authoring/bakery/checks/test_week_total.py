def test_value(agree):
    """Is the week's takings."""
    agree()
