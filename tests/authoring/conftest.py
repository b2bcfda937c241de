import runpy
import shutil
from pathlib import Path

import nbformat
import pytest

from knn_course.builder.course_template import read_course_files, write_course
from scratch_course import REPOSITORY_ROOT, ScratchCourse

BAKERY_DIRECTORY = Path(__file__).parent / "bakery"
collect_ignore = ["bakery"]


@pytest.fixture(scope="session")
def create_bakery_course(tmp_path_factory):
    """Return a factory for unbuilt courses whose only assignment is the bakery sample."""
    root = tmp_path_factory.mktemp("bakery")
    write_course(root, read_course_files(REPOSITORY_ROOT))
    for directory in [*root.glob("source/*"), *root.glob("autograder/checks/knn*")]:
        shutil.rmtree(directory)
    (root / "source/bakery").mkdir()
    nbformat.write(
        runpy.run_path(BAKERY_DIRECTORY / "notebook.py")["notebook"](), root / "source/bakery/bakery.ipynb"
    )
    shutil.copytree(BAKERY_DIRECTORY / "checks", root / "autograder/checks/bakery")
    shutil.copytree(BAKERY_DIRECTORY / "data", root / "data", dirs_exist_ok=True)
    return lambda: ScratchCourse(shutil.copytree(root, tmp_path_factory.mktemp("bakery") / "term"))


@pytest.fixture
def unbuilt_course(create_bakery_course):
    return create_bakery_course()
