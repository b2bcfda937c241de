"""The source notebook of a sample assignment about a made-up bakery."""

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

OPENING = """# A week at the bakery

| Part | Code points | Written points |
|---|---|---|
| 1. Tables | | |
| 2. Values | | |
| 3. Models | | |
| **Total** | | |"""
SETUP = """import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

import knnlab
from knnlab import check

sales = pd.read_csv("data/sales.csv", parse_dates=["day"], dtype={"item": "category"})"""
DAILY = """def daily(sales):
    ### BEGIN SOLUTION
    priced = sales.assign(takings=sales["units"] * sales["price"])
    table = priced.groupby("day")[["takings"]].sum()
    return table.assign(share=table["takings"] / table["takings"].sum())
    ### END SOLUTION"""
RANKING = """def ranking(sales):
    ### BEGIN SOLUTION
    return sales.groupby("item", observed=True)["units"].sum().sort_values(ascending=False)
    ### END SOLUTION"""
IN_WEEKS = """def in_weeks(amounts):
    ### BEGIN SOLUTION
    return np.asarray(amounts) / week_total
    ### END SOLUTION"""
CENTERER = """class Centerer:
    def fit(self, x):
        ### BEGIN SOLUTION
        self.middle = float(np.median(x))
        return self
        ### END SOLUTION

    def transform(self, x):
        ### BEGIN SOLUTION
        return x - self.middle
        ### END SOLUTION"""
SURPRISE = """def surprise(past, new):
    ### BEGIN SOLUTION
    return np.abs(Centerer().fit(past).transform(new))
    ### END SOLUTION"""
FIT_DEMAND = """def fit_demand(X, y):
    ### BEGIN SOLUTION
    return LinearRegression(fit_intercept=True).fit(X, y)
    ### END SOLUTION"""
PLOT = """fig, ax = plt.subplots(figsize=(3, 2))
### BEGIN SOLUTION
ax.hist(sales["units"], bins=4, color="peru")
### END SOLUTION
### BEGIN MARK SCHEME
# - 2 points: a histogram of the units.
#   If missed: Which kind of figure shows how one variable is spread?
### END MARK SCHEME"""
WHY = """One very busy day drags the mean along, and leaves the median where it was.

=== BEGIN MARK SCHEME ===
- 1 point: names the pull of an outlier.
  If missed: Think of one very busy day.
=== END MARK SCHEME ==="""


def graded(cell, name, *, solution=False, points=None):
    marks = {"grade": points is not None, "solution": solution, "locked": not solution, "task": False}
    cell.metadata["nbgrader"] = {"grade_id": name, "schema_version": 3, **marks}
    if points is not None:
        cell.metadata["nbgrader"]["points"] = points
    return cell


def solution(code):
    return f"### BEGIN SOLUTION\n{code}\n### END SOLUTION"


def exercise(name, points, prompt, answer, visible):
    hidden = f'from knn_course.authoring import run_hidden_checks\n\nrun_hidden_checks("{name}")'
    test = f"{visible}\n### BEGIN HIDDEN TESTS\n{hidden}\n### END HIDDEN TESTS"
    return [
        new_markdown_cell(f"### Exercise: `{name}` (points)\n\n{prompt} Call it `{name}`."),
        graded(new_code_cell(answer), name, solution=True),
        graded(new_code_cell(test), f"check_{name}", points=points),
    ]


def notebook():
    cells = [
        new_markdown_cell(OPENING),
        graded(new_code_cell(SETUP), "setup"),
        new_markdown_cell("## 1. Tables"),
        *exercise("daily", 4, "By `day`, give the `takings` and their `share` of the whole, in any order.", DAILY, 'check(daily, sales, of=("the number of rows", len), expect=4)'),
        *exercise("ranking", 2, "Give a Series of the units by item, the best seller first.", RANKING, 'check(ranking, sales, of=("the number of items", len), expect=3)'),
        new_markdown_cell("## 2. Values"),
        *exercise("mean_price", 1, "What is the mean of 4.5, 0.8 and 3.25, within 1%?", solution("mean_price = 2.85"), 'knnlab.check_value("mean_price")'),
        *exercise("best", 1, "Which sells most? A: rye. B: bun. C: tart.", solution('best = "B"'), 'knnlab.check_value("best", choices="ABC")'),
        *exercise("robust", 2, "Which resist an outlier? A: median. B: mean. C: mode. D: range.", solution('robust = {"A", "C"}'), 'knnlab.check_value("robust", choices="ABCD", several=True)'),
        *exercise("loaves", 1, "About how many units were sold, within 1%?", solution("loaves = 166"), 'knnlab.check_value("loaves")'),
        *exercise("tart_days", 1, "On which of the days 1 to 4 were tarts sold?", solution("tart_days = [2, 4]"), 'knnlab.check_value("tart_days", choices=[1, 2, 3, 4], several=True)'),
        *exercise("week_total", 1, "Use `daily` to find the week's takings.", solution('week_total = daily(sales)["takings"].sum()'), 'knnlab.check_value("week_total")'),
        *exercise("in_weeks", 2, "Give each amount as a multiple of `week_total`.", IN_WEEKS, "check(in_weeks, [0.0], expect=[0.0])"),
        new_markdown_cell("## 3. Models"),
        *exercise("Centerer", 4, "`fit` keeps the median as `middle` and returns the object. `transform` subtracts it.", CENTERER, 'check(Centerer, knnlab.made_with().then("fit", [1.0, 3.0]).then("transform", [5.0]), expect=[3.0])'),
        *exercise("surprise", 2, "Use `Centerer` to say how far each new value is from the past's median.", SURPRISE, "check(surprise, [1.0, 3.0], [5.0], expect=[3.0])"),
        *exercise("fit_demand", 2, "Return a fitted least-squares line, with an intercept.", FIT_DEMAND, 'check(fit_demand, knnlab.made_with([[0.0], [1.0]], [0.0, 2.0]).then("predict", [[2.0]]), expect=[4.0], from_scratch=False)'),
        new_markdown_cell("### Draw the spread (points)\n\nShow how the units are spread. Run the cell before you save."),
        graded(new_code_cell(PLOT), "spread", solution=True, points=2),
        new_markdown_cell("### Question: why the median? (points)\n\nSay why `Centerer` does not use the mean."),
        graded(new_markdown_cell(WHY), "why", solution=True, points=1),
        new_code_cell("knnlab.show_progress()"),
    ]  # fmt: skip
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel})
