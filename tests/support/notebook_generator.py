"""Seeded notebooks with students' habits: odd bindings, redefinitions, copied cells, scratch cells and values."""

import random
import textwrap

from knn_course.checking.samples import fill_notebook
from notebook_mutations import create_added_cell, find_cell_index, get_grade_id

# Each with its parameters, a right body in which TWO has to be 2, and a wrong one.
ANSWER_TEMPLATES = {
    "rmse": ("y, yhat", "return np.mean(np.abs(y - yhat) ** TWO) ** 0.5", "return np.mean(np.abs(y - yhat))"),
    "distances": (
        "X, x",
        "return (np.abs(X - x) ** TWO).sum(axis=1) ** 0.5",
        "return np.abs(X - x).sum(axis=1)",
    ),
    "nearest_neighbors": (
        "X, x, k",
        "return np.argsort(distances(X, x), kind='stable')[: k + TWO - 2]",
        "return np.argsort(distances(X, x))[::-1][:k]",
    ),
}
# Cells that lead up to an expression for 2. `@` stands for a suffix that keeps the exercises' names apart.
STATE_TEMPLATES = [
    ([], "2"),
    (["P@ = {'p': 1}", "q@ = P@\nq@['p'] = 2"], "P@['p']"),
    (
        ["class M@:\n    p = 1\n    @@classmethod\n    def use(cls, p):\n        cls.p = p", "M@.use(2)"],
        "M@.p",
    ),
    (["L@ = []\ndef fill@(into):\n    into += [1, 2]", "fill@(L@)"], "len(L@)"),
    (["def prepare@():\n    global G@\n    G@ = 2", "prepare@()"], "G@"),
    (
        [
            "from functools import singledispatch\n@@singledispatch\ndef sq@(v):\n    return 1",
            "@@sq@.register\ndef _(v: int):\n    return 2",
        ],
        "sq@(0)",
    ),
    (
        [
            "from dataclasses import dataclass\nfrom typing import ClassVar\n@@dataclass\nclass C@:\n    seen: ClassVar[list] = []\n    p: int = 2"
        ],
        "C@().p",
    ),
    (["def typed@(p: 2):\n    pass"], "typed@.__annotations__['p']"),
    (["%%writefile h@.py\nP = 2", "import h@"], "h@.P"),
    (["%%writefile r@.py\nR@ = 2", "%run r@.py"], "R@"),
    (["from lib.deep.mine import two"], "two()"),
    (["import sys\nsys.path.append('lib/deep')\nimport mine"], "mine.two()"),
    (["import json\nS@ = json.load(open('lib/settings.json'))"], "S@['p']"),
    (["open('n@.txt', 'w').write('2')"], "int(open('n@.txt').read())"),
    (["%pylab inline"], "int(sqrt(4))"),
    (
        [
            "from multiprocessing.pool import ThreadPool\nwith ThreadPool(2) as pool@:\n    T@ = pool@.map(abs, [-2])"
        ],
        "T@[0]",
    ),
    (["%%time\nW@ = 2"], "W@"),
    (["%%capture\nN@ = 0\nfor _ in range(2):\n    N@ += 1"], "N@"),
    (["1 + 1", "U@ = _"], "U@"),
    (["D@ = X.ndim"], "D@"),
    (["E@ = 2\n1 / 0\nE@ = 3"], "E@"),
    (["try:\n    import no_such_module\nexcept ImportError:\n    F@ = 2"], "F@"),
    (["import os\nos.environ['V@'] = '2'"], "int(os.getenv('V@'))"),
    (["np.mine@ = 2"], "np.mine@"),
    (["Q@ = 2"], "int(pd.DataFrame({'a': [0]}).eval('a + @@Q@')[0])"),
    (["B@ = 2"], "globals()['B@']"),
    (["C@ = 2"], "eval('C' + '@')"),
    ([], "eval('X').ndim"),
    ([], "len(pd.DataFrame({'a': [1, 2]}).query('a > @@slope'))"),
    (["key@ = 'on_the' + '_line'"], "(globals()[key@].ndim + 1)"),
    (["import sys\nmain@ = sys.modules['__main__']"], "getattr(main@, 'X').ndim"),
    (["def power@():\n    return 1", "def power@():\n    return 2"], "power@()"),
    (["def power@():\n    return 2", "def power@():\n    return 1"], "power@()"),
    (["exec('X@ = 2')"], "X@"),
    (
        [
            "%%writefile g@.py\nP = 1",
            "import g@",
            "%%writefile g@.py\nP = 1 + 1",
            "import importlib\nimportlib.reload(g@)",
        ],
        "g@.P",
    ),
]
HELPER_FILES = {"lib/deep/mine.py": "def two():\n    return 2\n", "lib/settings.json": '{"p": 2}'}
# Ways to bind NAME to a function with the parameters ARGS and the statement BODY.
BINDING_TEMPLATES = [
    "def NAME(ARGS):\n    BODY",
    "def mine@(ARGS):\n    BODY\nNAME = mine@",
    "from functools import partial\ndef general@(ARGS, p):\n    BODY\nNAME = partial(general@, p=2)",
    "FAST = True\nif FAST:\n    def NAME(ARGS):\n        BODY\nif not FAST:\n    def NAME(ARGS):\n        return None",
    "class Solver@:\n    def solve(self, ARGS):\n        BODY\nNAME = Solver@().solve",
    "class Call@:\n    def __call__(self, ARGS):\n        BODY\nNAME = Call@()",
    "def logged(f):\n    def inner(*a):\n        print(f.__name__)\n        return f(*a)\n    return inner\n@@logged\ndef NAME(ARGS):\n    BODY",
    "def make@():\n    def made(ARGS):\n        BODY\n    return made\nNAME = make@()",
    "def NAME(ARGS):\n    BODY\n_old@ = NAME\ndef NAME(*a):\n    return _old@(*a)",
    "def mine@(ARGS):\n    BODY\nglobals()['NAME'] = mine@",
    "def mine@(ARGS):\n    BODY\nNAME, spare = mine@, None",
    "def NAME(ARGS):\n    return later@(ARGS)\n#cell\ndef later@(ARGS):\n    BODY\n#after\nlater@ = 0",
]
FIRST_ATTEMPT_BODIES = [
    None,
    None,
    "raise NotImplementedError()",
    "WRONG",
    "pass",
    "return (",
    "return undefined_name",
]
SCRATCH_TEMPLATES = [
    "print(NAME)",
    "NAME = 3.2",
    "del NAME",
    "max = sum = len = 1",
    "x = k = y = None",
    "1 / 0",
    "print 'hello'",
    "who = input('Name? ')",
    "import seaborn_or_so",
    "!echo hello",
    "%matplotlib inline",
    "plt.plot(X[:5, 0], y[:5])\nplt.show()",
    "def NAME(*a):\n    return 1",
    "def NAME(ARGS):\n    BODY",
    "def NAME(ARGS):\n    WRONG",
    "def NAME(ARGS):\n    raise NotImplementedError()",
    "def power@():\n    return 2",
    "def power@():\n    return 3",
    "def later@(ARGS):\n    WRONG",
    "print([NAME for NAME in (1, 2)])",
    "for k in range(2):\n    X = X[:, :1]",
    "np.mean?",
    "pd.read_csv('/Users/me/un.csv')",
]


# The answer cell of `paper_prediction`, which is 34.06.
VALUE_TEMPLATES = [
    "NAME = 34.06",
    "NAME = 34.06",
    "NAME = 20.5",
    "answer = NAME = 34.06",
    "NAME, spare = 34.06, None",
    "NAME: float = 34.06",
    "NAME = 34.06\nraise NotImplementedError()",
    "raise NotImplementedError()\nNAME = 34.06",
    "NAME = 34.06\nNAME = 20.5",
    "NAME = 30\nNAME += 4.06",
    "NAME = by_hand.nsmallest(3, 'gap')['infantMortality'].mean()",
    "NAME = eval('by_hand').nsmallest(3, 'gap').eval('infantMortality.mean()')",
    "NAME = y[np.argsort(np.abs(X[:, 0] - 2))[:3]].mean()",
    "NAME = y[nearest_neighbors(X, np.array([2.0]), 3)].mean()",
    "globals()['NAME'] = 34.06",
    "def NAME():\n    return 34.06\nNAME = NAME()",
    "NAME = undefined_name",
]
VALUE_SCRATCH_TEMPLATES = [
    "NAME = 34.06",
    "NAME = 11",
    "del NAME",
    "print(NAME)",
    "NAME = round(NAME, 1)",
    "1 / 0\nNAME = 34.06",
]
VALUE_EXERCISE_NAME = "paper_prediction"
EXERCISE_NAMES = [*ANSWER_TEMPLATES, VALUE_EXERCISE_NAME]


def expand_template(text, replacements, suffix_number):
    for placeholder, replacement in replacements.items():
        text = text.replace(placeholder, replacement)
    return "@".join(part.replace("@", f"_{suffix_number}") for part in text.split("@@"))


def generate_notebook(assignment, seed):
    """Return Workshop 1 as far as `nearest_neighbors`."""
    rng, notebook = random.Random(seed), fill_notebook(assignment, {})
    cells = notebook["cells"] = notebook["cells"][: find_cell_index(notebook, "check_nearest_neighbors") + 1]
    for suffix_number, name in enumerate(EXERCISE_NAMES):
        replacements, sources = (
            generate_value_cells(rng) if name == VALUE_EXERCISE_NAME else generate_function_cells(rng, name)
        )
        index = next(index for index, cell in enumerate(cells) if get_grade_id(cell) == name)
        answer_cell, check_cell = cells[index : index + 2]
        above, answers, between, below = (
            [expand_template(source, replacements | {"NAME": name}, suffix_number) for source in group]
            for group in sources
        )
        copies = [answer_cell | {"source": source, "id": create_added_cell("")["id"]} for source in answers]
        if len(copies) > 1 and rng.random() < 0.5:
            copies.insert(1, check_cell | {"id": create_added_cell("")["id"]})
        cells[index : index + 2] = [
            *map(create_added_cell, above),
            *copies,
            *map(create_added_cell, between),
            check_cell,
            *map(create_added_cell, below),
        ]
    return notebook


def generate_function_cells(rng, name):
    """Return the template's words, and the cells above, of, below and beyond the check of the answer."""
    parameters, right_body, wrong_body = ANSWER_TEMPLATES[name]
    state, exponent_expression = rng.choice(STATE_TEMPLATES)
    replacements = {
        "BODY": wrong_body if rng.random() < 0.15 else right_body,
        "WRONG": wrong_body,
        "TWO": exponent_expression,
        "ARGS": parameters,
    }
    final, _, after = rng.choice(BINDING_TEMPLATES).partition("\n#after\n")
    versions = final.split("\n#cell\n")
    if first := rng.choice(FIRST_ATTEMPT_BODIES):
        versions.insert(0, define_function(first))
    above, answers, between, below = [], versions[:1], versions[1:], [after] if after else []
    if first and rng.random() < 0.3:
        between, below = [], between + below
    if rng.random() < 0.2:
        answers += [
            define_function(rng.choice(["BODY", "WRONG", "raise NotImplementedError()"]))
            for _ in range(rng.randint(1, 3))
        ]
    rng.choice([above, between, between, below] if rng.random() < 0.2 else [above, between])[:0] = state
    insert_scratch_cells(rng, SCRATCH_TEMPLATES, above, between, below)
    return replacements, (above, answers, between, below)


def generate_value_cells(rng):
    above, between, below = [], [], []
    insert_scratch_cells(rng, VALUE_SCRATCH_TEMPLATES, above, between, below)
    return {}, (above, rng.choices(VALUE_TEMPLATES, k=rng.choice([1, 1, 1, 2, 4])), between, below)


def define_function(body):
    return "def NAME(ARGS):\n" + textwrap.indent(body, "    ")


def insert_scratch_cells(rng, sources, above, between, below):
    for _ in range(rng.randrange(3)):
        group = rng.choice([above, between, below, below])
        group.insert(rng.randint(0, len(group)), rng.choice(sources))
