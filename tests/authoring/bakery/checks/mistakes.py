# ruff: noqa: F821


@mistake("daily")
def prices_only(sales):
    """These takings count each row once. How many units were sold?"""
    table = sales.groupby("day")["price"].sum().to_frame("takings")
    return table.assign(share=table["takings"] / table["takings"].sum())


@mistake("ranking")
def worst_first(sales):
    """The order is reversed. Which item should lead?"""
    return sales.groupby("item", observed=True)["units"].sum().sort_values()


@mistake("mean_price")
def middle_price():
    """This is the median. What does a mean add up?"""
    return 3.25


@mistake("best")
def dearest():
    """This one costs most. Which one leaves the shop most often?"""
    return "A"


@mistake("Centerer")
class ByTheMean:
    """This centers on the mean. Which middle was asked for?"""

    def fit(self, x):
        self.middle = np.mean(x)
        return self

    def transform(self, x):
        return x - self.middle


@mistake("fit_demand")
def through_zero(X, y):
    """This line goes through zero. What is sold at zero degrees?"""
    return LinearRegression(fit_intercept=False).fit(X, y)
