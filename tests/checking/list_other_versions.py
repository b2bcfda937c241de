"""Prints checking/other_versions.json: the names and keywords that some of these Pythons have and others lack.

    python list_other_versions.py OLDEST/bin/python ... NEWEST/bin/python

The file was made from Python 3.9 (NumPy 1.21, pandas 1.3, SciPy 1.7, scikit-learn 1.0, matplotlib 3.5), Python 3.11
(NumPy 1.26, pandas 2.1, SciPy 1.11, scikit-learn 1.3, matplotlib 3.8), Python 3.11 and 3.14 with the newest libraries
for each, Python 3.13 with tests/coursework/colab-requirements.txt, and Python 3.15 with the pinned versions.
"""

import contextlib
import importlib
import inspect
import json
import subprocess
import sys

MODULES = """
    bisect collections copy dataclasses functools heapq itertools math operator random statistics typing
    numpy numpy.linalg numpy.random numpy.typing pandas matplotlib matplotlib.pyplot matplotlib.cm
    scipy.stats scipy.spatial scipy.spatial.distance sklearn.metrics sklearn.model_selection sklearn.neighbors
    sklearn.pipeline sklearn.preprocessing
"""
CLASSES = """
    numpy.ndarray numpy.float64 numpy.random.Generator pandas.DataFrame pandas.Series pandas.Index matplotlib.axes.Axes
    builtins.int builtins.float builtins.str
"""


def list_public_names():
    """Return this Python's public names for each module and class, each with its keywords."""
    owners = {name: importlib.import_module(name) for name in MODULES.split()}
    for path in CLASSES.split():
        module, _, name = path.rpartition(".")
        owners[name] = getattr(importlib.import_module(module), name)
    # Old versions provide these through `__getattr__`, so `dir` omits them.
    unlisted_names = {
        "numpy": ["bool", "complex", "float", "int", "object", "str"],
        "pandas": ["np", "datetime"],
    }
    listing = {}
    for owner_name, owner in owners.items():
        names = [*dir(owner), *unlisted_names.get(owner_name, [])]
        listing[owner_name] = {
            name: list_keywords(getattr(owner, name))
            for name in names
            if name[0] != "_" and has_attribute(owner, name)
        }
    return listing


def has_attribute(owner, name):
    with contextlib.suppress(Exception):
        return hasattr(owner, name)


def list_keywords(function):
    with contextlib.suppress(Exception):
        return [
            parameter.name
            for parameter in inspect.signature(function).parameters.values()
            if parameter.kind in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD)
        ]


def compute_differences(listings):
    """Return the names and keywords that are in some of `listings` but not all."""
    names, keywords = {}, {}
    for owner in listings[0]:
        versions = [listing[owner] for listing in listings]
        all_names = set().union(*versions)
        names[owner] = sorted(all_names - all_names.intersection(*versions))
        for name in all_names:
            signatures = [set(version[name]) for version in versions if version.get(name)]
            for keyword in set().union(*signatures):
                if not all(keyword in signature for signature in signatures):
                    keywords.setdefault(keyword, set()).add("__init__" if name[0].isupper() else name)
    return {"names": names, "keywords": {keyword: sorted(keywords[keyword]) for keyword in sorted(keywords)}}


if __name__ == "__main__":
    if pythons := sys.argv[1:]:
        table = compute_differences(
            [json.loads(subprocess.check_output([python, "-W", "ignore", __file__])) for python in pythons]
        )
        parts = (
            f'"{section}": {{\n'
            + ",\n".join(f' "{key}": {json.dumps(values)}' for key, values in rows.items())
            + "\n}"
            for section, rows in table.items()
        )
        print("{" + ",\n".join(parts) + "}")
    else:
        print(json.dumps(list_public_names()))
