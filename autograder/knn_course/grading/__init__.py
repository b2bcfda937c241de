"""Batch grading in a process pool, and verification that an assignment grades correctly."""
