"""The students of a course: the roster, identity matching, groups and feedback upload paths."""
