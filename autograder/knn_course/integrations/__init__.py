"""Run the grader from other tools: nbgrader, formgrader, pytest and Gradescope."""
