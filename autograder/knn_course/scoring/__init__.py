"""Final scores: points, marks, late penalties, accommodations and term totals."""
