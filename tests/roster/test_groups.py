"""Group submissions: which one counts, and the scores and feedback of each member."""

import json

import pytest

from knn_course.course.directory import Course
from knn_course.roster.students import read_groups_by_directory, read_names_by_directory
from lms_samples import (
    CommandFailedError,
    add_setting,
    collect_files,
    export_canvas_grades,
    export_feedback_files,
    export_into_gradebook,
    export_rows,
    export_scores_by_student,
    extract_html_text,
    read_feedback_text,
    render_review_section,
    run_in_process,
    set_due_date,
    store_grades_and_marks,
    write_moodle_worksheet,
    write_roster,
)
from scratch_course import ASSIGNMENT_NAME

pytestmark = pytest.mark.slow

ANN, HAL = "annone-101", "haltwo-108"
CANVAS_STUDENTS = [(101, "One, Ann"), (108, "Two, Hal")]


@pytest.fixture
def course(course):
    write_roster(
        course,
        "id,name,team",
        "101,Ann One,Team 3",
        "108,Hal Two,team 3",
        "109,Ivy Three,none",
        "110,Jo Four,none",
    )
    add_setting(course, "groups", f'{ASSIGNMENT_NAME} = "Team"')
    return course


@pytest.mark.parametrize(
    "download_path",
    [
        "annone_101_9001_hw.ipynb",
        "team_3_101_9001_hw.ipynb",
        "Ann One_12_assignsubmission_file/hw.ipynb",
        "Team 3_2_assignsubmission_file/hw.ipynb",
        "HW 1_Team 3_attempt_2024-02-05-10-00-00_hw.ipynb",
        "41-900 - Team 3 - Hal Two - Feb 5, 2024 115 PM/hw.ipynb",
    ],
)
def test_every_member_gets_the_score_and_a_page(course, download_path):
    assert "Not submitted (2)" in collect_files(course, {download_path: ""})
    store_grades_and_marks(course)
    rows = {row["name"]: (row["id"], row["score"]) for row in export_rows(course).values()}
    assert rows == {
        "Ann One": ("101", "35"),
        "Hal Two": ("108", "35"),
        "Ivy Three": ("109", ""),
        "Jo Four": ("110", ""),
    }
    run_in_process(course, "feedback", ASSIGNMENT_NAME)
    assert "Feedback for Hal Two 35 of 35" in read_feedback_text(course, HAL)
    loaded_course = Course.find(course.root)
    ((directory_name, names),) = read_names_by_directory(loaded_course, ASSIGNMENT_NAME).items()
    assert names == "Ann One & Hal Two"
    assert read_groups_by_directory(loaded_course, ASSIGNMENT_NAME)[directory_name] == "team 3"


def test_roster_groups_apply_only_if_configured_in_course_toml(course):
    course.replace_in_file("course.toml", f'{ASSIGNMENT_NAME} = "Team"', "")
    write_roster(course, "id,name,Group", "101,Ann One,3", "108,Hal Two,3")
    assert f'add `{ASSIGNMENT_NAME} = "group"` under [groups]' in collect_files(
        course, {"annone_101_1_hw.ipynb": ""}
    )
    store_grades_and_marks(course)
    assert export_scores_by_student(course) == {ANN: "35", HAL: ""}
    add_setting(course, "groups", f'{ASSIGNMENT_NAME} = "Pair"')
    with pytest.raises(CommandFailedError, match="column 'Pair', but the roster has no such column"):
        export_scores_by_student(course)


def test_accommodations_are_per_member_and_omitted_from_the_group_feedback(course):
    set_due_date(course, "2024-02-05 23:59:00", **{"Hal Two": "2024-02-07 23:59:00"})
    add_setting(course, "adjustments", f'{ASSIGNMENT_NAME}."101" = -2\n{ASSIGNMENT_NAME}."Team 3" = 0.5')
    collect_files(course, {"team_3_LATE_101_9001_hw.ipynb": ""})
    run_in_process(course, "set-time", ASSIGNMENT_NAME, "108", "2024-02-06 10:00")
    store_grades_and_marks(course)
    grades, output = export_canvas_grades(course, *CANVAS_STUDENTS)
    assert grades == {101: "30.00", 108: "35.50"} and "each student individually" in output
    ((name, notebook),) = export_feedback_files(course)[0].items()
    feedback_text = extract_html_text(" ".join(cell["source"] for cell in json.loads(notebook)["cells"]))
    assert (
        name == f"team-3-101_101_9001_{ASSIGNMENT_NAME}.ipynb"
        and "Ann One & Hal Two 35 of 35" in feedback_text
    )
    assert "taken off" not in feedback_text and "taken off 1.5 points" in read_feedback_text(course, ANN)


def test_the_earliest_of_identical_submissions_counts(course):
    set_due_date(course, "2024-02-05 23:59:00")
    collect_files(course, {"haltwo_108_1_hw.ipynb": "same", "annone_LATE_101_2_ours.ipynb": "same"})
    store_grades_and_marks(course, **{HAL: 1})
    assert export_canvas_grades(course, *CANVAS_STUDENTS)[0] == {101: "34.00", 108: "34.00"}
    assert list(read_names_by_directory(Course.find(course.root), ASSIGNMENT_NAME)) == [HAL]


def test_conflicting_submissions_block_the_score_until_one_is_selected(course):
    assert "submitted different work" in collect_files(
        course, {"annone_101_1_a.py": "one", "haltwo_108_2_a.py": "other"}
    )
    store_grades_and_marks(course, **{HAL: 1})
    assert export_canvas_grades(course, *CANVAS_STUDENTS)[0] == {}
    assert f"different work, in {ANN} and {HAL}" in render_review_section(course)
    (course.root / "submitted" / HAL / ASSIGNMENT_NAME / "grade_this.txt").write_text(
        f"{ASSIGNMENT_NAME}.ipynb"
    )
    course.store_graded_submission(HAL)
    assert export_canvas_grades(course, *CANVAS_STUDENTS)[0] == {101: "34.00", 108: "34.00"}


def test_a_member_without_an_upload_is_matched_in_the_moodle_worksheet(course):
    worksheet = write_moodle_worksheet(
        course, [(12, "Ann One", "5 February 2024, 10:00"), (13, "Hal Two", "-"), (14, "Jo Four", "-")]
    )
    collect_files(course, {"Ann One_12_assignsubmission_file/hw.ipynb": ""}, "--worksheet", worksheet)
    store_grades_and_marks(course)
    assert {row["Full name"]: row["Grade"] for row in export_into_gradebook(course, worksheet)[0]} == {
        "Ann One": "35.00",
        "Hal Two": "35.00",
    }
    assert sorted(name.split("_")[1] for name in export_feedback_files(course)[0]) == ["12", "13"]


def test_a_member_without_an_lms_upload_path_is_reported(course):
    collect_files(course, {"annone_101_1_hw.ipynb": ""})
    store_grades_and_marks(course)
    files, output = export_feedback_files(course)
    assert f"{HAL}/{ASSIGNMENT_NAME}.html" in files and f"No LMS will find {HAL}" in output
