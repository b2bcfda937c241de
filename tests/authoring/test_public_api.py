"""Course directories in use import these names, so each keeps its module, its parameters and their defaults."""

import importlib
import inspect

import pytest

from knn_course.checking.rules import made_with

# By module. None is for a constant, a type alias, or a class that only nbgrader instantiates.
PUBLIC_SIGNATURES = {
    "authoring": {"run_hidden_checks": "(exercise)"},
    "checking.rules": {
        "AXES": None,
        "Mismatch": "(expected, derived='', remark='')",
        "attribute": "(model, name)",
        "chosen": "(value)",
        "example": "(*arguments, where='', rule=None, ordered=False)",
        "made_with": "(*arguments, **keywords)",
        "meets": "(rule, function, *arguments)",
        "require": "(holds, expectation)",
        "same": "(got, expected, what='', tolerance=1e-06, ordered=False)",
    },
    "nbgrader_wiring": {"FinalScores": None, "NotWired": None, "wire": "(config, root)"},
    "calls.visible": {
        "Aspect": None,
        "CheckFailed": "(message='', hints=())",
        "check_call": "(function, arguments, expect, of, without)",
        "check_more": "(exercise)",
        "check_value": "(name, choices=(), several=False)",
        "example_arguments": "(exercise, number)",
        "made_with": "(*arguments, **keywords)",
    },
    "calls.drawing": {"AXES": None, "drawn_elsewhere": "(drawing)"},
    "calls.difference": {"difference": "(got, expected, tolerance=1e-06, ordered=False)"},
    "calls.progress": {"show_progress": "()"},
    "calls.values": {"show": "(value, digits=6)"},
}


def format_signature(function):
    """Return the parameters of `function` with their defaults, and without annotations."""
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters]))


@pytest.mark.parametrize(
    ("module_name", "name"), [(module, name) for module, names in PUBLIC_SIGNATURES.items() for name in names]
)
def test_public_name_keeps_its_module_and_signature(module_name, name):
    value = getattr(importlib.import_module(f"knn_course.{module_name}"), name)
    if expected := PUBLIC_SIGNATURES[module_name][name]:
        assert format_signature(value) == expected


def test_call_sequence_keeps_its_then_method():
    assert format_signature(made_with().then) == "(method, *arguments, **keywords)"
