"""The objects and exceptions of a student's code in a worker, as a hidden test sees them."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from knn_course.calls.call import ExceptionInfo
from knn_course.calls.call_sequences import OBJECT_OPERATIONS, EarlierResult, MethodCall
from knn_course.calls.forbidden_packages import get_root_package
from knn_course.calls.values import OpaqueValue
from knn_course.course.results import Outcome

# The untrusted worker names the exception's class, which must not be one that pytest or the grader handles.
_EXPECTABLE_PACKAGES = {"builtins", "json", "numpy", "pandas", "scipy", "sklearn", "statistics"}


class CallFailedError(BaseException):
    """A call violated a restriction, exceeded a limit or found no answer.

    It derives from BaseException so that `pytest.raises(Exception)` does not catch it.
    """

    def __init__(self, outcome: Outcome, reason: str) -> None:
        super().__init__(reason)
        self.outcome = outcome


class AnswerError(Exception):
    """An answer raised. The instance also has the original exception's class, for `pytest.raises`."""

    message: str

    def __str__(self) -> str:
        return self.message


class RemoteObject(OpaqueValue):
    """A proxy for the object that call number `call_index` of a sequence returned, which stays in the worker.

    Method calls, `len`, `in`, indexing, iteration and operators go through `send_method_call`. The proxy can also be
    an argument of another call.
    """

    # Makes an array on the left of an operator defer to the reflected method.
    __array_ufunc__ = None

    def __init__(
        self, description: str, call_index: int, send_method_call: Callable[[MethodCall], Any]
    ) -> None:
        super().__init__(description)
        self._call_index, self._send_method_call = call_index, send_method_call

    def __getattr__(self, method: str) -> Callable[..., Any]:
        if method.startswith("_"):
            raise AttributeError(method)
        return _RemoteMethod(method, partial(self._call, method))

    def _call(self, method: str, /, *arguments: Any, **keywords: Any) -> Any:
        return self._send_method_call(create_method_call(self._call_index, method, arguments, keywords))


class _RemoteMethod:
    """A method of a RemoteObject. Using it as a value raises, or `assert model.is_fitted` would always pass."""

    def __init__(self, name: str, call: Callable[..., Any]) -> None:
        self._name, self._call = name, call

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._call(*arguments, **keywords)

    def _reject_value_use(self, *arguments: Any, **options: Any) -> NoReturn:
        raise TypeError(f'read an attribute with attribute(model, "{self._name}")')

    __bool__ = __eq__ = __array__ = __float__ = __repr__ = _reject_value_use


def recreate_exception(info: ExceptionInfo) -> AnswerError:
    """Return an exception with the message of `info`, and the first of its classes that this process has loaded."""
    error = AnswerError()
    for module, name in info.types:
        base: Any = getattr(sys.modules.get(module), "__dict__", {}).get(name)
        is_exception = isinstance(base, type) and issubclass(base, Exception)
        if is_exception and get_root_package(base.__module__) in _EXPECTABLE_PACKAGES:
            with suppress(TypeError):  # Its `__new__` requires arguments.
                subclass: type[AnswerError] = type(name, (AnswerError, base), {})
                error = subclass.__new__(subclass)
                break
    error.message = info.message
    return error


def create_method_call(
    target_index: int | None, member: str, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> MethodCall:
    """Build a call of `member` on the result at `target_index`, or of an answer if `target_index` is None.

    A RemoteObject in `arguments` or `keywords` is replaced by a reference to the call that returned it.
    """

    def encode_argument(argument: Any) -> Any:
        return EarlierResult(argument._call_index) if isinstance(argument, RemoteObject) else argument

    return MethodCall(
        target_index,
        member,
        tuple(map(encode_argument, arguments)),
        {key: encode_argument(value) for key, value in keywords.items()},
    )


def attribute(model: Any, name: str) -> Any:
    """Return the attribute `name` of `model`, which is a student's object or the reference's."""
    return (
        model._send_method_call(MethodCall(model._call_index, name, None))
        if isinstance(model, RemoteObject)
        else getattr(model, name)
    )


def _create_operation_method(method: str) -> Callable[..., Any]:
    def call_operation(self: RemoteObject, /, *arguments: Any, **keywords: Any) -> Any:
        result = self._call(method, *arguments, **keywords)
        return iter(result) if method == "__iter__" else result

    return call_operation


for _method in OBJECT_OPERATIONS:
    setattr(RemoteObject, _method, _create_operation_method(_method))
