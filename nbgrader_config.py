"""Makes nbgrader's commands and buttons build, grade and give feedback as knn-course does."""

from pathlib import Path

from knn_course.nbgrader_wiring import wire

c = get_config()  # noqa: F821
wire(c, Path(__file__).resolve().parent)

# To hand out and collect work through nbgrader's exchange, name its folder:
# c.Exchange.root = "/srv/nbgrader/exchange"
