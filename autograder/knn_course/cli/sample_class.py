"""Sample submissions and marks for the demo: correct, wrong, damaged and misbehaving."""

import json
import random
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from knn_course.checking.samples import (
    SampleSolution,
    fill_notebook,
    get_reference_answers,
    load_mistakes,
    load_right_answers,
)
from knn_course.course.assignment import Assignment
from knn_course.course.cells import read_cells
from knn_course.course.results import SubmissionResult
from knn_course.course.rubric import build_rubrics
from knn_course.storage.mark_log import MarkRecord, RubricItemScore
from knn_course.storage.marks import bind_mark_to_answer

type FileContents = dict[str, bytes]
type NotebookJson = dict[str, Any]
_WRITTEN_ANSWERS = (
    "A sample answer. A student would write a few sentences here.",
    "A sample answer with a formula, $\\bar{y} = \\frac{1}{n} \\sum_{i=1}^n y_i$, and a word in **bold**.",
    "A sample answer in two parts:\n\n1. A student would make a claim here.\n2. Their reason would follow.",
    "A sample answer with a table.\n\n| Sample | Value |\n|---|--:|\n| first | 1.5 |\n| second | 12.0 |",
    "A sample answer. A student would write a few sentences here, and then one more.",
)
_COMMENT = "A sample mark and comment, made up for the demo. A TA would say here what is missing."


def _remove_metadata(notebook: NotebookJson) -> NotebookJson:
    cells = [cell | {"metadata": {}, "id": f"new-{index}"} for index, cell in enumerate(notebook["cells"])]
    return notebook | {"cells": cells}


def _duplicate_answer_cells(notebook: NotebookJson) -> NotebookJson:
    cells: list[NotebookJson] = []
    for cell, parsed_cell in zip(notebook["cells"], read_cells(notebook), strict=True):
        cells += (
            [cell, cell | {"id": f"copy-{len(cells)}"}] if parsed_cell.nbgrader.get("solution") else [cell]
        )
    return notebook | {"cells": cells}


def _remove_test_cells(notebook: NotebookJson) -> NotebookJson:
    pairs = zip(notebook["cells"], read_cells(notebook), strict=True)
    return notebook | {
        "cells": [
            cell
            for cell, parsed_cell in pairs
            if not (parsed_cell.cell_type == "code" and parsed_cell.nbgrader.get("grade"))
        ]
    }


def _add_failing_cell(notebook: NotebookJson) -> NotebookJson:
    source = '%pip install seaborn\nname = input("Name? ")\nnotes = open("C:/Users/me/notes.txt").read()'
    cell: NotebookJson = {
        "cell_type": "code",
        "id": "stray",
        "metadata": {},
        "outputs": [],
        "execution_count": None,
    }
    return notebook | {"cells": [cell | {"source": source}, *notebook["cells"]]}


_MUTATION_BY_STUDENT = {
    "without-metadata": _remove_metadata,
    "with-copied-cells": _duplicate_answer_cells,
    "without-test-cells": _remove_test_cells,
    "with-stray-code": _add_failing_cell,
}
NOTEBOOK_MUTATIONS = tuple(_MUTATION_BY_STUDENT.values())


def choose_sample_answers(samples: list[SampleSolution], count: int, rng: random.Random) -> dict[str, str]:
    """Return the code of random `samples` by exercise, for `count` exercises or all that have a sample."""
    code_by_exercise = {sample.exercise: sample.code for sample in rng.sample(samples, len(samples))}
    return dict(rng.sample(sorted(code_by_exercise.items()), min(count, len(code_by_exercise))))


def generate_sample_submissions(assignment: Assignment) -> Iterator[tuple[str, FileContents]]:
    """Yield each sample student's name and files for `assignment`. The output is deterministic."""
    rng = random.Random(0)
    file_name, first_exercise = f"{assignment.name}.ipynb", next(iter(assignment.exercises))
    mistakes, right_answers = load_mistakes(assignment), load_right_answers(assignment)
    # The demo's pages may be shown to others, so the samples contain no model answer to a question.
    reference_answers = get_reference_answers(assignment) | dict.fromkeys(
        assignment.questions, _WRITTEN_ANSWERS[0]
    )
    text_rng = random.Random(1)

    def encode_notebook(notebook: NotebookJson) -> bytes:
        return json.dumps(notebook, indent=1).encode()

    def create_notebook(changes: dict[str, str]) -> bytes:
        written_answers = {question: text_rng.choice(_WRITTEN_ANSWERS) for question in assignment.questions}
        return encode_notebook(fill_notebook(assignment, reference_answers | written_answers | changes))

    def create_with_first_answer(body: str) -> FileContents:
        return {
            file_name: create_notebook({first_exercise: f"def {first_exercise}(*arguments):\n    {body}"})
        }

    correct_notebook, blank_notebook = create_notebook({}), encode_notebook(assignment.released_notebook)
    yield "all-right", {file_name: correct_notebook}
    yield (
        "unusual-style",
        {file_name: create_notebook(choose_sample_answers(right_answers, len(reference_answers), rng))},
    )
    for number in range(1, 7):
        changes = choose_sample_answers(mistakes, 1 + number // 2, rng) | (
            choose_sample_answers(mistakes[:1], 1, rng) if number % 2 else {}
        )
        yield f"mistakes-{number}", {file_name: create_notebook(changes)}
    for number in (1, 2):
        yield f"new-mistake-{number}", create_with_first_answer("return 42.0")
    first_half = list(reference_answers.items())[: len(assignment.exercises) // 2]
    yield "half-done", {file_name: encode_notebook(fill_notebook(assignment, dict(first_half)))}
    yield "blank", {file_name: blank_notebook}
    for student, mutate in _MUTATION_BY_STUDENT.items():
        yield student, {file_name: encode_notebook(mutate(json.loads(create_notebook({}))))}
    yield "renamed-copy", {file_name: blank_notebook, "homework (1).ipynb": correct_notebook}
    yield (
        "script",
        {"answers.py": "\n\n\n".join(exercise.answer for exercise in assignment.exercises.values()).encode()},
    )
    yield "endless-loop", create_with_first_answer("while True:\n        pass")
    yield "exits-python", create_with_first_answer("import os\n    os._exit(0)")
    yield "cut-off-file", {file_name: correct_notebook[: len(correct_notebook) // 2]}


def generate_sample_marks(
    assignment: Assignment, results: Iterable[SubmissionResult]
) -> Iterator[MarkRecord]:
    """Yield marks for the written answers in `results`. The last two students stay unmarked, to try the desk."""
    rng, now = random.Random(0), datetime.now(UTC).replace(microsecond=0)
    answered_results = [
        result for result in results if any(answer.text for answer in result.written_answers.values())
    ]
    rubrics = build_rubrics(assignment)
    for index, result in enumerate(sorted(answered_results, key=lambda result: result.student)[:-2]):
        has_mistakes = any(exercise.hint for exercise in result.exercises)
        for grade_id in assignment.questions:
            rubric, misses_last_item = rubrics[grade_id], has_mistakes and rng.random() < 0.4
            item_scores = tuple(
                RubricItemScore(item.text, item.points, not (misses_last_item and item is rubric.items[-1]))
                for item in rubric.items
            )
            earned_points = sum(item.points for item in item_scores if item.is_met)
            mark = MarkRecord(
                student=result.student,
                grade_id=grade_id,
                points=earned_points if item_scores else rubric.max_points,
                item_scores=item_scores,
                max_points=rubric.max_points,
                custom_comment=_COMMENT if misses_last_item else "",
                marker=f"Sample TA {index % 2 + 1}",
                marked_at=now,
            )
            yield bind_mark_to_answer(mark, result)
