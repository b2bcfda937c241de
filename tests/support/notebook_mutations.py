"""Mutations that students and editors make to a notebook. Each works in place, on one answer where that applies."""

import itertools

_numbers = itertools.count()


def create_added_cell(source, kind="code"):
    cell = {"cell_type": kind, "id": f"added-{next(_numbers)}", "metadata": {}, "source": source}
    return cell | ({"outputs": [], "execution_count": None} if kind == "code" else {})


def get_cell_source(cell):
    return "".join(cell["source"])


def get_grade_id(cell):
    return cell.get("metadata", {}).get("nbgrader", {}).get("grade_id")


def find_cell_index(notebook, name):
    """Return the index of the cell that defines the exercise `name`, or else of the cell with that grade id."""
    cells = list(enumerate(notebook["cells"]))
    defining_indices = [
        index
        for index, c in cells
        if f"def {name}(" in get_cell_source(c) and "NotImplemented" not in get_cell_source(c)
    ]
    return (defining_indices or [index for index, cell in cells if get_grade_id(cell) == name])[0]


def duplicate_cell(notebook, name):
    index = find_cell_index(notebook, name)
    notebook["cells"].insert(index, notebook["cells"][index] | {"id": create_added_cell("")["id"]})


def split_cell(notebook, name, line=-1):
    index = find_cell_index(notebook, name)
    cell = notebook["cells"][index]
    lines = get_cell_source(cell).split("\n")
    line = line % len(lines) or 1
    split_cells = [
        cell | {"source": "\n".join(lines[:line])},
        create_added_cell("\n".join(lines[line:]), cell["cell_type"]),
    ]
    notebook["cells"][index : index + 1] = split_cells


def merge_with_next(notebook, name):
    index = find_cell_index(notebook, name)
    first, second = notebook["cells"][index : index + 2]
    notebook["cells"][index : index + 2] = [
        first | {"source": f"{get_cell_source(first)}\n\n{get_cell_source(second)}"}
    ]


def merge_into_prompt(notebook, name):
    index = find_cell_index(notebook, name)
    prompt, answer = notebook["cells"][index - 1 : index + 1]
    notebook["cells"][index - 1 : index + 1] = [
        prompt | {"source": f"{get_cell_source(prompt)}\n\n{get_cell_source(answer)}"}
    ]


def move_to_end(notebook, name):
    notebook["cells"].append(notebook["cells"].pop(find_cell_index(notebook, name)))


def move_to_top(notebook, name):
    notebook["cells"].insert(0, notebook["cells"].pop(find_cell_index(notebook, name)))


def retype_in_new_cell(notebook, name):
    index = find_cell_index(notebook, name)
    cell = notebook["cells"][index]
    is_code = f"def {name}(" in get_cell_source(cell)
    stub = f"def {name}(*arguments):\n    raise NotImplementedError()" if is_code else "YOUR ANSWER HERE"
    notebook["cells"][index : index + 1] = [
        cell | {"source": stub},
        create_added_cell(get_cell_source(cell), cell["cell_type"]),
    ]


def replace_with_new_cell(notebook, name):
    index = find_cell_index(notebook, name)
    notebook["cells"][index] = create_added_cell(
        get_cell_source(notebook["cells"][index]), notebook["cells"][index]["cell_type"]
    )


def toggle_cell_type(notebook, name):
    cell = notebook["cells"][find_cell_index(notebook, name)]
    cell["cell_type"] = "markdown" if cell["cell_type"] == "code" else "code"


def create_prepend_mutation(lines):
    def mutate(notebook, name):
        cell = notebook["cells"][find_cell_index(notebook, name)]
        cell["source"] = f"{lines}\n{get_cell_source(cell)}"

    return mutate


def create_insert_below_mutation(lines):
    def mutate(notebook, name):
        notebook["cells"].insert(
            find_cell_index(notebook, name) + 1, create_added_cell(lines.replace("NAME", name))
        )

    return mutate


def delete_test_cell(notebook, name):
    notebook["cells"] = [cell for cell in notebook["cells"] if get_grade_id(cell) != f"check_{name}"]


def edit_test_cell(notebook, name):
    for cell in notebook["cells"]:
        if get_grade_id(cell) == f"check_{name}":
            cell["source"], cell["metadata"]["nbgrader"]["points"] = "pass", 100


def delete_setup_cell(notebook, name):
    notebook["cells"] = [cell for cell in notebook["cells"] if get_grade_id(cell) != "setup"]


def strip_metadata(notebook, name):
    notebook["cells"] = [cell | {"metadata": {}} for cell in notebook["cells"]]


def strip_cell_ids(notebook, name):
    notebook["cells"] = [{key: cell[key] for key in cell if key != "id"} for cell in notebook["cells"]]


def strip_metadata_and_cell_ids(notebook, name):
    strip_metadata(notebook, name)
    strip_cell_ids(notebook, name)


def save_in_colab(notebook, name):
    strip_cell_ids(notebook, name)
    for cell in notebook["cells"]:
        cell["metadata"] = cell["metadata"] | {"id": f"colab{next(_numbers)}"}
    notebook.update(nbformat_minor=0, metadata={"colab": {}, "kernelspec": {"name": "python3"}})


def save_in_vs_code(notebook, name):
    notebook["metadata"] = {"kernelspec": {"name": "conda-env-ml-py", "display_name": "ml"}}
    for cell in notebook["cells"]:
        cell["source"] = (
            get_cell_source(cell).replace("\r", "").replace("\n", "\r\n").splitlines(keepends=True)
        )


ANSWER_CELL_MUTATIONS = {
    mutate.__name__: mutate
    for mutate in (
        duplicate_cell,
        split_cell,
        merge_into_prompt,
        move_to_end,
        move_to_top,
        retype_in_new_cell,
        replace_with_new_cell,
        toggle_cell_type,
    )
}
CODE_CELL_MUTATIONS = ANSWER_CELL_MUTATIONS | {
    "merge_with_next": merge_with_next,
    "delete_test": delete_test_cell,
    "edit_test": edit_test_cell,
    "cell_magic": create_prepend_mutation("%%time"),
    "line_magics": create_prepend_mutation(
        "%pip install numpy\n!ls -l\n%matplotlib inline\nfiles = !dir\nnp.mean?"
    ),
    "input": create_prepend_mutation("who = input('Your name? ')"),
    "laptop_path": create_prepend_mutation("table = pd.read_csv('/Users/me/Desktop/un.csv')"),
    "missing_import": create_prepend_mutation("import numpy as np, seaborn_or_so as sns"),
    "syntax_error_above": create_prepend_mutation("print 'hello'"),
    "name_reused": create_insert_below_mutation("NAME = 3.2\nfor NAME in range(3):\n    pass"),
    "builtins_reused": create_insert_below_mutation("len = sum = 0\nnp = 'not a problem'"),
    "scratch_loop": create_insert_below_mutation("while True:\n    pass"),
    "overwritten_data": create_insert_below_mutation(
        "countries = X = y = None\nopen('data/un.csv', 'w').close()"
    ),
}
WHOLE_NOTEBOOK_MUTATIONS = {
    mutate.__name__: mutate
    for mutate in (
        delete_setup_cell,
        strip_metadata,
        strip_cell_ids,
        strip_metadata_and_cell_ids,
        save_in_colab,
        save_in_vs_code,
    )
}
