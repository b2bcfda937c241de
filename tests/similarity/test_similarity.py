"""`similar` reports only pairs that share rare features. All texts here are synthetic."""

import random
import re
import shutil

import pytest

from browser_helpers import INJECTED_MARKUP, assert_no_injected_markup, open_tab
from knn_course.course.files import read_files
from knn_course.similarity.features import ComparedSubmission, FeatureExtractor, SubmissionOrigin
from knn_course.similarity.report import build_clusters
from knn_course.similarity.scoring import compare_submissions
from lms_samples import CommandFailedError, read_csv_rows, run_in_process
from notebook_mutations import create_added_cell, strip_metadata_and_cell_ids
from scratch_course import ASSIGNMENT_NAME

OBVIOUS_CODE = "def rmse(y, yhat):\n    # take the root of the mean\n    errors = y - yhat\n    return np.mean(errors**2) ** 0.5"


def generate_words(seed, count=50):
    rng = random.Random(seed)
    return " ".join("".join(rng.choices("bcdfgaeiou", k=6)) for _ in range(count))


def reword_text(text, offset=0):
    """Replace every seventh word of `text`."""
    return " ".join(
        generate_words(f"{offset} {index}", 1) if index % 7 == offset % 7 else word
        for index, word in enumerate(text.split())
    )


def build_independent_submissions(class_size=30):
    return [
        ComparedSubmission(f"s{index}", prose={"Q": generate_words(index)}, code={"rmse": OBVIOUS_CODE})
        for index in range(class_size)
    ]


def find_reported_pairs(submissions, released_texts=()):
    extractor = FeatureExtractor(released_texts)
    return compare_submissions(
        {submission: extractor.extract_features(submission) for submission in submissions}
    ).reported_pairs


def find_pair_labels(submissions, released_texts=()):
    return {
        " ".join(sorted((pair.first.label, pair.second.label)))
        for pair in find_reported_pairs(submissions, released_texts)
    }


@pytest.mark.parametrize("class_size", [1, 2, 3, 6, 40])
def test_code_shared_by_whole_class_and_reference_is_not_reported(class_size):
    code = {
        f"f{index}": f"# {generate_words(index + 100, 12)}\n{generate_words(index + 200, 1)} = 1"
        for index in range(9)
    }
    submissions = [
        *build_independent_submissions(class_size),
        ComparedSubmission("model", SubmissionOrigin.MODEL),
    ]
    for submission in submissions:
        submission.code = code
    assert find_pair_labels(submissions) == set()


@pytest.mark.parametrize("transform", [str, str.upper, reword_text])
def test_shared_answer_is_reported_in_any_part(transform):
    submissions = build_independent_submissions()
    submissions[1].prose["Other text"] = transform(submissions[0].prose["Q"])
    assert find_pair_labels(submissions) == {"s0 s1"}


def test_released_text_is_ignored():
    submissions, prompt = build_independent_submissions(), generate_words("prompt", 100)
    for submission in submissions[:2]:
        submission.prose["Q"] += f" {prompt}"
    assert find_pair_labels(submissions) == {"s0 s1"}
    assert find_pair_labels(submissions, [prompt]) == set()


def test_text_that_many_students_partly_share_is_not_reported():
    submissions, definition = build_independent_submissions(), generate_words("definition", 36).split()
    submissions[0].prose["Q"] = submissions[1].prose["Q"] = " ".join(definition)
    assert find_pair_labels(submissions) == {"s0 s1"}
    for start, submission in enumerate(submissions[2:26]):
        submission.prose["Q"] += " " + " ".join(definition[start : start + 13])
    assert find_pair_labels(submissions) == set()


def test_long_answers_are_reported_for_shared_paragraph_but_not_scattered_phrases():
    submissions = build_independent_submissions()
    for number in (0, 1):
        submissions[number].prose["Q"] = " ".join(
            f"{generate_words(f'{number} {index}', 30)} {generate_words(f'both {index}', 6)}"
            for index in range(20)
        )
        submissions[number + 2].prose["Q"] = (
            f"{generate_words(f'long {number}', 600)} {generate_words('paragraph', 70)}"
        )
    assert find_pair_labels(submissions) == {"s2 s3"}


def test_submissions_with_common_source_form_one_cluster():
    submissions, source = build_independent_submissions(), generate_words("source", 150)
    for number, submission in enumerate(submissions[:8]):
        submission.prose["Q"] = reword_text(source, number)
    submissions[21].prose = submissions[20].prose
    clusters = build_clusters(find_reported_pairs(submissions))
    assert sorted((len(cluster.submissions), len(cluster.spanning_pairs)) for cluster in clusters) == [
        (2, 1),
        (8, 7),
    ]


def test_pairs_within_group_or_earlier_course_are_ignored():
    submissions = build_independent_submissions()
    submissions[1].prose, submissions[3].prose = submissions[0].prose, submissions[2].prose
    assert find_pair_labels(submissions) == {"s0 s1", "s2 s3"}
    submissions[0].group = submissions[1].group = "team 1"
    submissions[2].origin = submissions[3].origin = SubmissionOrigin.EARLIER
    assert find_pair_labels(submissions) == set()


@pytest.mark.parametrize(
    ("attribute", "weak_evidence", "strong_evidence"),
    [
        (
            "code",
            {"f": f"# {generate_words('c', 8)}"},
            {"f": f"# {generate_words('c', 20)}", "g": f'"""{generate_words("d", 20)}"""'},
        ),
        (
            "code",
            {"f": "zebra, yak_sum = 1, 2"},
            {"f": "\n".join(f"{name} = 1" for name in generate_words("n", 10).split())},
        ),
        ("behavior_hashes", {"f": "a1"}, {"f": "a1", "g": "b2", "h": "c3"}),
        ("added_cell_ids", set(), {"9f3c41aa"}),
    ],
)
def test_code_evidence_accumulates_to_threshold(attribute, weak_evidence, strong_evidence):
    for evidence, expected in ((weak_evidence, set()), (strong_evidence, {"s0 s1"})):
        submissions = build_independent_submissions()
        for submission in submissions[:2]:
            setattr(submission, attribute, evidence)
        assert find_pair_labels(submissions) == expected


def build_unique_notebook(course, seed, **changes):
    return course.build_notebook(
        **{name: generate_words(f"{seed}{name}") for name in course.load_assignment().questions} | changes
    )


@pytest.fixture(scope="module")
def compared_course(new_course):
    course, earlier_course = new_course(), new_course()
    for number in range(6):
        notebook = build_unique_notebook(course, number)
        notebook["cells"].append(create_added_cell("") | {"id": "cell-70"})
        course.write_submission(f"alone-{number}", notebook)
    for student in ("=pair", f"pair{INJECTED_MARKUP}"):
        course.write_submission(
            student,
            build_unique_notebook(
                course,
                student,
                q_line=f"{generate_words('a', 30)} {INJECTED_MARKUP} {generate_words('b', 30)}",
            ),
        )
    for student in ("cell-1", "cell-2"):
        notebook = build_unique_notebook(course, student)
        notebook["cells"].append(create_added_cell("") | {"id": "5b1e77c2-90aa-4f0e-8d5c-3c2f6a41d9e7"})
        course.write_submission(student, notebook)
    course.write_submission(
        "solved",
        {"hw.ipynb": (course.root / "solutions" / ASSIGNMENT_NAME / f"{ASSIGNMENT_NAME}.ipynb").read_bytes()},
    )
    for student in ("blank-1", "blank-2"):
        course.write_submission(
            student,
            {
                f"{ASSIGNMENT_NAME}.ipynb": course.load_assignment().released_notebook,
                "b.ipynb": (
                    course.root / "release/knn3_classification/knn3_classification.ipynb"
                ).read_bytes(),
            },
        )
    course.write_submission("unreadable", {f"{ASSIGNMENT_NAME}.ipynb": "{"})
    strip_metadata_and_cell_ids(inherited_notebook := build_unique_notebook(course, "last year"), None)
    course.write_submission("heir", inherited_notebook)
    earlier_course.write_submission("elder", build_unique_notebook(course, "last year"))
    course.earlier_course = earlier_course
    course.initial_files = read_files(course.root), read_files(earlier_course.root)
    course.output = run_in_process(course, "similar", "knn1", "--against", earlier_course.root)
    course.page_path = course.root / "reports" / f"{ASSIGNMENT_NAME}-similar.html"
    return course


def test_csv_lists_exactly_the_similar_pairs(compared_course):
    rows = read_csv_rows(compared_course.page_path.with_suffix(".csv"))
    assert {(row["student"], row["other"]) for row in rows} == {
        ("'=pair", f"pair{INJECTED_MARKUP}"),
        ("cell-1", "cell-2"),
        ("solved", "model answers"),
        ("heir", "elder"),
    }
    assert (
        "4 pairs listed, in 4 cases" in compared_course.output
        and "1 more submission could not" in compared_course.output
    )


def test_page_highlights_shared_text_and_uses_neutral_language(compared_course):
    page = compared_course.page_path.read_text()
    assert page.count(f"<mark>{generate_words('a', 30)}") == 2
    assert "cut off or damaged" in page and INJECTED_MARKUP not in page
    assert not re.search("cheat|plagiar|copied|guilt|suspic|misconduct|collu", page, re.IGNORECASE)


def test_only_report_files_are_written(compared_course):
    files = {name: data for name, data in read_files(compared_course.root).items() if "-similar." not in name}
    assert (files, read_files(compared_course.earlier_course.root)) == compared_course.initial_files


def test_invalid_earlier_course_is_rejected_with_cause(compared_course, course):
    for directory, message in (
        (course.root / "data", "not a course directory"),
        (compared_course.root, "is this course"),
        (course.root, "has no submissions"),
    ):
        with pytest.raises(CommandFailedError, match=message):
            run_in_process(compared_course, "similar", ASSIGNMENT_NAME, "--against", directory)
    shutil.rmtree(course.root / "source" / ASSIGNMENT_NAME)
    with pytest.raises(CommandFailedError, match=f"has no assignment {ASSIGNMENT_NAME}"):
        run_in_process(compared_course, "similar", ASSIGNMENT_NAME, "--against", course.root)


@pytest.mark.slow
def test_page_runs_no_injected_markup_and_fits_narrow_viewport(compared_course, browser):
    with open_tab(browser, width=380) as page:
        page.goto(compared_course.page_path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert_no_injected_markup(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 380
        assert not page.refused and not page.errors


def test_members_of_roster_group_are_not_reported(course):
    (course.root / "roster.csv").write_text("id,name,Team\nann,Ann Sample,Red\nhal,Hal Sample,Red\n")
    course.write_submission("ann", build_unique_notebook(course, "red"))
    course.write_submission("hal", build_unique_notebook(course, "red", q_line=generate_words("hal")))
    assert "1 pair listed" in run_in_process(course, "similar", ASSIGNMENT_NAME)
    course.replace_in_file("course.toml", "\n[groups]\n", f'\n[groups]\n{ASSIGNMENT_NAME} = "Team"\n')
    assert "no pair is listed" in run_in_process(course, "similar", ASSIGNMENT_NAME)
