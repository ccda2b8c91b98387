"""A message to and from bytes."""

from collections.abc import Callable
from typing import NamedTuple

from google.protobuf.message import DecodeError, Message

from pinnacolo.api.errors import bad_request
from pinnacolo.api.json_reader import read_json
from pinnacolo.api.json_writer import write_json
from pinnacolo.api.methods import Method


class Codec(NamedTuple):
    decode: Callable[[bytes, Method], Message]
    encode: Callable[[Message], bytes]


def _parse(body: bytes, method: Method) -> Message:
    try:
        return method.request.FromString(body)
    except DecodeError:
        raise bad_request(f"The message is not a valid {method.name}Request.") from None


BINARY = Codec(_parse, lambda message: message.SerializeToString())
JSON = Codec(lambda body, method: read_json(body, method.request, method.max_values), write_json)
