"""Running ordinary code, such as Flask's, on the event loop, and letting it wait for coroutines."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from greenlet import getcurrent, greenlet

T = TypeVar("T")

# A new greenlet maps memory for its frames, which costs a tenth of a move, so some are kept.
_MAX_IDLE = 64
_idle: list[greenlet] = []


async def run(function: Callable[..., T], *arguments: Any) -> T:
    child = _idle.pop() if _idle else greenlet(_work)
    child.parent = getcurrent()
    child.gr_context = getcurrent().gr_context
    done, value = child.switch(function, arguments)
    while not done:
        try:
            result = await value
        except BaseException as error:
            done, value = child.throw(error)
        else:
            done, value = child.switch(result)
    if len(_idle) < _MAX_IDLE:
        _idle.append(child)
    return cast(T, value.pop())


def wait_for(awaitable: Awaitable[T]) -> T:
    """Like `await`, anywhere inside `run`."""
    return cast(T, _to_parent(False, awaitable))


def _work(function: Callable[..., object], arguments: tuple[object, ...]) -> None:
    while True:
        result = [function(*arguments)]  # in a box, so that an idle greenlet holds no reply
        del arguments
        function, arguments = _to_parent(True, result)


def _to_parent(done: bool, value: object) -> Any:
    parent = getcurrent().parent
    assert parent is not None
    return parent.switch(done, value)
