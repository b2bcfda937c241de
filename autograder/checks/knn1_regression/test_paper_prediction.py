from knn_course.checking.rules import same


def test_value(student, reference):
    """Is the mean mortality of the three countries nearest in income, to one decimal."""
    same(student.paper_prediction, reference.paper_prediction, tolerance=0.1 / reference.paper_prediction)
