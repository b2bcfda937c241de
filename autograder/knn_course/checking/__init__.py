"""Run the hidden tests ("checks") on a submission, and score it. Hidden tests import from `rules`."""
