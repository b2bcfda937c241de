"""The exception types that are shared between packages."""


class CourseError(Exception):
    """An error that stops a command. The message gives the cause and the remedy."""


class UngradableSubmissionError(Exception):
    """A submission is unreadable or ambiguous. It gets no score."""


class InternalGraderError(Exception):
    """The grader failed, not the student's code. The submission gets no score, and the next run retries it."""


class SandboxUnavailableError(CourseError):
    """This system cannot confine a student's code."""


class GradebookDamagedError(CourseError):
    """gradebook.db is corrupt. It has been renamed, so the command can be retried."""


class StaleResultsError(CourseError):
    """The stored results of `students` are out of date, so no output is written or overwritten."""

    def __init__(self, assignment: str, students: list[str], reason: str) -> None:
        self.assignment, self.students = assignment, students
        student_summary = ", ".join(students) if len(students) <= 3 else f"{len(students)} students"
        self.cause = f"The results of {assignment} are out of date for {student_summary}: {reason}."
        super().__init__(f"{self.cause} Run `knn-course grade {assignment}`.")
