"""Call sequences, which test a class or a model in the process that holds it and return only the last result."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from knn_course.calls.values import show

_BINARY_SYMBOLS = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
}
_BINARY_SYMBOLS |= {"matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>"}
_COMPARISON_SYMBOLS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


def _reflect_operator(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda target, operand: function(operand, target)


# By special method: the operation, with Python's own fallbacks, and a template for its description.
OBJECT_OPERATIONS: dict[str, tuple[Callable[..., Any], str]] = {
    "__len__": (len, "len(it)"),
    "__bool__": (bool, "bool(it)"),
    "__abs__": (abs, "abs(it)"),
    "__iter__": (list, "list(it)"),
    "__neg__": (operator.neg, "-it"),
    "__pos__": (operator.pos, "+it"),
    "__invert__": (operator.invert, "~it"),
    "__getitem__": (operator.getitem, "it[{}]"),
    "__setitem__": (operator.setitem, "it.__setitem__({})"),
    "__contains__": (operator.contains, "{} in it"),
    "__call__": (operator.call, "it({})"),
    **{
        f"__{name}__": (getattr(operator, f"__{name}__"), f"it {symbol} {{}}")
        for name, symbol in (_BINARY_SYMBOLS | _COMPARISON_SYMBOLS).items()
    },
    **{
        f"__r{name}__": (_reflect_operator(getattr(operator, f"__{name}__")), f"{{}} {symbol} it")
        for name, symbol in _BINARY_SYMBOLS.items()
    },
}


@dataclass(frozen=True)
class EarlierResult:
    """As an argument, stands for the result of the call at `index` in the same sequence."""

    index: int

    def __repr__(self) -> str:
        return f"number {self.index + 1}"


@dataclass(frozen=True)
class MethodCall:
    """One step of a `CallSequence`: a call, an operator or an attribute read."""

    # The index of the call whose result is the receiver. None calls the answer, or the other answer named `member`.
    target_index: int | None
    member: str = ""
    # None reads the member instead of calling it.
    arguments: tuple[Any, ...] | None = ()
    keywords: dict[str, Any] = field(default_factory=dict)

    @property
    def inputs(self) -> tuple[Any, ...]:
        return (*(self.arguments or ()), *self.keywords.values())

    def describe(self, name: str) -> str:
        """Format this call for students. `name` is the answer's name."""
        keyword_texts = [f"{keyword}={show(value)}" for keyword, value in self.keywords.items()]
        argument_text = ", ".join([*map(show, self.arguments or ()), *keyword_texts])
        if self.member in OBJECT_OPERATIONS:
            return OBJECT_OPERATIONS[self.member][1].format(argument_text)
        callee = (self.member or name) if self.target_index is None else f".{self.member}"
        return callee if self.arguments is None else f"{callee}({argument_text})"


@dataclass(frozen=True)
class CallSequence:
    """Calls to apply to an answer, passed as its only argument. An empty sequence reads a value answer."""

    calls: tuple[MethodCall, ...] = ()

    def then(self, method: str, *arguments: Any, **keywords: Any) -> "CallSequence":
        """Return this sequence extended by a call of `method` on the result of its first call."""
        return CallSequence((*self.calls, MethodCall(0, method, arguments, keywords)))

    def apply_to(self, answer: Any, namespace: Mapping[str, Any]) -> Any:
        """Run the calls on `answer`, and return the last result, or `answer` if there are no calls.

        Raises NameError if a call names another answer that is not in `namespace`.
        """
        results: list[Any] = []

        def resolve_argument(argument: Any) -> Any:
            return results[argument.index] if isinstance(argument, EarlierResult) else argument

        for call in self.calls:
            if call.target_index is None and call.member and call.member not in namespace:
                raise NameError(f"name '{call.member}' is not defined", name=call.member)
            if call.target_index is None:
                target = namespace[call.member] if call.member else answer
            elif call.member in OBJECT_OPERATIONS:
                target = partial(OBJECT_OPERATIONS[call.member][0], results[call.target_index])
            else:
                target = getattr(results[call.target_index], call.member)
            if call.arguments is not None:
                keywords = {key: resolve_argument(value) for key, value in call.keywords.items()}
                target = target(*map(resolve_argument, call.arguments), **keywords)
            results.append(target)
        return results[-1] if results else answer

    def describe(self, name: str) -> str:
        """Format the sequence for students. `name` is the answer's name."""
        has_multiple_objects = sum(call.target_index is None for call in self.calls) > 1
        descriptions = [
            f"number {call.target_index + 1}'s {call.describe(name)}"
            if has_multiple_objects and call.target_index is not None
            else call.describe(name)
            for call in self.calls
        ]
        return ", then ".join(descriptions) or name


def made_with(*arguments: Any, **keywords: Any) -> CallSequence:
    """Start a call sequence by calling the answer with `arguments` and `keywords`.

    For example: `made_with(3).then("fit", X, y).then("predict", X_new)`.
    """
    return CallSequence((MethodCall(None, "", arguments, keywords),))


def get_call_sequence(arguments: tuple[Any, ...]) -> CallSequence | None:
    """Return the only item of `arguments` if it is a `CallSequence`, or else None."""
    return arguments[0] if len(arguments) == 1 and isinstance(arguments[0], CallSequence) else None
