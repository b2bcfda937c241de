import pytest

from knn_course.checking.rules import chosen, require


@pytest.mark.parametrize("option", ["A", "C"])
def test_finds(student, reference, option):
    """Has this right choice, and no wrong one."""
    require(option in chosen(student.robust) <= chosen(reference.robust), "a right choice and no wrong one")
