"""Execution of student code in forked worker processes that are confined and return only plain data."""
