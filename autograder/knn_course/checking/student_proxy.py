"""The `student` fixture, which calls a student's answers in a worker, and a cache of its check results."""

import copy
import hashlib
import pickle
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, cast

import msgspec

from knn_course.calls.call import CallResult, describe_call_failure, has_axes_argument
from knn_course.calls.call_sequences import CallSequence, MethodCall, get_call_sequence
from knn_course.calls.drawing import describe_drawing
from knn_course.calls.forbidden_packages import Restrictions
from knn_course.calls.values import OpaqueValue, contains_table, convert_tables_to_arrays, show
from knn_course.checking.reference import Reference
from knn_course.checking.reference_executor import AnswerCaller
from knn_course.checking.remote_values import (
    AnswerError,
    CallFailedError,
    RemoteObject,
    create_method_call,
    recreate_exception,
)
from knn_course.checking.rules import Mismatch
from knn_course.course.results import Failure, Outcome
from knn_course.sandbox.errors import (
    CallSkippedError,
    ResourceLimitError,
    WorkerTerminatedError,
    WorkerTimeoutError,
)

# Each call that times out costs the grader a whole time limit.
_MAX_TIMEOUT_COUNT = 2
_MAX_CACHED_RESULT_COUNT = 3_000
_MAX_CACHED_RESULT_BYTES = 20_000
type _CacheNode = _RequestNode | CheckResult


@dataclass(frozen=True)
class CheckResult:
    """The result of one check. `failure` and `call_result` describe the check's last call."""

    description: str
    outcome: Outcome
    failure: Failure | None = None
    call_count: int = 0
    call_result: CallResult = field(default_factory=CallResult)
    # Whether the call needed more time or memory than the limits allow.
    is_over_limit: bool = False
    # Whether the exercise's name was unbound, or bound to something that is not a function.
    is_undefined: bool = False

    @property
    def passed(self) -> bool:
        return self.outcome is Outcome.PASSED


@dataclass(frozen=True)
class CallRecord:
    """One call: its pickled arguments, its result or the worker's termination, and a hash of that response."""

    request: bytes
    response: CallResult | WorkerTerminatedError
    fingerprint: bytes


@dataclass
class _RequestNode:
    """A call that a check makes, and what follows it for each fingerprint of the response."""

    request: bytes
    children: dict[str | bytes, _CacheNode] = field(default_factory=dict)


class StudentProxy:
    """The `student` fixture for the checks of `exercise`. `student.f(x)` goes through `call_answer`."""

    def __init__(
        self, call_answer: AnswerCaller, exercise: str, reference: Reference, has_timed_out: bool = False
    ) -> None:
        """If the exercise `has_timed_out` in an earlier attempt, it is allowed only one more timeout."""
        self._answer_caller, self._exercise, self._reference = call_answer, exercise, reference
        self._remaining_timeouts = 1 if has_timed_out else _MAX_TIMEOUT_COUNT
        self._has_mutated_arguments = False
        self.has_timed_out = has_timed_out
        # The type names of the function's last result.
        self.result_types: tuple[str, ...] = ()
        self._last_arguments: tuple[Any, ...] = ()
        self.begin_check(())

    def begin_check(self, forbidden_packages: tuple[str, ...]) -> None:
        """Reset the state for a new check, in which the answer may not use `forbidden_packages`."""
        self._restrictions, self._call_count = (
            Restrictions(forbidden_packages, self._reference.supplied_classes),
            0,
        )
        self.call_records: list[CallRecord] = []
        self._arguments: tuple[Any, ...] = ()
        self._call_result = CallResult()
        self._termination: WorkerTerminatedError | None = None
        # This check's calls that involve the student's objects. Each new call is sent with all earlier ones.
        self._method_calls: list[MethodCall] = []

    def has_unusual_result_type(self) -> bool:
        """Whether the type of the function's last result differs from the reference's for the same arguments."""
        if self.result_types in ((), ("NoneType",)):
            return False
        return (
            self.result_types
            != self._reference.get_call_result(self._exercise, self._last_arguments).result_types
        )

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not self._reference.is_exercise(name):
            raise AttributeError(f"`{name}` is not an exercise, so a hidden test cannot use `student.{name}`")
        other_name = "" if name == self._exercise else name
        if not self._reference.is_value(name):
            return partial(self._call_answer, other_name)
        return (
            self._send_method_call(MethodCall(None, other_name, None))
            if other_name
            else self._call(CallSequence())
        )

    def _call_answer(self, other_name: str, /, *arguments: Any, **keywords: Any) -> Any:
        method_call = create_method_call(None, other_name, arguments, keywords)
        if other_name or keywords or self._method_calls:
            return self._send_method_call(method_call)
        return self._wrap_result(method_call, self._call(*arguments))

    def _send_method_call(self, method_call: MethodCall) -> Any:
        return self._wrap_result(method_call, self._call(CallSequence((*self._method_calls, method_call))))

    def _wrap_result(self, method_call: MethodCall, value: Any) -> Any:
        """Return `value`, or a proxy if it is an object, and record `method_call` if later calls depend on it."""
        if isinstance(value, OpaqueValue) or method_call.target_index is not None:
            self._method_calls.append(copy.deepcopy(method_call))
        return (
            RemoteObject(value.description, len(self._method_calls) - 1, self._send_method_call)
            if isinstance(value, OpaqueValue)
            else value
        )

    def send_request(self, request: bytes) -> CallRecord:
        """Call the function with the pickled arguments `request`, and record the response.

        If the check then makes the same call, it gets the recorded response.
        """
        response = self._get_response(pickle.loads(request))
        fingerprint = hashlib.sha256(pickle.dumps(response)).digest()
        self.call_records.append(CallRecord(request, response, fingerprint))
        return self.call_records[-1]

    def _get_response(self, arguments: tuple[Any, ...]) -> CallResult | WorkerTerminatedError:
        if not self._remaining_timeouts:
            return CallSkippedError()
        try:
            call_result = self._answer_caller(self._exercise, arguments, self._restrictions)
        except WorkerTerminatedError as error:
            if isinstance(error, WorkerTimeoutError):
                self._remaining_timeouts, self.has_timed_out = self._remaining_timeouts - 1, True
            return error
        if call_result.result_types and not get_call_sequence(arguments):
            self.result_types, self._last_arguments = call_result.result_types, arguments
        if contains_table(call_result.value) and not self._reference.returns_table(self._exercise, arguments):
            call_result = replace(call_result, value=convert_tables_to_arrays(call_result.value))
        # Mutating an argument is one mistake, so it fails only one check.
        if self._has_mutated_arguments:
            call_result = replace(call_result, mutated_argument_number=0)
        self._has_mutated_arguments |= bool(call_result.mutated_argument_number)
        return call_result

    def _call(self, *arguments: Any) -> Any:
        self._reference.record_call(self._exercise, arguments)
        request, index = pickle.dumps(arguments), self._call_count
        self._arguments, self._call_result, self._call_count = arguments, CallResult(), index + 1
        if index == len(self.call_records) or self.call_records[index].request != request:
            del self.call_records[index:]
            self.send_request(request)
        response = self.call_records[index].response
        if isinstance(response, WorkerTerminatedError):
            self._termination = response
            raise CallFailedError(Outcome.LIMIT, str(response))
        self._call_result = call_result = response
        if call_result.error and not (call_result.stub or self._is_undefined):
            raise recreate_exception(call_result.error)
        if reason := describe_call_failure(call_result):
            outcome = Outcome.FORBIDDEN_PACKAGE if call_result.forbidden_package else Outcome.WRONG
            raise CallFailedError(Outcome.ERROR if call_result.error else outcome, reason)
        return call_result.value

    @property
    def _is_undefined(self) -> bool:
        error = self._call_result.error
        return bool(error and error.is_instance("NameError") and error.missing_name == self._exercise)

    def create_check_result(self, description: str, error: BaseException | None) -> CheckResult:
        """Return the result of the check `description`, which raised `error`, or passed if `error` is None.

        Of a check's own errors, only the text of a Mismatch reaches the student: any other could quote the check.
        """
        if error is None:
            return CheckResult(description, Outcome.PASSED, call_count=self._call_count)
        call_result, arguments = self._call_result, [show(argument) for argument in self._arguments]
        outcome = Outcome.ERROR if isinstance(error, AnswerError) else Outcome.WRONG
        outcome = error.outcome if isinstance(error, CallFailedError) else outcome
        if call_result.error and not call_result.stub:
            failure = Failure(
                arguments=arguments, verb="raised", actual=str(call_result.error), line=call_result.error.line
            )
        elif isinstance(error, CallFailedError):
            failure = Failure(arguments=arguments, detail=str(error))
        else:
            mismatch = (
                error if isinstance(error, Mismatch) else Mismatch(f'a result that passes "{description}"')
            )
            is_drawing = has_axes_argument(self._arguments)
            failure = Failure(
                arguments=arguments,
                verb="drew" if is_drawing else "returned",
                actual=describe_drawing(call_result.value) if is_drawing else show(call_result.value),
                derived=mismatch.derived,
                expected=mismatch.expected,
                detail=mismatch.remark,
            )
        if sequence := get_call_sequence(self._arguments):
            verb = "is" if failure.verb == "returned" and not sequence.calls else failure.verb
            failure = msgspec.structs.replace(
                failure, arguments=None, call_sequence=sequence.describe(self._exercise), verb=verb
            )
        is_over_limit = isinstance(self._termination, ResourceLimitError)
        return CheckResult(
            description, outcome, failure, self._call_count, call_result, is_over_limit, self._is_undefined
        )


class CheckResultCache:
    """The results that pytest has already computed, as a tree of requests and responses for each check.

    A check observes a student only through the responses to its calls. The student's function is always called, and
    if every response equals an earlier student's bit for bit, the earlier result is reused.
    """

    def __init__(self) -> None:
        self._root_by_check: dict[str | bytes, _CacheNode] = {}
        self._result_count = 0

    def look_up(self, check_id: str, student: StudentProxy) -> CheckResult | None:
        """Replay the calls of `check_id` on `student`, and return the cached result, or None at a new response.

        `student` keeps the responses so far, so that pytest does not repeat those calls.
        """
        node = self._root_by_check.get(check_id)
        while isinstance(node, _RequestNode):
            node = node.children.get(student.send_request(node.request).fingerprint)
        return node

    def record(self, check_id: str, call_records: list[CallRecord], check_result: CheckResult) -> None:
        """Cache `check_result` for the responses in `call_records`, unless a size limit prevents it."""
        if (
            self._result_count >= _MAX_CACHED_RESULT_COUNT
            or len(pickle.dumps(check_result)) > _MAX_CACHED_RESULT_BYTES
        ):
            return
        nodes, key = self._root_by_check, cast(str | bytes, check_id)
        for record in call_records[: check_result.call_count]:
            node = nodes.setdefault(key, _RequestNode(record.request))
            if not isinstance(node, _RequestNode) or node.request != record.request:
                return
            nodes, key = node.children, record.fingerprint
        nodes.setdefault(key, check_result)
        self._result_count += 1
