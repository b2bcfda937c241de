from .tables import some_sales


def test_small(agree, rng):
    """Adds up each day's takings."""
    agree(some_sales(rng, 4))
    agree(some_sales(rng, 9))


def test_large_amounts(agree, rng):
    """Keeps the shares right beside very large takings."""
    agree(some_sales(rng, 5).assign(price=1e7))
    agree(some_sales(rng, 8).assign(price=3e7))
