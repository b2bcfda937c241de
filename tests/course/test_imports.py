"""Every command imports the `course` package, so it must not load a slow library."""

import subprocess
import sys

SCRIPT = """
import importlib, pkgutil, sys
from knn_course import course
for module in pkgutil.iter_modules(course.__path__):
    importlib.import_module(f"knn_course.course.{module.name}")
list(course.cells.read_cells({"cells": [{"source": "x = 1"}]}))
print(*sys.modules)
"""


def test_course_package_loads_no_slow_library():
    modules = set(subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split())
    assert "knn_course.course.assignment" in modules
    assert modules & {"babel", "filelock", "nbgrader", "numpy", "pandas", "pytest", "sqlalchemy"} == set()
