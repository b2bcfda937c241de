"""Which changes to a course make its stored results stale."""

import msgspec
import pytest

from knn_course.course.errors import StaleResultsError
from knn_course.scoring.grades import compute_student_grades
from knn_course.storage.gradebook import open_gradebook
from scratch_course import ASSIGNMENT_NAME, MAX_AUTOGRADED_POINTS


@pytest.fixture
def graded_course(course):
    course.store_graded_submission("ann")
    course.store_graded_submission("bo")
    return course


def test_an_edit_that_cannot_change_a_score_keeps_the_results_valid(graded_course):
    (graded_course.root / "data/more.csv").write_text("a\n1\n")
    graded_course.replace_in_file("data/README.md", "penguin", "Penguin")
    graded_course.replace_in_file(
        f"source/{ASSIGNMENT_NAME}/{ASSIGNMENT_NAME}.ipynb", "A line that fails", "A line that misses"
    )
    assert [grade.earned_points for grade in compute_student_grades(graded_course.load_assignment())] == [
        MAX_AUTOGRADED_POINTS,
        MAX_AUTOGRADED_POINTS,
    ]


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("data/un.csv", "Angola", "Angolb"),
        ("course.toml", "seed = 2027", "seed = 1"),
        ("knnlab/loaders.py", "1000", "100"),
        (
            f"source/{ASSIGNMENT_NAME}/{ASSIGNMENT_NAME}.ipynb",
            "np.sqrt(np.mean(fold_mses))",
            "np.mean(fold_mses)",
        ),
        (f"source/{ASSIGNMENT_NAME}/{ASSIGNMENT_NAME}.ipynb", '"points": 4', '"points": 5'),
        (f"autograder/checks/{ASSIGNMENT_NAME}/test_rmse.py", "def test_", "def test_other_"),
    ],
)
def test_an_edit_that_can_change_a_score_makes_the_results_stale(graded_course, path, old, new):
    graded_course.replace_in_file(path, old, new)
    with pytest.raises(StaleResultsError, match="ann, bo") as raised:
        compute_student_grades(graded_course.load_assignment())
    assert raised.value.students == ["ann", "bo"]


def test_results_with_different_grader_hashes_are_stale(graded_course):
    result = graded_course.read_results()["bo"]
    result.fingerprint = msgspec.structs.replace(result.fingerprint, grader_hash="other hash")
    with open_gradebook(graded_course.load_assignment().course, ASSIGNMENT_NAME) as gradebook:
        gradebook.save_results([result])
    with pytest.raises(StaleResultsError, match="different versions of the grader"):
        compute_student_grades(graded_course.load_assignment())
