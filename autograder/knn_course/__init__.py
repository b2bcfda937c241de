"""Release, collect and grade a course of notebook assignments."""

__version__ = "0.3.0"
