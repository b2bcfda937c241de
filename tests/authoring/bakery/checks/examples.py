import pandas as pd

from knn_course.checking.rules import example, made_with

SALES = pd.DataFrame(
    {
        "day": pd.to_datetime(["2027-01-05", "2027-01-04", "2027-01-05"]),
        "item": pd.Categorical(["bun", "rye", "bun"]),
        "units": [2, 9, 3],
        "price": [0.5, 4.0, 0.75],
    }
)
EXAMPLES = {
    "daily": [example(SALES)],
    "ranking": [example(SALES, ordered="rows")],
    "Centerer": [example(made_with().then("fit", [1.0, 2.0, 9.0]).then("transform", [4.0, 0.0]))],
    "surprise": [example([1.0, 2.0, 9.0], [4.0, 0.0])],
    "fit_demand": [example(made_with([[0.0], [1.0]], [3.0, 5.0]).then("predict", [[4.0]]))],
}
