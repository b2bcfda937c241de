# ruff: noqa: F821


@right("daily")
def other_orders(sales):
    """Rows and columns in another order."""
    takings = (sales["units"] * sales["price"]).groupby(sales["day"]).sum()[::-1]
    return pd.DataFrame({"share": takings / takings.sum(), "takings": takings})


@right("robust")
def small_letters():
    """A list, in small letters."""
    return ["c", "a"]


@right("fit_demand")
def own_model(X, y):
    """A model of the student's own."""

    class Line:
        def predict(self, new):
            return np.polyval(np.polyfit(X[:, 0], y, 1), new[:, 0])

    return Line()
