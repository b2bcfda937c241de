import pandas as pd


def some_sales(rng, rows):
    return pd.DataFrame(
        {
            "day": pd.Timestamp("2027-05-01") + pd.to_timedelta(rng.permutation(rows) % 3, unit="D"),
            "item": pd.Categorical([["bun", "rye", "tart"][row % 3] for row in range(rows)]),
            "units": rng.integers(1, 9, rows) + [[10, 500, 100][row % 3] for row in range(rows)],
            "price": rng.uniform(1, 5, rows).round(2),
        }
    )
