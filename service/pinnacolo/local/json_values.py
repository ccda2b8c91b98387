"""Python's dicts and lists to and from the contract's messages, exactly as REST has them."""

import json
from collections.abc import Mapping
from numbers import Integral
from typing import Any, TypeVar

from google.protobuf.message import Message

from pinnacolo.api.errors import Refusal, Unread, bad_request
from pinnacolo.api.json_reader import read_json
from pinnacolo.api.json_writer import write_json

M = TypeVar("M", bound=Message)


def read(kind: type[M], **fields: object) -> M:
    body = json.dumps(fields, default=_plain).encode()
    try:
        return read_json(body, kind, max_values=len(body))
    except Unread as unread:  # which, unlike a Refusal, cannot be pickled for another process
        raise Refusal(unread.reason, unread.message) from None


def write(message: Message) -> dict[str, Any]:
    value: dict[str, Any] = json.loads(write_json(message))
    return value


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Integral):  # NumPy's
        return int(value)
    raise bad_request(f"Give dicts, lists, text, numbers and flags, not {type(value).__name__}.")
