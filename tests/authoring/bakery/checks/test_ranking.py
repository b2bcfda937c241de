from .tables import some_sales


def test_totals(agree, rng):
    """Adds up each item's units."""
    agree(some_sales(rng, 4))
    agree(some_sales(rng, 9))


def test_order(agree, rng):
    """Puts the best seller first."""
    agree(some_sales(rng, 5), ordered="rows")
    agree(some_sales(rng, 9), ordered="rows")
