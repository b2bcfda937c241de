"""Matching of submission directories to the rows of a roster or an LMS gradebook."""

import shutil

import pytest

from lms_samples import (
    add_setting,
    collect_files,
    export_canvas_grades,
    export_feedback_files,
    export_rows,
    list_submitters,
    read_submission_texts,
    render_review_section,
    store_grades_and_marks,
    write_roster,
)
from scratch_course import ASSIGNMENT_NAME

pytestmark = pytest.mark.slow

ANN, CANVAS_STUDENTS = "ann-101", [(101, "One, Ann"), (108, "Two, Hal")]


@pytest.mark.parametrize("copy_name", ["hal-108", "aaa", "ann-101-2", "hal-101"])
def test_a_copied_directory_never_matches_the_row_of_the_original(course, copy_name):
    collect_files(course, {"ann_101_1_hw.ipynb": "old"})
    shutil.copytree(course.root / "submitted" / ANN, course.root / "submitted" / copy_name)
    store_grades_and_marks(course, **{copy_name: 2})
    grades, output = export_canvas_grades(course, *CANVAS_STUDENTS)
    assert (
        grades == {101: "35.00"}
        and f"{copy_name}: it was copied or renamed from the directory of ann" in output
    )
    assert export_rows(course)[copy_name]["id"] == ""
    assert sorted(export_feedback_files(course)[0]) == sorted(
        [f"{ANN}_101_1_{ASSIGNMENT_NAME}.ipynb", f"{copy_name}/{ASSIGNMENT_NAME}.html"]
    )
    add_setting(course, "identities", f'"{copy_name}" = "108"')
    assert export_canvas_grades(course, *CANVAS_STUDENTS)[0] == {101: "35.00", 108: "33.00"}
    collect_files(course, {"ann_101_2_hw.ipynb": "new"})
    assert [
        read_submission_texts(course, directory_name)["hw.ipynb"] for directory_name in (ANN, copy_name)
    ] == ["new", "old"]


@pytest.mark.parametrize(("name", "expected"), [("ann", {101: "35.00"}), ("hal-108", {}), ("s108", {})])
def test_a_renamed_directory_keeps_its_owner_unless_it_names_another_student(course, name, expected):
    collect_files(course, {"ann_101_1_hw.ipynb": ""})
    (course.root / "submitted" / ANN).rename(course.root / "submitted" / name)
    store_grades_and_marks(course)
    assert export_canvas_grades(course, *CANVAS_STUDENTS)[0] == expected


@pytest.mark.parametrize(
    ("download_path", "roster_rows", "key"),
    [
        ("Bill Five_12_assignsubmission_file/a.py", ["7,William Five"], "Bill Five"),
        ("Sam Six_12_assignsubmission_file/a.py", ["7,Sam Six", "8,Sam Six"], "sam-six-12"),
        ("样本_7_1_a.py", ["7,Yang Ben"], "样本-7"),
    ],
)
def test_an_unmatched_student_is_not_reported_absent_and_identities_resolves_it(
    course, download_path, roster_rows, key
):
    write_roster(course, "id,name", *roster_rows)
    assert "Not submitted" not in collect_files(course, {download_path: ""})
    store_grades_and_marks(course)
    (directory_name,) = list_submitters(course)
    assert all("could not be matched" in row["note"] for row in export_rows(course).values())
    review_text = render_review_section(course)
    assert (
        f"their work may be in {directory_name} {roster_rows[0][2:]}" in review_text
        and "nothing was handed in" not in review_text
    )
    add_setting(course, "identities", f'"{key}" = "7"')
    rows = export_rows(course)
    assert rows.pop(directory_name)["id"] == "7"
    assert [row["note"] for row in rows.values()] == ["nothing was submitted"] * (len(roster_rows) - 1)


def test_a_roster_number_does_not_match_another_students_canvas_id(course):
    write_roster(course, "id,name", "108,Ann One")
    add_setting(course, "identities", '"样本-101" = "108"')
    collect_files(course, {"样本_101_1_a.py": ""})
    store_grades_and_marks(course)
    assert export_canvas_grades(course, *CANVAS_STUDENTS)[0] == {101: "35.00"}


def test_a_canvas_roster_matches_by_id_without_the_name(course):
    write_roster(course, "Student,ID,SIS User ID,Section", "Yang Ben,7,8,A", "Other Person,8,7,A")
    collect_files(course, {"样本_7_1_a.py": ""})
    assert export_rows(course)["样本-7"]["name"] == "Yang Ben"


def test_a_brightspace_username_prefix_is_removed_from_the_name(course):
    collect_files(course, {"41-900 - aone1 Ann One- Feb 5, 2024 115 PM/a.py": ""})
    assert [row["name"] for row in export_rows(course).values()] == ["Ann One"]


def test_the_report_lists_the_warnings_of_collect_and_export(course):
    add_setting(course, "excused", f'{ASSIGNMENT_NAME}."nobody" = true')
    collect_files(course, {"ann_101_1_hw.ipynb": "", "stray.txt": ""})
    store_grades_and_marks(course)
    export_canvas_grades(course, CANVAS_STUDENTS[1])
    review_text = render_review_section(course)
    assert (
        "Left out stray.txt" in review_text and '"nobody" under [excused] matches no student' in review_text
    )
    assert f"No grade for {ANN}: could not be matched to one row" in review_text
