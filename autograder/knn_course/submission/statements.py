"""Parse a code cell into statements, each with the global names that it binds and uses."""

import ast
import re
import symtable
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

lazy from IPython.core.inputtransformer2 import TransformerManager

from knn_course.calls.forbidden_packages import get_root_package

# In `bound_names` or `used_names`: the statement may bind, or read, any name.
ANY_NAME = "*"

_MAGIC_LINE = re.compile(r"^[ \t]*+((\w++ *= *)?[%!?]|>>> |In \[|[\w.]++\?+ *$)", re.MULTILINE)
# These magics run the Python that follows them.
_WRAPPER_MAGICS = {"time", "timeit", "capture", "prun", "memit"}
_STATEMENT_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINITION = re.compile(r"^[ \t]*(?:def|class)\s+(\w+)", re.MULTILINE)
_MAX_JOINED_CHUNKS = 12
_PARSE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
# These magics can bind any name.
_LOADING_MAGICS = {"run", "load", "store", "pylab"}
# These methods, such as those of a DataFrame, evaluate the names in a string.
_EVALUATING_METHODS = {"eval", "query", "evaluate"}
_NAMESPACE_ATTRIBUTES = {"user_ns", "modules", "f_globals", "__globals__"}
# Unlike `eval`, these can also bind names.
_NAMESPACE_ACCESS = re.compile(r"\b(exec|globals|vars|locals|__main__|user_ns)\b")
_GLOBAL_RANDOM_CALL = re.compile(r"\brandom\.(?!default_rng)[a-z_]+\(")
# `symtable` rejects these outside a function, and IPython does not.
_ASYNC_KEYWORD = re.compile(r"\b(await|async) ")
# In `mutated_names` and `used_names`: the global state of the random number generators.
_RANDOM_STATE = "<random state>"

type Names = frozenset[str]


@dataclass(frozen=True)
class Statement:
    """One top-level statement, with its effects on the global namespace."""

    # Normalized by `ast.unparse`, for comparison.
    source: str
    # As the student typed it, for execution and display.
    original_source: str
    bound_names: Names = frozenset()
    used_names: Names = frozenset()
    # Bound by `def`, `class`, `lambda` or `import`, as opposed to a computed value.
    defined_names: Names = frozenset()
    # `name.x = ...` and `name[i] = ...`
    mutated_names: Names = frozenset()
    # `name = decorate(name)`
    wrapped_names: Names = frozenset()
    imported_module: str = ""
    is_stub: bool = False
    is_assignment: bool = False
    # Whether it assigns an immutable literal, such as a number or a string.
    is_constant: bool = False
    # Whether it can do more than bind its names: it makes a call, or mutates an object.
    has_side_effects: bool = False
    # A magic other than those that only wrap Python code.
    is_magic: bool = False
    # The error message, if it does not parse.
    syntax_error: str = ""


@lru_cache(maxsize=512)
def parse_statements(source: str) -> tuple[Statement, ...]:
    """Split the cell `source`, which may use IPython syntax, into statements.

    Code that does not parse becomes a statement with a `syntax_error`, and does not affect the others.
    """
    try:
        return _parse_strictly(source)
    except _PARSE_ERRORS:
        chunks, statements, start = _split_chunks(source), list[Statement](), 0
    while start < len(chunks):
        # A string or a bracket can continue past a line that looks like a new statement.
        errors = []
        for end in range(start + 1, min(start + _MAX_JOINED_CHUNKS, len(chunks)) + 1):
            try:
                statements += _parse_strictly("".join(chunks[start:end]))
                start = end
                break
            except _PARSE_ERRORS as error:
                errors.append(error)
        else:
            statements.append(_build_unparsable_statement(chunks[start], errors[0]))
            start += 1
    return tuple(statements)


def is_parsable(source: str) -> bool:
    return not any(statement.syntax_error for statement in parse_statements(source))


def _split_chunks(source: str) -> list[str]:
    """Split `source` before each line that appears to start a top-level statement."""
    chunks: list[list[str]] = [[]]
    previous_line = ""
    for line in source.splitlines(keepends=True):
        if _STATEMENT_START.match(line) and not previous_line.startswith("@"):
            chunks.append([])
        chunks[-1].append(line)
        previous_line = line
    return ["".join(chunk) for chunk in chunks if chunk]


def _build_unparsable_statement(chunk: str, error: BaseException) -> Statement:
    names = frozenset(_DEFINITION.findall(chunk)[:1])
    message = "the code is nested too deeply to read"
    if isinstance(error, SyntaxError):
        message = f"{type(error).__name__}: {error.msg}\n  in the line: {(error.text or '').strip()[:200]}"
    elif isinstance(error, ValueError):
        message = f"SyntaxError: {error}"
    return Statement(chunk, chunk, bound_names=names, defined_names=names, syntax_error=message)


def _parse_strictly(source: str) -> tuple[Statement, ...]:
    with warnings.catch_warnings(action="ignore"):
        return tuple(
            _analyze_statement(part) for node in _parse_tree(source).body for part in _split_imports(node)
        )


def _parse_tree(source: str) -> ast.Module:
    """Parse `source`. If it is not plain Python, dedent it and translate its IPython syntax first."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        source = textwrap.dedent(source)
        if _MAGIC_LINE.search(source):
            source = TransformerManager().transform_cell(source)
        tree = ast.parse(source)
    _record_original_sources(tree, source)
    if "get_ipython" in source:
        _MagicUnwrapper().visit(tree)
    return tree


def _record_original_sources(tree: ast.Module, source: str) -> None:
    """Set `original_source` on each statement of `tree` that shares no line with another.

    A definition starts where the previous statement ends, since a decorator's `@` may be above its expression.
    """
    lines, end_lines = re.split(r"\r\n?|\n", source), [0]
    for node, next_node in zip(tree.body, [*tree.body[1:], None], strict=False):
        shares_line = node.col_offset or (next_node and next_node.col_offset)
        text = "\n".join(
            lines[end_lines[-1] if hasattr(node, "decorator_list") else node.lineno - 1 : node.end_lineno]
        )
        if not shares_line and "get_ipython" not in text:
            vars(node)["original_source"] = text.lstrip("\n")
        end_lines.append(node.end_lineno or 0)


class _MagicUnwrapper(ast.NodeTransformer):
    """Replaces a magic that wraps Python code, such as `%%time`, with that code."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
        body = _parse_wrapped_code(node.value)
        return node if body is None else body or [ast.Pass()]

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match _parse_wrapped_code(node.value):
            case [ast.Expr(value=value)]:
                node.value = value
        return node


def _get_magic_arguments(node: ast.AST) -> list[str]:
    """Return the name, line and cell of a magic that IPython has translated to a call. Empty for any other node."""
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Call(func=ast.Name(id="get_ipython"))), args=arguments):
            return [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]
    return []


def _parse_wrapped_code(node: ast.expr) -> list[ast.stmt] | None:
    arguments = _get_magic_arguments(node)
    if len(arguments) < 2 or arguments[0] not in _WRAPPER_MAGICS:
        return None
    options_pattern = r"^(\s*-[nr]\s*\d+|\s*-[a-z]\b)*\s*" if len(arguments) == 2 else "^"
    return _parse_tree(re.sub(options_pattern, "", arguments[-1])).body


def _split_imports(node: ast.stmt) -> list[ast.stmt]:
    """Split an import into one statement for each name, so that a missing module does not block the others."""
    if isinstance(node, ast.Import):
        return [ast.Import([alias]) for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [ast.ImportFrom(node.module, [alias], node.level) for alias in node.names]
    return [node]


def _analyze_statement(node: ast.stmt) -> Statement:
    source = ast.unparse(node)
    bound_names, used_names = _find_global_names(source)
    used_names |= _find_indirect_uses(node)
    defined_names, mutated_names, wrapped_names, imported_module = set[str](), set[str](), set[str](), ""
    has_side_effects = is_magic = False
    for part in _walk_executed_nodes(node):
        match part:
            case ast.FunctionDef() | ast.ClassDef():
                defined_names.add(part.name)
                has_side_effects |= bool(part.decorator_list)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda()):
                defined_names.add(name)
            case ast.Assign(
                targets=[ast.Name(id=name)], value=ast.Call(args=[ast.Name(id=argument_name), *_])
            ):
                wrapped_names |= {name} & {argument_name}
            case ast.AugAssign():
                used_names |= _find_names(part.target)
                has_side_effects = True
            case ast.For():
                used_names -= (_find_names(part.target) & bound_names) - _find_names(part.iter)
            case ast.NamedExpr():
                bound_names.add(part.target.id)
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                defined_names |= {alias.asname or get_root_package(alias.name) for alias in aliases}
                bound_names |= {alias.name for alias in aliases} & {ANY_NAME}
                imported_module = getattr(part, "module", None) or aliases[0].name
            case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
                mutated_names |= _find_names(part.value)
                has_side_effects = True
            case ast.Call():
                magic = _get_magic_arguments(part)[:1]
                has_side_effects, is_magic = True, is_magic or bool(magic)
                if _LOADING_MAGICS.intersection(magic):
                    bound_names.add(ANY_NAME)
    if has_side_effects and ANY_NAME in used_names and _NAMESPACE_ACCESS.search(source):
        bound_names.add(ANY_NAME)
    if _GLOBAL_RANDOM_CALL.search(source):
        used_names.add(_RANDOM_STATE)
        if has_side_effects:
            mutated_names.add(_RANDOM_STATE)
    return Statement(
        source,
        vars(node).get("original_source", source),
        bound_names=frozenset(bound_names),
        used_names=frozenset(used_names),
        defined_names=frozenset(defined_names & bound_names),
        mutated_names=frozenset(mutated_names),
        wrapped_names=frozenset(wrapped_names),
        imported_module=imported_module,
        is_stub=_is_stub(node),
        is_constant=isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant),
        is_assignment=isinstance(node, ast.Assign | ast.AnnAssign),
        has_side_effects=has_side_effects or ANY_NAME in bound_names,
        is_magic=is_magic,
    )


def _find_global_names(source: str) -> tuple[set[str], set[str]]:
    """Return the global names that `source` binds, and those that it or its functions read."""
    tables = [symtable.symtable(_ASYNC_KEYWORD.sub("", source), "<cell>", "exec")]
    # A comprehension's variable is listed in the enclosing table, although it stays local.
    symbols = [symbol for symbol in tables[0].get_symbols() if not symbol.is_comp_iter()]
    bound_names = {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
    used_names = {symbol.get_name() for symbol in symbols if symbol.is_referenced()}
    for table in tables:
        for child in table.get_children():
            used_names |= {symbol.get_name() for symbol in child.get_symbols() if symbol.is_global()}
            tables.append(child)
    return bound_names, used_names


def _find_indirect_uses(node: ast.stmt) -> set[str]:
    """Return the names that `node` may read through a string, and ANY_NAME if it accesses the namespace itself."""
    names, strings, reads_strings = set[str](), list[str](), False
    for part in ast.walk(node):
        match part:
            case ast.Constant(value=str(text)):
                strings.append(text)
            case ast.Name(id="eval" | "exec" | "globals" | "__main__", ctx=ast.Load()):
                names.add(ANY_NAME)
            case ast.Call(func=ast.Name(id="vars" | "locals"), args=[]) | ast.ImportFrom(module="__main__"):
                names.add(ANY_NAME)
            case ast.Attribute(attr=attribute):
                if attribute in _NAMESPACE_ATTRIBUTES:
                    names.add(ANY_NAME)
                reads_strings |= attribute in _EVALUATING_METHODS
            case ast.Call():
                reads_strings |= bool(_get_magic_arguments(part))
    return names.union(re.findall(r"\w+" if reads_strings else r"(?<=@)\w+", " ".join(strings)))


def _walk_executed_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, without the bodies of functions, which do not run when they are defined."""
    pending = [node]
    while pending:
        yield (current := pending.pop())
        if isinstance(current, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            pending += [current.args, *getattr(current, "decorator_list", ())]
        else:
            pending += ast.iter_child_nodes(current)


def _find_names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _is_stub(node: ast.stmt) -> bool:
    if isinstance(node, ast.ClassDef):
        methods = [
            part for part in node.body if isinstance(part, ast.FunctionDef) and part.name != "__init__"
        ]
        return bool(methods) and all(map(_is_stub, methods))
    return isinstance(node, ast.FunctionDef) and all(map(_is_placeholder, node.body))


def _is_placeholder(node: ast.stmt) -> bool:
    if isinstance(node, ast.Raise):
        return "NotImplemented" in ast.unparse(node)
    return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
