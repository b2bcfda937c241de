"""nbgrader never falls back to its own unsandboxed autograder."""

import pytest

from scratch_course import ASSIGNMENT_NAME

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("old", "new"),
    [("knn_course.nbgrader_wiring", "no_such_module"), ("c = get_config()", "c = (")],
    ids=["import", "syntax"],
)
def test_autograde_stops_if_the_config_does_not_load(course, tmp_path, old, new):
    course.store_graded_submission("ann", rmse=f"open({str(tmp_path / 'ran')!r}, 'w')")
    course.replace_in_file("nbgrader_config.py", old, new)
    gradebook_before = (course.root / "gradebook.db").read_bytes()
    assert "nothing was run" in course.run_command(
        "autograde", ASSIGNMENT_NAME, "--force", module="nbgrader", expected_exit_code=1
    )
    assert not (tmp_path / "ran").exists() and (course.root / "gradebook.db").read_bytes() == gradebook_before


def test_autograde_stops_if_the_tool_cannot_be_imported(course, tmp_path):
    course.store_graded_submission("ann", rmse=f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "knn_course.py").write_text("raise ImportError('sample error')")
    output = course.run_command(
        "autograde",
        ASSIGNMENT_NAME,
        "--force",
        module="nbgrader",
        expected_exit_code=1,
        env={"PYTHONPATH": str(tmp_path)},
    )
    assert "sample error" in output and not (tmp_path / "ran").exists()
