"""Times `knn-course similar` on a made-up class, and counts what it lists."""

import argparse
import csv
import itertools
import json
import random
import resource
import string
import tempfile
from pathlib import Path

from commands import create_built_course, measure_command
from knn_course.course.assignment import Assignment
from knn_course.course.cells import read_cells
from knn_course.course.files import write_atomic
from realistic_class import generate_realistic_submissions

ASSIGNMENT_NAME = "knn1_regression"
# How many students share one source's answers, for each source.
CLUSTER_SIZES = (2,) * 20 + (5, 30)


class AnswerGenerator:
    """Generates answers with a realistic word frequency, mixed with phrases that the whole class shares."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._words = ["".join(rng.choices(string.ascii_lowercase, k=6)) for _ in range(3_000)]
        self._weights = list(itertools.accumulate(1 / rank for rank in range(1, len(self._words) + 1)))
        self._phrases = [self._draw_words(rng.randint(4, 9)) for _ in range(60)]

    def generate_answer(self) -> str:
        count = self._rng.randint(3, 8)
        return ". ".join(
            f"{self._draw_words(7)} {phrase}" for phrase in self._rng.sample(self._phrases, count)
        )

    def reword_answer(self, text: str) -> str:
        return " ".join(word if index % 7 else self._draw_words(1) for index, word in enumerate(text.split()))

    def _draw_words(self, count: int) -> str:
        return " ".join(self._rng.choices(self._words, cum_weights=self._weights, k=count))


def write_submissions(assignment: Assignment, student_count: int, seed: int) -> dict[str, int]:
    """Write the submissions, and return the source of each student's written answers."""
    generator = AnswerGenerator(random.Random(seed))
    clusters = [index for index, members in enumerate(CLUSTER_SIZES) for _ in range(members)]
    originals = [
        {question: generator.generate_answer() for question in assignment.questions}
        for _ in range(student_count)
    ]
    sources = {}
    for index, (files, _) in enumerate(generate_realistic_submissions(assignment, student_count, seed)):
        notebook, student = json.loads(files[f"{ASSIGNMENT_NAME}.ipynb"]), f"sample{index}"
        sources[student] = clusters[index] if index < len(clusters) else index
        for cell, parsed_cell in zip(notebook["cells"], read_cells(notebook), strict=True):
            if (question := parsed_cell.grade_id) in assignment.questions:
                cell["source"] = generator.reword_answer(originals[sources[student]][question])
        write_atomic(
            assignment.course.get_submission_directory(ASSIGNMENT_NAME, student) / f"{ASSIGNMENT_NAME}.ipynb",
            json.dumps(notebook).encode(),
        )
    return sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=2_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        root = Path(temporary_directory, "course")
        sources = write_submissions(
            create_built_course(root, ASSIGNMENT_NAME), options.students, options.seed
        )
        timing = measure_command(root, "similar", ASSIGNMENT_NAME)
        with (root / "reports" / f"{ASSIGNMENT_NAME}-similar.csv").open(
            encoding="utf-8-sig", newline=""
        ) as file:
            pairs = [(row["student"], row["other"]) for row in csv.DictReader(file)]
    expected_pairs = [pair for pair in pairs if sources[pair[0]] == sources.get(pair[1])]
    reported_students = {student for pair in expected_pairs for student in pair}
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(
        f"{options.students:,} students: {timing.seconds:.1f} s ({timing.cpu_seconds:.1f} s of CPU), {megabytes:.0f} MB"
    )
    print(
        f"{len(reported_students)} of {sum(CLUSTER_SIZES)} who share a source are listed, "
        f"and {len(pairs) - len(expected_pairs)} other pairs"
    )


if __name__ == "__main__":
    main()
