"""Hidden tests that expect an exception, call a second answer, or apply operators to a student's object."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from knn_course.course.files import write_files

pytestmark = pytest.mark.slow
ASSIGNMENT_NAME = "baskets"
BASKET_SOURCE = """class Basket:
    def __init__(self, prices):
        self.prices = list(prices)
    def __len__(self):
        return len(self.prices)
    def __getitem__(self, index):
        return self.prices[index]
    def __add__(self, other):
        return Basket(self.prices + other.prices)
    def __rmul__(self, count):
        return Basket(count * self.prices)
    def __eq__(self, other):
        return self.prices == other.prices"""
REFERENCE_SOLUTIONS = {
    "invert": "def invert(x):\n    if not x:\n        raise ValueError('x is 0')\n    return 1 / x",
    "Basket": BASKET_SOURCE,
    "total": "def total(basket):\n    return [sum(basket.prices), len(basket + Basket([]))]",
}
HIDDEN_TESTS = {
    "invert": '''
def test_zero(student, reference, agree):
    """Refuses 0."""
    for solution in (student, reference):
        with pytest.raises(ValueError, match="is 0"):
            solution.invert(0)
    agree(4)

def test_any_error(student, agree):
    """Refuses text."""
    with pytest.raises(Exception):
        student.invert("a")
    agree(2)
''',
    "Basket": '''
def test_operators(student):
    """Has a length, items and operators."""
    first, second = student.Basket([1, 2]), student.Basket([5])
    same(len(first + second), 3)
    same((2 * first)[2], 1)
    same(list(first), [1, 2])
    require(5 in second and first == student.Basket([1, 2]) and first != second, "equal baskets to be equal")
''',
    "total": '''
def test_of_a_basket(student):
    """Sums the student's own basket."""
    same(student.total(student.Basket([1, 2])), [3, 2])
    require(student.total(student.Basket([7])).tolist() == [7, 1], "[7, 1]")
    same(student.invert(student.total(student.Basket([4]))[0]), 0.25)
''',
}
# The student's answers, and the expected message of each failing exercise.
CASES_BY_STUDENT = {
    "right": ({}, {}),
    "subclass": ({"invert": REFERENCE_SOLUTIONS["invert"].replace("ValueError", "np.linalg.LinAlgError")}, {}),
    "other-error": ({"invert": "def invert(x):\n    return 1 / x"}, {"invert": "raised ZeroDivisionError"}),
    "no-error": ({"invert": "def invert(x):\n    return 1 / x if x else 0"}, {"invert": "invert(0) returned 0"}),
    "stub": ({"invert": "def invert(x):\n    raise NotImplementedError()"}, {"invert": "is not written yet"}),
    "os-error": ({"invert": "def invert(x):\n    raise OSError('no')"}, {"invert": "raised OSError: no"}),
    "wrong-sum": ({"Basket": BASKET_SOURCE.replace("self.prices + other.prices", "self.prices")}, {"Basket": "len(it) returned 2; expected 3"}),
    "wrong-total": ({"total": "def total(basket):\n    return [0, 0]"}, {"total": "total(number 1) returned [0, 0]"}),
}  # fmt: skip


def create_cell(source, grade_id, **fields):
    flags = {"grade": "points" in fields, "solution": False, "locked": True, "task": False}
    return new_code_cell(
        source, metadata={"nbgrader": {"grade_id": grade_id, "schema_version": 3} | flags | fields}
    )


@pytest.fixture(scope="module")
def baskets(create_bakery_course):
    course = create_bakery_course()
    cells = [create_cell("import numpy as np", "setup")]
    for name, answer in REFERENCE_SOLUTIONS.items():
        cells.append(
            create_cell(f"### BEGIN SOLUTION\n{answer}\n### END SOLUTION", name, solution=True, locked=False)
        )
        cells.append(create_cell(f"assert callable({name})", f"check_{name}", points=2))
    kernelspec = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": kernelspec}))
    header = "import pytest\nfrom knn_course.checking.rules import require, same\n"
    files = {
        f"autograder/checks/{ASSIGNMENT_NAME}/test_{name}.py": header + test_source
        for name, test_source in HIDDEN_TESTS.items()
    }
    files |= {
        f"source/{ASSIGNMENT_NAME}/{ASSIGNMENT_NAME}.ipynb": notebook,
        f"autograder/checks/{ASSIGNMENT_NAME}/__init__.py": "",
    }
    write_files(course.root, {path: text.encode() for path, text in files.items()})
    course.run_command("build", ASSIGNMENT_NAME)
    for student, (answers, _) in CASES_BY_STUDENT.items():
        course.write_submission(student, course.build_notebook(ASSIGNMENT_NAME, **answers), ASSIGNMENT_NAME)
    course.run_command("grade", ASSIGNMENT_NAME, "--jobs=1")
    return course


@pytest.mark.parametrize("student", CASES_BY_STUDENT)
def test_only_the_wrong_exercise_loses_points_and_has_a_message(baskets, student):
    failure_messages = {
        exercise.name: exercise.message
        for exercise in baskets.read_results(ASSIGNMENT_NAME)[student].exercises
        if exercise.points < exercise.max_points
    }
    expected = CASES_BY_STUDENT[student][1]
    assert failure_messages.keys() == expected.keys(), failure_messages
    assert all(expected[name] in message for name, message in failure_messages.items()), failure_messages


def test_stub_fails_tests_that_expect_an_exception(baskets):
    assert baskets.read_results(ASSIGNMENT_NAME)["stub"].exercises[0].points == 0


def test_reference_solution_passes_under_plain_pytest(baskets):
    assert "4 passed" in baskets.run_command(f"autograder/checks/{ASSIGNMENT_NAME}", module="pytest")
