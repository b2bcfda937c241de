"""Which calls count as running a forbidden package."""

import pytest

from knn_course.calls.call import invoke_answer
from knn_course.calls.forbidden_packages import Restrictions

SETUP_SOURCE = """
import numpy as np, pandas as pd, scipy.linalg, scipy.special
from concurrent.futures import ThreadPoolExecutor
from scipy.spatial import cKDTree, distance
from sklearn.base import BaseEstimator
from sklearn.preprocessing import MinMaxScaler
X = np.eye(3)
tree, scaler, pool = cKDTree(X), MinMaxScaler(), ThreadPoolExecutor(1)
pool.submit(int).result()
class Model(BaseEstimator):
    def __init__(self, k=1):
        self.k = k
    def __sklearn_clone__(self):
        return distance.euclidean([0], [1])
"""
RESTRICTIONS = Restrictions(("sklearn", "scipy"), ("sklearn.base.BaseEstimator",))


@pytest.mark.parametrize(
    ("expression", "package"),
    [
        ("np.log1p(X).sum() + len(pd.DataFrame(X))", ""),
        ("cKDTree and distance.cdist", ""),
        ("__import__('scipy.cluster')", ""),
        ("repr(Model(2)) + str(Model().get_params())", ""),
        ("distance.cdist(X, X)", "scipy"),
        ("cKDTree(X)", "scipy"),
        ("tree.query(X)", "scipy"),
        ("scipy.special.xlogy(X, X)", "scipy"),
        ("scipy.linalg.blas.dnrm2(X[0])", "scipy"),
        ("list(map(scipy.special.erf, X))", "scipy"),
        ("list(map(distance.euclidean, X, X))", "scipy"),
        ("pool.submit(lambda: tree.query(X)).result()", "scipy"),
        ("scaler.get_params()", "sklearn"),
        ("Model().__sklearn_clone__()", "scipy"),
    ],
)
def test_forbidden_package_is_detected_only_when_it_runs(expression, package):
    namespace = {"__name__": "__main__"}
    exec(f"{SETUP_SOURCE}\ndef answer():\n    {expression}", namespace)
    results = [invoke_answer(namespace["answer"], (), RESTRICTIONS) for _ in range(2)]
    namespace["pool"].shutdown()
    assert [(result.forbidden_package, result.error) for result in results] == [(package, None)] * 2


def test_a_package_that_was_allowed_in_one_call_is_detected_in_the_next():
    namespace = {"__name__": "__main__"}
    exec(
        "from scipy.spatial import distance\ndef answer():\n    list(map(distance.euclidean, [[0]], [[1]]))",
        namespace,
    )
    packages = [
        invoke_answer(namespace["answer"], (), Restrictions((name,))).forbidden_package
        for name in ("sklearn", "scipy")
    ]
    assert packages == ["", "scipy"]
