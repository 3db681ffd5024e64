"""Requests to the worker's JavaScript, which answers them later. See web/host.js."""

from collections.abc import Callable, Generator
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")


class Request:
    """A question to the host.

    A task yields this to rest until it is `answered`, with a `value` or an `error`. `errors` are
    those of every try.
    """

    def __init__(self, on_answer: "Callable[[Request], None] | None") -> None:
        self.on_answer = on_answer
        self.answered = False
        self.value: Any = None
        self.error = ""
        self.errors: list[str] = []


Waiting: TypeAlias = Generator[Request, None, T]
"""Work that waits only for the host. Its result is the value of `yield from`."""


class Host:
    def __init__(self) -> None:
        self._count = 0
        self._unsent: list[dict[str, object]] = []
        self._open: dict[int, tuple[Request, dict[str, object], int]] = {}

    def ask(
        self,
        operation: str,
        on_answer: Callable[[Request], None] | None = None,
        tries: int = 1,
        /,
        **fields: object,
    ) -> Request:
        """Requests are carried out in the order in which they were made. A new try comes last."""
        self._count += 1
        request, message = Request(on_answer), {"id": self._count, "operation": operation, **fields}
        self._unsent.append(message)
        self._open[self._count] = request, message, tries
        return request

    def take_unsent(self) -> list[dict[str, object]]:
        unsent, self._unsent = self._unsent, []
        return unsent

    def answer(self, number: int, value: object = None, error: str = "") -> None:
        request, message, tries = self._open[number]
        request.errors += filter(None, [error])
        if error not in ("", "full") and len(request.errors) < tries:
            self._unsent.append(message)
            return
        del self._open[number]
        request.answered, request.value, request.error = True, value, error
        if request.on_answer:
            request.on_answer(request)
