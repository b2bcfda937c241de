"""The execution plans built for a notebook, and the static analysis behind them. No code is run."""

import pytest

from knn_course.checking.samples import create_reference_submission
from knn_course.course.assignment import Assignment
from knn_course.course.cells import Cell
from knn_course.course.directory import Course
from knn_course.submission.plans import (
    Execute,
    Restore,
    Substitute,
    Test,
    build_kernel_plan,
    build_repair_plan,
    describe_static_repairs,
)
from knn_course.submission.reader import Submission
from knn_course.submission.release_index import ReleaseIndex
from knn_course.submission.statements import parse_statements
from knn_course.submission.static_analysis import DependencyGraph, find_reused_names
from scratch_course import ASSIGNMENT_NAME, REPOSITORY_ROOT

RELEASE_INDEX = ReleaseIndex(Assignment.read(Course.find(REPOSITORY_ROOT), ASSIGNMENT_NAME))
RMSE = "def rmse(y, yhat):\n    return power(y - yhat)"
OTHER_RMSE = "def rmse(y, yhat):\n    return 1"
DISTANCES = "def distances(X, x):\n    return rmse(X, x)"
STUB = "def rmse(y, yhat):\n    raise NotImplementedError()"
POWER = "def power(e):\n    return e"
CHECK_RMSE, CHECK_DISTANCES = (RELEASE_INDEX.cells[RELEASE_INDEX.find_cell_index(Cell("", "", nbgrader={"grade_id": f"check_{name}"}))] for name in ("rmse", "distances"))  # fmt: skip
LOAD_DATA = next(
    cell for cell in RELEASE_INDEX.cells if "load_un" in cell.source and cell.cell_type == "code"
)
LOAD_COUNTRIES = "countries = knnlab.load_un()"
LOAD_Y = 'y = countries["infantMortality"].to_numpy()'
TEST_RMSE, TEST_DISTANCES = Test("rmse"), Test("distances")
BOTH_EXERCISES = {"rmse": (), "distances": ()}


def create_submission(cells):
    return Submission(
        ("sample.ipynb",),
        [Cell("code", cell) if isinstance(cell, str) else cell for cell in cells],
        RELEASE_INDEX,
    )


def summarize_plan(plan, release_index=RELEASE_INDEX):
    """Return `plan` without its setup step, and with each Execute step replaced by its source."""
    assert plan[0] == Execute(release_index.assignment.setup)
    return [step.source if isinstance(step, Execute) else step for step in plan[1:]]


KERNEL_PLANS = {
    "at its check": ([RMSE, CHECK_RMSE], [RMSE, TEST_RMSE]),
    "at the end, without a check": ([RMSE, "x = 1"], [RMSE, "x = 1", TEST_RMSE]),
    "at a check that lost its id": ([RMSE, CHECK_RMSE.source, "z = 1"], [RMSE, TEST_RMSE, "z = 1"]),
    "at the last copy of its check": ([RMSE, CHECK_RMSE, OTHER_RMSE, CHECK_RMSE], [RMSE, OTHER_RMSE, TEST_RMSE]),
    "again after a redefinition": ([RMSE, CHECK_RMSE, OTHER_RMSE], [RMSE, TEST_RMSE, OTHER_RMSE, TEST_RMSE]),
    "again after its helper": ([RMSE, CHECK_RMSE, POWER], [RMSE, TEST_RMSE, POWER, TEST_RMSE]),
    "again after any call": ([RMSE, CHECK_RMSE, "prepare()"], [RMSE, TEST_RMSE, "prepare()", TEST_RMSE]),
    "not again after another definition": ([RMSE, CHECK_RMSE, DISTANCES], [RMSE, TEST_RMSE, DISTANCES]),
    "the setup runs once": ([RELEASE_INDEX.assignment.setup, RMSE], [RMSE, TEST_RMSE]),
    "a cell stays whole": (["1 / 0\nx = (\n" + RMSE], ["1 / 0\nx = (\n" + RMSE, TEST_RMSE]),
    "a text cell is not run": ([Cell("markdown", RMSE)], [TEST_RMSE]),
    "unneeded released code": ([LOAD_DATA, RMSE], [RMSE, TEST_RMSE]),
    "needed released code": ([LOAD_DATA, "print(y)"], [f"{LOAD_COUNTRIES}\n{LOAD_Y}", "print(y)", TEST_RMSE]),
    "a name that is assigned first": ([LOAD_DATA, "y = 1\nprint(y)"], ["y = 1\nprint(y)", TEST_RMSE]),
    "a name in a string": ([LOAD_DATA, "t.query('a > @countries')"], [LOAD_COUNTRIES, "t.query('a > @countries')", TEST_RMSE]),
    "a name in a magic": ([LOAD_DATA, "%pdoc countries"], [LOAD_COUNTRIES, "%pdoc countries", TEST_RMSE]),
}  # fmt: skip


@pytest.mark.parametrize("case", KERNEL_PLANS)
def test_kernel_plan(case):
    cells, expected = KERNEL_PLANS[case]
    plan = build_kernel_plan(create_submission(cells), {"rmse": ()})
    assert summarize_plan(plan) == expected


@pytest.mark.parametrize("name", Course.find(REPOSITORY_ROOT).assignments)
def test_the_reference_solution_needs_no_other_released_code(name):
    release_index = ReleaseIndex(Assignment.read(Course.find(REPOSITORY_ROOT), name))
    exercises = release_index.assignment.exercises
    plan = build_kernel_plan(create_reference_submission(release_index, {}), dict.fromkeys(exercises, ()))
    assert summarize_plan(plan, release_index) == [
        step for exercise in exercises.values() for step in (exercise.answer, Test(exercise.name))
    ]


def test_an_exercise_is_tested_again_after_one_that_its_checks_call():
    plan = build_kernel_plan(create_submission([RMSE, CHECK_RMSE, DISTANCES]), {"rmse": ["distances"]})
    assert summarize_plan(plan) == [RMSE, TEST_RMSE, DISTANCES, TEST_RMSE]


REPAIR_PLANS = {
    "statement by statement": (["1 / 0\nx = (\n" + RMSE], ["1 / 0", RMSE]),
    "a stub is dropped": ([RMSE, STUB], [RMSE]),
    "a stub that replaces nothing stays": ([STUB, RMSE], [STUB, RMSE]),
    "a reused name is restored after its cell": ([RMSE, "rmse = 3\nprint(rmse)"], [RMSE, "rmse = 3", "print(rmse)", Restore(frozenset(["rmse"]))]),
    "an empty helper stays": (["def log():\n    pass", RMSE], ["def log():\n    pass", RMSE]),
    "a split cell is joined": (["def rmse(y, yhat):\n    e = 1", "    return e"], ["def rmse(y, yhat):\n    e = 1\n    return e"]),
    "a retyped cell is converted": ([Cell("markdown", RMSE)], [RMSE]),
    "a text cell does not replace code": ([OTHER_RMSE, Cell("markdown", RMSE)], [OTHER_RMSE]),
    "every version runs, in order": ([RMSE, OTHER_RMSE], [RMSE, OTHER_RMSE]),
    "prompts are removed": ([">>> z = 1"], ["z = 1"]),
    "a wrapping magic is removed": (["%%time\n1 / 0\n" + RMSE], ["1 / 0", RMSE]),
    "another magic stays": (["%cd data\n" + RMSE], ["get_ipython().run_line_magic('cd', 'data')", RMSE]),
}  # fmt: skip


@pytest.mark.parametrize("case", REPAIR_PLANS)
def test_repair_plan(case):
    cells, expected = REPAIR_PLANS[case]
    plan = build_repair_plan(create_submission([*cells, CHECK_RMSE]), {"rmse": ()}, ["rmse"], {"rmse": ()})
    assert summarize_plan(plan) == [*expected, TEST_RMSE]


SUBSTITUTIONS = {
    "after its test": ([], BOTH_EXERCISES, [RMSE, TEST_RMSE, Substitute("rmse"), DISTANCES, TEST_DISTANCES]),
    "without a test that cannot change": ([], {"distances": ()}, [RMSE, Substitute("rmse"), DISTANCES, TEST_DISTANCES]),
    "before unrelated cells, which are dropped": (["print(1)"], BOTH_EXERCISES, [RMSE, TEST_RMSE, Substitute("rmse"), DISTANCES, TEST_DISTANCES]),
    "before a repeated import": (["import numpy as np"], BOTH_EXERCISES, [RMSE, TEST_RMSE, Substitute("rmse"), DISTANCES, TEST_DISTANCES]),
    "after its last test": ([POWER], BOTH_EXERCISES, [RMSE, TEST_RMSE, DISTANCES, TEST_DISTANCES, POWER, TEST_RMSE, Substitute("rmse"), TEST_DISTANCES]),
    "for an unusual result type": ([], {"distances": ["rmse"]}, [RMSE, Substitute("rmse"), DISTANCES, TEST_DISTANCES, Substitute("rmse", "distances"), TEST_DISTANCES]),
}  # fmt: skip


@pytest.mark.parametrize("case", SUBSTITUTIONS)
def test_substitution(case):
    last_cells, retested, expected = SUBSTITUTIONS[case]
    submission = create_submission([RMSE, CHECK_RMSE, DISTANCES, CHECK_DISTANCES, *last_cells])
    assert summarize_plan(build_repair_plan(submission, BOTH_EXERCISES, BOTH_EXERCISES, retested)) == expected


def test_a_passed_exercise_is_retested_only_in_its_last_version():
    submission = create_submission([RMSE, CHECK_RMSE, OTHER_RMSE, DISTANCES, CHECK_DISTANCES])
    plan = build_repair_plan(submission, BOTH_EXERCISES, ["distances"], BOTH_EXERCISES)
    assert summarize_plan(plan) == [
        RMSE,
        OTHER_RMSE,
        TEST_RMSE,
        Substitute("rmse"),
        DISTANCES,
        TEST_DISTANCES,
    ]


def test_a_later_exercise_is_not_substituted_before_an_earlier_one_is_tested():
    submission = create_submission(["def distances(X, x):\n    return 1", CHECK_DISTANCES, RMSE, CHECK_RMSE])
    plan = build_repair_plan(submission, BOTH_EXERCISES, BOTH_EXERCISES, BOTH_EXERCISES)
    assert Substitute("distances") not in plan[: plan.index(TEST_RMSE)]


@pytest.mark.parametrize(
    ("cells", "affected_names"),
    [
        ([STUB, RMSE, "print(1)"], []),
        ([RMSE, STUB], [{"rmse"}]),
        ([Cell("markdown", RMSE)], [{"rmse"}]),
        (["def rmse(y, yhat):", "    return 1"], [{"rmse"}]),
    ],
)
def test_static_blockers(cells, affected_names):
    assert list(describe_static_repairs(create_submission(cells)).values()) == affected_names


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("rmse = 3.2", ["rmse"]),
        ("del rmse", ["rmse"]),
        ("sum = 0\nprint(sum([1]))", ["sum"]),
        ("ord = 2\nnp.linalg.norm(1, ord=ord)", []),
        ("for np in (1, 2): np.sqrt(1)", ["np"]),
        ("total = 0", []),
        ("print([rmse for rmse in (1, 2)])", []),
        (OTHER_RMSE, []),
    ],
)
def test_reused_names_are_detected(source, expected):
    assert find_reused_names(create_submission([RMSE, source]).blocks, RELEASE_INDEX) == set(expected)


def test_a_slice_adds_possible_mutations_to_the_definitions():
    statements = parse_statements(
        "cache = {}\ncache.update(a=1)\nprint(cache)\nunused = 1\nf = lambda: cache"
    )
    creation, update, display, _, function = statements
    graph = DependencyGraph(statements)
    assert graph.find_definitions({"f"}) == [creation, function]
    assert graph.compute_slice({"f"}) == [creation, update, display, function]
    assert graph.compute_slice({"f"}, read_only_sources={display.source}) == [creation, update, function]


def test_eval_does_not_hide_an_item_assignment_from_the_definitions():
    statements = parse_statements("a = {}\nb = a\na[0] = 1\nunused = 1\nf = lambda: eval('1') + b[0]")
    assert DependencyGraph(statements).find_definitions({"f"}) == list(statements)
