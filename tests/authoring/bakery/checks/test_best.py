def test_value(agree):
    """Is the right choice."""
    agree()
