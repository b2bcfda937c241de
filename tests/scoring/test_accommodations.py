"""Late days, waivers, excused assignments, adjustments, term totals and `set-time`."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knn_course.course.settings import LatePolicy
from knn_course.scoring.grades import round_half_up
from knn_course.scoring.late_policy import LatePenalty, compute_late_penalty
from lms_samples import (
    CommandFailedError,
    add_setting,
    collect_files,
    copy_first_assignment,
    export_canvas_grades,
    export_rows,
    export_scores_by_student,
    read_csv_rows,
    read_feedback_text,
    render_review_section,
    run_in_process,
    set_due_date,
    store_grades_and_marks,
    write_download_zip,
    write_input_file,
    write_roster,
)
from scratch_course import ASSIGNMENT_NAME

ANN, BO = "ann-101", "bo-102"
DUE = datetime(2024, 2, 5, tzinfo=UTC)
POLICY = LatePolicy(grace_minutes=15, percent_per_day=10, cutoff_days=5)
# It sorts before ASSIGNMENT_NAME, but is due after it.
SECOND_ASSIGNMENT = "another"


@pytest.fixture
def course(course):
    set_due_date(course, "2024-02-05 23:59:00")
    collect_files(course, {"ann_LATE_101_1_a.py": "", "bo_LATE_102_2_a.py": ""})
    return course


@pytest.fixture
def term(course):
    """Add a second assignment, and grade and mark both."""
    copy_first_assignment(course, SECOND_ASSIGNMENT)
    add_setting(course, "due", f"{SECOND_ASSIGNMENT} = 2024-02-19 23:59:00")
    run_in_process(
        course,
        "collect",
        SECOND_ASSIGNMENT,
        write_download_zip(course, {"ann_LATE_101_3_a.py": "", "cy_103_4_a.py": ""}),
    )
    run_in_process(course, "set-time", SECOND_ASSIGNMENT, ANN, "2024-02-21 10:00")
    store_grades_and_marks(course)
    store_grades_and_marks(course, SECOND_ASSIGNMENT)
    return course


@pytest.mark.parametrize(
    ("points", "expected"), [(19.25 * 0.9, 17.33), (17.25 * 0.9, 15.53), (2.675, 2.68), (1.004, 1)]
)
def test_halves_are_rounded_up(points, expected):
    assert round_half_up(points) == expected


@pytest.mark.parametrize(
    ("hours", "late_days", "expected"),
    [
        (0.2, 3, LatePenalty()),
        (25, 3, LatePenalty(2, 0, 2)),
        (73, 3, LatePenalty(4, 10, 3)),
        (150, 2, LatePenalty(7, 50, 2)),
        (240, 2, LatePenalty(10, 100, 0)),
    ],
)
def test_late_days_shift_the_due_date_and_the_cutoff(hours, late_days, expected):
    assert compute_late_penalty(DUE + timedelta(hours=hours), DUE, POLICY, late_days) == expected


@given(st.integers(0, 20_000), st.integers(0, 9))
def test_more_late_days_never_raise_the_penalty_and_are_used_only_to_lower_it(minutes, late_days):
    without_late_days, penalty, with_one_more = (
        compute_late_penalty(DUE + timedelta(minutes=minutes), DUE, POLICY, count)
        for count in (0, late_days, late_days + 1)
    )
    assert with_one_more.percent <= penalty.percent and penalty.late_days_used <= min(
        late_days, penalty.days_late
    )
    assert bool(penalty.late_days_used) == (penalty.percent < without_late_days.percent)


def test_late_days_are_used_in_due_date_order(term):
    term.replace_in_file("course.toml", "slip_days = 0", "slip_days = 3")
    assert f"their {ASSIGNMENT_NAME} is unknown" in export_rows(term, SECOND_ASSIGNMENT)[ANN]["note"]
    run_in_process(term, "set-time", ASSIGNMENT_NAME, ANN, "2024-02-07 10:00")
    assert export_scores_by_student(term)[ANN] == "35" and export_scores_by_student(
        term, SECOND_ASSIGNMENT
    ) == {
        ANN: "31.5",
        "cy-103": "35",
    }
    run_in_process(term, "feedback", SECOND_ASSIGNMENT)
    assert "It uses 1 late day. The remaining lateness takes off 10%, or 3.5 points." in read_feedback_text(
        term, ANN, SECOND_ASSIGNMENT
    )
    assert "0 of the term's 3 late days left" in read_feedback_text(term, ANN, SECOND_ASSIGNMENT)
    assert "3 of the term's 3 late days left" in read_feedback_text(term, "cy-103", SECOND_ASSIGNMENT)
    add_setting(term, "waived", f'{ASSIGNMENT_NAME}."101" = true')
    assert export_scores_by_student(term, SECOND_ASSIGNMENT)[ANN] == "35"


def test_late_days_need_an_identity_across_assignments(course):
    course.replace_in_file("course.toml", "slip_days = 0", "slip_days = 3")
    collect_files(course, {"Mo Nine_12_assignsubmission_file/a.py": ""})
    assert "late days cannot be counted" in run_in_process(
        course, "set-time", ASSIGNMENT_NAME, "Mo Nine", "2024-02-07 10:00"
    )
    write_roster(course, "name", "Mo Nine")
    assert "penalty is 0%, with late days spent: 2" in run_in_process(
        course, "set-time", ASSIGNMENT_NAME, "Mo Nine", "2024-02-07 10:00"
    )


def test_a_waiver_needs_no_time_and_an_excused_student_needs_no_submission(course):
    add_setting(course, "waived", f'{ASSIGNMENT_NAME}."101" = true')
    add_setting(course, "excused", f'{ASSIGNMENT_NAME}."{BO}" = true\n{ASSIGNMENT_NAME}."Di Absent" = true')
    store_grades_and_marks(course)
    grades, output = export_canvas_grades(course, (101, "Ann"), (102, "Bo"), (104, "Absent, Di"))
    assert grades == {101: "35.00", 102: "EX", 104: "EX"} and "has no effect" not in output
    assert [export_rows(course)[BO][heading] for heading in ("score", "note")] == ["", "excused"]
    run_in_process(course, "feedback", ASSIGNMENT_NAME)
    assert "You are excused" in read_feedback_text(course, BO)


def test_an_adjustment_applies_after_the_penalty_and_an_excessive_one_blocks_the_score(course):
    add_setting(course, "adjustments", f'{ASSIGNMENT_NAME}."101" = -33\n{ASSIGNMENT_NAME}."102" = 150')
    run_in_process(
        course,
        "set-time",
        ASSIGNMENT_NAME,
        write_input_file(course, "t.csv", "student,time\n101,2024-02-06 10:00\n102,2024-02-16 10:00\n"),
    )
    store_grades_and_marks(course)
    assert export_scores_by_student(course) == {ANN: "0", BO: ""}
    review_text = render_review_section(course)
    assert (
        "adjustment of 150" in review_text
        and f"the late penalty reduces the score to 0 bo {BO}" in review_text
    )


def test_the_total_omits_excused_assignments_and_is_blocked_by_a_missing_final_score(term):
    def export_totals():
        run_in_process(term, "export")
        rows = read_csv_rows(term.root / "exports/grades-totals.csv")
        return {
            row["student"]: [
                row[heading]
                for heading in (ASSIGNMENT_NAME, SECOND_ASSIGNMENT, "total", "max_total", "percent")
            ]
            for row in rows
        }

    run_in_process(term, "set-time", ASSIGNMENT_NAME, ANN, "2024-02-06 10:00")
    expected = {ANN: ["31.5", "28", "59.5", "70", "85"], BO: ["", "0", "", "70", ""]}
    assert export_totals() == expected | {"cy-103": ["0", "35", "35", "70", "50"]}
    add_setting(term, "excused", f'{ASSIGNMENT_NAME}."103" = true')
    assert export_totals() == expected | {"cy-103": ["EX", "35", "35", "35", "100"]}


@pytest.mark.parametrize(
    "text",
    [
        "student,time\nann-101,2024-02-06 10:00\n102,2024-02-16 10:00\n103,\n",
        "\ufeffTimes\r\n\r\nID;Student;Date;Time\r\n101.0;Renamed;06.02.2024;10:00\r\n102;Bo;2/16/2024;10:00 AM\r\n;;;\r\n",
    ],
)
def test_set_time_reads_a_csv_file(course, text):
    output = run_in_process(course, "set-time", ASSIGNMENT_NAME, write_input_file(course, "times.csv", text))
    assert f"{ANN} handed in {ASSIGNMENT_NAME} at 2024-02-06 10:00:00-05:00" in output and "is 100%" in output


@pytest.mark.parametrize(
    ("line", "expected_error"),
    [
        ("102,2/6/2024 10:00", "row of '102'.*day and month may be ambiguous"),
        ("999,2024-02-06 10:00", "matches no student"),
        ("101,2024-02-07 10:00", "two times"),
    ],
)
def test_one_invalid_row_sets_no_time(course, line, expected_error):
    with pytest.raises(CommandFailedError, match=expected_error):
        run_in_process(
            course,
            "set-time",
            ASSIGNMENT_NAME,
            write_input_file(course, "times.csv", f"student,time\n101,2024-02-06 10:00\n{line}\n"),
        )
    assert not list(course.root.glob("submitted/*/*/timestamp.txt"))
