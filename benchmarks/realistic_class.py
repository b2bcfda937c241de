"""A class for the benchmark: all files different, with saved figures and a mix of right, wrong and damaged work."""

import json
import random
from collections.abc import Iterator

from knn_course.checking.samples import (
    fill_notebook,
    get_reference_answers,
    load_mistakes,
    load_right_answers,
)
from knn_course.cli.sample_class import NOTEBOOK_MUTATIONS, choose_sample_answers
from knn_course.course.assignment import Assignment

ALTERNATIVE_SOLUTION_PROBABILITY = 0.5
# Half of the students make no mistake.
MISTAKE_COUNTS = (0, 0, 0, 0, 0, 1, 1, 1, 2, 3)
UNFINISHED_PROBABILITY = 0.08
MUTATION_PROBABILITY = 0.15
REDEFINITION_PROBABILITY = 0.1
HELPER_FILE_PROBABILITY = 0.05
SCRATCH_CELL_COUNTS = (0, 0, 1, 1, 2, 3, 5)
# In any workshop, these work. FUNCTION is the answer above.
SCRATCH_CELLS = (
    "np.argsort(np.array([3.0, 1.0, 2.0]))",
    "trial = np.random.default_rng(0).normal(size=(20, 2))\nprint(trial.mean(axis=0), trial.shape)",
    "print(FUNCTION.__doc__)",
    "pd.DataFrame(np.eye(4)).describe()",
    "for i in range(5):\n    print(i, i**2)",
    "plt.plot([1, 2, 3], [4, 1, 2])\nplt.show()",
    "FUNCTION(not_defined_yet)",
    "%time sum(range(1000))",
)
ANSWER_WORD_COUNT_RANGE = (40, 160)


def extract_prose_words(assignment: Assignment) -> list[str]:
    prose = " ".join(cell.source for cell in assignment.released_cells if cell.cell_type == "markdown")
    return [word for word in prose.split() if word.isalpha()]


def generate_realistic_submissions(
    assignment: Assignment, student_count: int, seed: int
) -> Iterator[tuple[dict[str, bytes], bool]]:
    """Yield each student's files, and whether their notebook is damaged."""
    rng = random.Random(seed)
    solution_notebook = json.loads(
        (assignment.course.get_solutions_directory(assignment.name) / f"{assignment.name}.ipynb").read_bytes()
    )
    outputs = {cell["id"]: cell["outputs"] for cell in solution_notebook["cells"] if "outputs" in cell}
    known_mistakes, right_answers, reference = (
        load_mistakes(assignment),
        load_right_answers(assignment),
        get_reference_answers(assignment),
    )
    words = extract_prose_words(assignment)
    for student_index in range(student_count):
        alternative_count = sum(rng.random() < ALTERNATIVE_SOLUTION_PROBABILITY for _ in assignment.exercises)
        answers = reference | choose_sample_answers(right_answers, alternative_count, rng)
        answers |= choose_sample_answers(known_mistakes, rng.choice(MISTAKE_COUNTS), rng)
        if rng.random() < UNFINISHED_PROBABILITY:
            for name in list(assignment.exercises)[-rng.randint(1, 3) :]:
                del answers[name]
        # No two students' answers have the same text, so nothing gains from a cache.
        answers = {name: f"{text}\n# {student_index} {rng.random()}" for name, text in answers.items()}
        for question in assignment.questions:
            answers[question] = " ".join(rng.choices(words, k=rng.randint(*ANSWER_WORD_COUNT_RANGE))) + "."
        added_cells, files = _add_student_habits(assignment, answers, rng)
        notebook = fill_notebook(assignment, answers)
        for cell in notebook["cells"]:
            if cell["id"] in outputs:
                cell["outputs"] = outputs[cell["id"]]
        for name, source in added_cells:
            index = next(
                index
                for index, cell in enumerate(notebook["cells"])
                if cell["metadata"].get("nbgrader", {}).get("grade_id") == name
            )
            cell = {
                "cell_type": "code",
                "id": f"{rng.getrandbits(32):08x}",
                "metadata": {},
                "execution_count": None,
            }
            notebook["cells"].insert(index + 1, cell | {"source": source, "outputs": []})
        if is_damaged := rng.random() < MUTATION_PROBABILITY:
            notebook = rng.choice(NOTEBOOK_MUTATIONS)(notebook)
        yield files | {f"{assignment.name}.ipynb": json.dumps(notebook, indent=1).encode()}, is_damaged


def _add_student_habits(
    assignment: Assignment, answers: dict[str, str], rng: random.Random
) -> tuple[list[tuple[str, str]], dict[str, bytes]]:
    """Mutate `answers`, and return the cells to add below them, and any other files."""
    names = [name for name in assignment.exercises if name in answers]
    added_cells, files = [], {}
    for name in rng.choices(names, k=rng.choice(SCRATCH_CELL_COUNTS)):
        added_cells.append((name, rng.choice(SCRATCH_CELLS).replace("FUNCTION", name)))
    if rng.random() < REDEFINITION_PROBABILITY:
        name = rng.choice(names)
        added_cells.append((name, answers[name]))
        answers[name] = f"def {name}(*arguments):\n    return None"
    if rng.random() < HELPER_FILE_PROBABILITY:
        files["helpers.py"] = b"def unchanged(function):\n    return function\n"
        name = rng.choice(names)
        answers[name] = f"from helpers import unchanged\n{answers[name]}\n{name} = unchanged({name})"
    return added_cells, files
