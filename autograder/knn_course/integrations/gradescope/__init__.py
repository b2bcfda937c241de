"""Build a Gradescope autograder zip, and grade a submission in its container."""
