"""Persistent state of a course: the gradebook, the mark log, submission files and their metadata."""
