"""Running ordinary code, such as Flask's, on the event loop, and letting it wait for coroutines."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

from greenlet import getcurrent, greenlet

T = TypeVar("T")


async def run(function: Callable[..., T], *arguments: Any) -> T:
    child = greenlet(function)
    child.gr_context = getcurrent().gr_context
    given = child.switch(*arguments)
    while not child.dead:
        try:
            result = await given
        except BaseException as error:
            given = child.throw(error)
        else:
            given = child.switch(result)
    return cast(T, given)


def wait_for(awaitable: Awaitable[T]) -> T:
    """Like `await`, anywhere inside `run`."""
    parent = getcurrent().parent
    assert parent is not None
    return cast(T, parent.switch(awaitable))
