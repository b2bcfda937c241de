"""A damaged submission earns the points for its answers, or goes to manual review with a cause."""

import json
import random

import jupytext
import nbformat
import pytest
from nbconvert import PythonExporter

import notebook_mutations
from knn_course.course.files import create_zip, read_files
from knn_course.course.results import Status
from notebook_mutations import (
    ANSWER_CELL_MUTATIONS,
    CODE_CELL_MUTATIONS,
    WHOLE_NOTEBOOK_MUTATIONS,
    create_added_cell,
    find_cell_index,
)
from scratch_course import ASSIGNMENT_NAME, MAX_AUTOGRADED_POINTS, encode_content

pytestmark = pytest.mark.slow

NOTEBOOK_FILE = f"{ASSIGNMENT_NAME}.ipynb"
WRONG_RMSE = "def rmse(y, yhat):\n    return 1.0"
QUESTION = "q_perfect_score"
PROSE = "Each country is its own neighbor.\n\nSo the zero means nothing."
RANDOM_NOTEBOOK_COUNT = 40


def build_mutated_notebook(course, mutation, name):
    notebook = course.build_notebook(**{QUESTION: PROSE})
    mutation(notebook, name)
    return notebook


def insert_cells(notebook, index, *sources):
    notebook["cells"][index:index] = [create_added_cell(source) for source in sources]
    return notebook


def build_zip(files):
    return create_zip({name: encode_content(content) for name, content in files.items()})


def export_script(notebook):
    return PythonExporter().from_notebook_node(nbformat.reads(json.dumps(notebook), 4))[0]


def build_randomly_mutated_notebook(course, seed):
    """Apply several mutations, but only one to each answer, since two together can make it wrong."""
    rng, notebook = random.Random(seed), course.build_notebook(**{QUESTION: PROSE})
    for name in rng.sample(list(course.load_assignment().exercises), 5):
        mutation = rng.choice(list(CODE_CELL_MUTATIONS.values()))
        if mutation is notebook_mutations.split_cell:
            mutation(notebook, name, rng.randrange(12))
        else:
            mutation(notebook, name)
    for mutation in rng.sample(list(WHOLE_NOTEBOOK_MUTATIONS.values()), rng.randrange(3)):
        mutation(notebook, None)
    return notebook


def build_rmse_source(expression):
    return f"def rmse(y, yhat):\n    return {expression}"


RMSE_WITH_HELPER = build_rmse_source("np.sqrt(mean_square(y - yhat))")
HELPER = "def mean_square(errors):\n    return np.mean(errors**2)"
RMSE_WITH_GLOBAL = build_rmse_source("np.mean((y - yhat) ** POWERS['inner']) ** 0.5")
CORRECT_SUBMISSIONS = {
    **{
        f"code-{key}": lambda course, mutation=mutation: build_mutated_notebook(course, mutation, "cv_knn")
        for key, mutation in CODE_CELL_MUTATIONS.items()
    },
    **{
        f"whole-{key}": lambda course, mutation=mutation: build_mutated_notebook(course, mutation, None)
        for key, mutation in WHOLE_NOTEBOOK_MUTATIONS.items()
    },
    **{
        f"random-{seed}": lambda course, seed=seed: build_randomly_mutated_notebook(course, seed)
        for seed in range(RANDOM_NOTEBOOK_COUNT)
    },
    "helper-above": lambda course: insert_cells(course.build_notebook(rmse=RMSE_WITH_HELPER), 0, HELPER),
    "helper-at-end": lambda course: insert_cells(course.build_notebook(rmse=RMSE_WITH_HELPER), 999, HELPER),
    "helper-fixed-later": lambda course: insert_cells(
        course.build_notebook(rmse=f"mean_square = abs\n{RMSE_WITH_HELPER}"), 999, HELPER
    ),
    "helper-reused-later": lambda course: insert_cells(
        course.build_notebook(rmse=f"{HELPER}\n{RMSE_WITH_HELPER}"), 999, "mean_square = 2"
    ),
    "helper-in-module": lambda course: {
        NOTEBOOK_FILE: course.build_notebook(rmse=f"from mine import mean_square\n{RMSE_WITH_HELPER}"),
        "mine.py": f"import numpy as np\n{HELPER}",
    },
    "answer-in-module": lambda course: {
        NOTEBOOK_FILE: course.build_notebook(rmse="from mine import rmse"),
        "mine.py": f"import numpy as np\n{HELPER}\n{RMSE_WITH_HELPER}",
    },
    "state-set-by-method": lambda course: insert_cells(
        course.build_notebook(rmse=RMSE_WITH_GLOBAL), 0, "POWERS = {}", "POWERS.update(inner=2)"
    ),
    "state-set-by-function": lambda course: insert_cells(
        course.build_notebook(rmse=RMSE_WITH_GLOBAL),
        0,
        "def prepare():\n    global POWERS\n    POWERS = {'inner': 2}",
        "prepare()",
    ),
    "needed-statement-hangs": lambda course: insert_cells(
        course.build_notebook(rmse=RMSE_WITH_GLOBAL), 0, "POWERS = {'inner': 2}", "while POWERS:\n    pass"
    ),
    "prints-a-demo-variable": lambda course: course.build_notebook(
        rmse=build_rmse_source("print(X_test.shape) or np.mean((y - yhat)**2)**0.5")
    ),
    "newer-f-string": lambda course: course.build_notebook(
        rmse=build_rmse_source("""print(f"{", ".join(["a"])}") or np.mean((y-yhat)**2)**.5""")
    ),
    "non-utf8-file-name": lambda course: {"\udce9preuve.ipynb": course.build_notebook()},
    "lambda": lambda course: course.build_notebook(
        rmse="rmse = lambda y, yhat: np.mean((y - yhat) ** 2) ** 0.5"
    ),
    "alias": lambda course: course.build_notebook(
        rmse="def mine(a, b):\n    return np.mean((a - b) ** 2) ** 0.5\nrmse = mine"
    ),
    "indented-cell": lambda course: course.build_notebook(
        rmse="  def rmse(y, yhat):\n      return np.mean((y - yhat) ** 2) ** 0.5"
    ),
    "name-reused-in-cell": lambda course: course.build_notebook(
        rmse=f"{HELPER}\n{RMSE_WITH_HELPER}\nrmse = rmse(np.ones(2), np.ones(2))"
    ),
    "wrong-scratch-version": lambda course: insert_cells(course.build_notebook(), 999, WRONG_RMSE),
    "renamed": lambda course: {"hw (1).ipynb": course.build_notebook()},
    "wrong-extension": lambda course: {"hw.ipynb.txt": course.build_notebook()},
    "beside-the-blank": lambda course: {
        NOTEBOOK_FILE: course.load_assignment().released_notebook,
        "hw (1).IPYNB": course.build_notebook(),
    },
    "beside-a-draft": lambda course: {
        NOTEBOOK_FILE: course.build_notebook(rescale="def rescale(X):\n    pass"),
        "final.ipynb": course.build_notebook(),
    },
    "beside-its-export": lambda course: {
        NOTEBOOK_FILE: course.build_notebook(),
        "hw.py": export_script(course.build_notebook()),
        "hw.pdf": b"%PDF-1.4",
    },
    "zipped-directory": lambda course: {
        "hw.zip": build_zip(
            {
                f"a/{name}": content
                for name, content in (
                    read_files(course.root / "release" / ASSIGNMENT_NAME)
                    | {NOTEBOOK_FILE: course.build_notebook()}
                ).items()
            }
        )
    },
    "byte-order-mark": lambda course: {
        NOTEBOOK_FILE: b"\xef\xbb\xbf" + encode_content(course.build_notebook())
    },
    "utf-16": lambda course: {NOTEBOOK_FILE: json.dumps(course.build_notebook()).encode("utf-16")},
    "script": lambda course: {
        "hw.py": export_script(build_mutated_notebook(course, CODE_CELL_MUTATIONS["cell_magic"], "rmse"))
    },
    "percent-script": lambda course: {
        "hw.py": jupytext.writes(nbformat.reads(json.dumps(course.build_notebook()), 4), "py:percent")
    },
    "malformed-cells": lambda course: (
        course.build_notebook()
        | {"cells": [None, 3, {"metadata": [], "source": None}, *course.build_notebook()["cells"]]}
    ),
}
UNGRADABLE_SUBMISSIONS = {
    "empty": (lambda course: {NOTEBOOK_FILE: b""}, "is empty"),
    "truncated": (lambda course: {NOTEBOOK_FILE: encode_content(course.build_notebook())[:9000]}, "cut off"),
    "pdf": (lambda course: {"hw.pdf": b"%PDF-1.4"}, "hw.pdf is no notebook"),
    "pdf-renamed": (lambda course: {NOTEBOOK_FILE: b"%PDF-1.4\xff"}, "is a PDF"),
    "no-files": (lambda course: {}, "holds no notebook"),
    "another-assignment": (
        lambda course: {"cells": [create_added_cell("def sort(items):\n    return 1")]},
        f"is not {ASSIGNMENT_NAME}",
    ),
    "blank-beside-broken": (
        lambda course: {NOTEBOOK_FILE: course.load_assignment().released_notebook, "b.ipynb": b"{"},
        "cut off",
    ),
    "two-versions": (
        lambda course: {
            NOTEBOOK_FILE: course.build_notebook(rmse=WRONG_RMSE),
            "b.ipynb": course.build_notebook(),
        },
        "different answers to rmse",
    ),
    "too-large": (lambda course: {NOTEBOOK_FILE: b" " * (6 * 2**20)}, "limits.file_mb"),
    "zip-bomb": (lambda course: {"hw.zip": build_zip({NOTEBOOK_FILE: b" " * (6 * 2**20)})}, "limits.file_mb"),
    "too-deep": (
        lambda course: {NOTEBOOK_FILE: '{"cells": ' + "[" * 150 + "]" * 150 + "}"},
        "nested more than 100",
    ),
    "far-too-deep": (lambda course: {NOTEBOOK_FILE: "[" * 10**6}, "nested more than 100"),
    "same-course-assignment": (
        lambda course: course.build_notebook("knn3_classification"),
        f"is not {ASSIGNMENT_NAME}",
    ),
    "same-course-assignment-as-script": (
        lambda course: {
            "hw.py": export_script(insert_cells(course.build_notebook("knn3_classification"), 0, WRONG_RMSE))
        },
        f"is not {ASSIGNMENT_NAME}",
    ),
    "too-much-code": (
        lambda course: insert_cells(course.build_notebook(), 0, "pass\n" * 20_001),
        "more than 20,000 lines",
    ),
    "too-many-cells": (lambda course: {"cells": [create_added_cell("")] * 5001}, "more than 5,000 cells"),
}


@pytest.fixture(scope="module")
def graded_course(new_course):
    course = new_course()
    course.replace_in_file("course.toml", "cpu_seconds = 5", "cpu_seconds = 1.5")
    course.replace_in_file("course.toml", "file_mb = 50", "file_mb = 5")
    for student, build_submission in (
        CORRECT_SUBMISSIONS
        | {name: build_submission for name, (build_submission, _) in UNGRADABLE_SUBMISSIONS.items()}
    ).items():
        course.write_submission(student, build_submission(course))
    for key, mutation in ANSWER_CELL_MUTATIONS.items():
        course.write_submission(f"written-{key}", build_mutated_notebook(course, mutation, QUESTION))
    unmatched_notebook = build_mutated_notebook(course, notebook_mutations.move_to_end, QUESTION)
    notebook_mutations.strip_metadata_and_cell_ids(unmatched_notebook, None)
    course.write_submission("written-unmatched", unmatched_notebook)
    course.write_submission("blank", course.load_assignment().released_notebook)
    course.write_submission(
        "chosen", UNGRADABLE_SUBMISSIONS["two-versions"][0](course) | {"grade_this.txt": "b.ipynb\n"}
    )
    course.write_submission(
        "correct-scratch-version",
        insert_cells(course.build_notebook(rmse=WRONG_RMSE), 999, HELPER, RMSE_WITH_HELPER),
    )
    merged_notebook = course.build_notebook(distances="def distances(X, x):\n    return (X - x")
    index = find_cell_index(merged_notebook, "rmse")
    merged_notebook["cells"][index]["source"] += (
        "\n" + merged_notebook["cells"].pop(find_cell_index(merged_notebook, "distances"))["source"]
    )
    course.write_submission("syntax-error", merged_notebook)
    (course.write_submission("link", {}) / NOTEBOOK_FILE).symlink_to(
        course.root / "solutions" / ASSIGNMENT_NAME / NOTEBOOK_FILE
    )
    course.submitted_files = read_files(course.root / "submitted")
    course.output = course.run_command("grade", ASSIGNMENT_NAME)
    course.results = course.read_results()
    return course


@pytest.mark.parametrize("student", CORRECT_SUBMISSIONS)
def test_correct_answers_earn_every_point(graded_course, student):
    result = graded_course.results[student]
    assert result.points == MAX_AUTOGRADED_POINTS, [
        result.cause,
        *(exercise.format_summary() for exercise in result.exercises if exercise.message),
    ]


@pytest.mark.parametrize("student", UNGRADABLE_SUBMISSIONS)
def test_an_ungradable_submission_is_listed_and_has_no_score(graded_course, student):
    result = graded_course.results[student]
    assert (result.status, result.points) == (Status.UNGRADABLE, None)
    assert UNGRADABLE_SUBMISSIONS[student][1] in result.cause
    assert f"No score for {student}: {result.cause}" in graded_course.output
    with graded_course.open_nbgrader_gradebook() as gradebook:
        assert student not in [
            submission.student_id for submission in gradebook.assignment_submissions(ASSIGNMENT_NAME)
        ]


@pytest.mark.parametrize(
    "student",
    [
        *(f"written-{key}" for key in ANSWER_CELL_MUTATIONS),
        *(f"whole-{key}" for key in WHOLE_NOTEBOOK_MUTATIONS),
        "script",
    ],
)
def test_written_answers_are_recovered(graded_course, student):
    answers, questions = (
        graded_course.results[student].written_answers,
        graded_course.load_assignment().questions,
    )
    assert answers[QUESTION].text.split() == PROSE.split()
    assert answers["q_units"].text.split() == questions["q_units"].answer.split()


def test_an_answer_that_matches_no_question_is_shown_to_the_marker(graded_course):
    assert not graded_course.results["written-unmatched"].written_answers[QUESTION].is_certainly_blank
    assert (
        "So the zero means nothing"
        in (graded_course.root / "autograded/written-unmatched" / ASSIGNMENT_NAME / NOTEBOOK_FILE).read_text()
    )


def test_the_unchanged_release_scores_zero_without_manual_review(graded_course):
    with graded_course.open_nbgrader_gradebook() as gradebook:
        submission = gradebook.find_submission(ASSIGNMENT_NAME, "blank")
        assert (submission.score, submission.needs_manual_grade) == (0, False)


def test_a_later_correct_version_counts(graded_course):
    assert graded_course.results["correct-scratch-version"].points == MAX_AUTOGRADED_POINTS


def test_a_syntax_error_costs_only_its_own_function(graded_course):
    result = graded_course.results["syntax-error"]
    assert result.points == MAX_AUTOGRADED_POINTS - 2
    assert (
        "SyntaxError"
        in next(exercise for exercise in result.exercises if exercise.name == "distances").message
    )


def test_the_choice_file_selects_the_graded_file(graded_course):
    assert graded_course.results["chosen"].points == MAX_AUTOGRADED_POINTS


def test_a_link_to_the_solutions_is_not_followed(graded_course):
    assert graded_course.results["link"].points is None


@pytest.mark.parametrize(
    ("student", "expected_note"),
    [
        ("code-duplicate_cell", "copied"),
        ("code-split_cell", "split"),
        ("code-move_to_end", "below its test"),
        ("code-retype_in_new_cell", "outside its answer cell"),
        ("code-toggle_cell_type", "markdown cell"),
        ("code-delete_test", "`check_cv_knn` was missing"),
        ("code-edit_test", "`check_cv_knn` was not as released"),
        ("code-name_reused", "the reuse of `cv_knn` as a variable was undone"),
        ("whole-strip_metadata", "lost its nbgrader metadata"),
        ("written-retype_in_new_cell", QUESTION),
        ("needed-statement-hangs", "`while POWERS:` ran for more than"),
        ("beside-the-blank", f"Graded hw (1).IPYNB, not {NOTEBOOK_FILE}"),
    ],
)
def test_each_repair_is_recorded(graded_course, student, expected_note):
    assert expected_note in " ".join(graded_course.results[student].repairs)


def test_an_intact_submission_has_no_repair_notes(graded_course):
    assert graded_course.results["byte-order-mark"].repairs == []


def test_submitted_files_are_unchanged(graded_course):
    assert read_files(graded_course.root / "submitted") == graded_course.submitted_files
