"""The tagged fields with which format 2 begins: all that format 1 has no room for.

Each is its tag, its length and its value, and a zero ends them. A tag is never reused.
"""

from collections.abc import Mapping
from enum import IntEnum

from pinnacolo.states.keys import too_new


class Tag(IntEnum):
    PRESET = 1  # its name, unless format 1 has a number for it
    STRENGTHS = 2  # a byte for each seat, if either has a bot with a strength
    BINDING = 3  # empty


Fields = Mapping[Tag, bytes]


def pack_fields(fields: Fields) -> bytes:
    return b"".join(bytes([tag, len(value)]) + value for tag, value in fields.items()) + b"\0"


def unpack_fields(packed: bytes) -> tuple[Fields, bytes]:
    """The fields, and what follows them."""
    fields, at = {}, 0
    while packed[at]:
        try:
            tag = Tag(packed[at])
        except ValueError:
            raise too_new() from None
        end = at + 2 + packed[at + 1]
        fields[tag], at = packed[at + 2 : end], end
    return fields, packed[at + 1 :]
