# cython: annotation_typing=False
"""A message as canonical proto3 JSON, with zeros and empty lists printed.

`json_format` costs more than a move does. So messages that hold only text, 32-bit numbers, flags,
enums and other messages are walked here, and any other is left to it.
"""

from functools import cache
from typing import Any

import orjson
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

_PLAIN = (FieldDescriptor.CPPTYPE_INT32, FieldDescriptor.CPPTYPE_BOOL, FieldDescriptor.CPPTYPE_ENUM)


def write_json(message: Message) -> bytes:
    return orjson.dumps(_writer(message.DESCRIPTOR).write(message))


def is_plain(field: Any) -> bool:
    """Whether JSON has no special form for the field's values."""
    if kind := field.message_type or field.enum_type:
        is_map = field.message_type and kind.GetOptions().map_entry
        return not (is_map or kind.full_name.startswith("google.protobuf."))
    return bool(field.cpp_type in _PLAIN or field.type == field.TYPE_STRING)


def _by_json_format(message: Message) -> Any:
    return json_format.MessageToDict(message, always_print_fields_with_no_presence=True)


class _Field:
    def __init__(self, field: Any) -> None:
        self.key: str = field.json_name
        self.repeated: bool = field.is_repeated
        self.names: dict[int, str] | None = None
        if field.enum_type:
            self.names = {value.number: value.name for value in reversed(field.enum_type.values)}
        self.kind = field.message_type
        self.writer: _Writer | None = None  # found at first use, as a type may hold itself

    def write(self, value: Any) -> Any:
        if self.names is not None:
            return self.names.get(value, value)
        if self.kind is None:
            return value
        if self.writer is None:
            self.writer = _writer(self.kind)
        return self.writer.write(value)


class _Writer:
    def __init__(self, descriptor: Any) -> None:
        self.plain = all(map(is_plain, descriptor.fields))
        self.fields = {field: _Field(field) for field in descriptor.fields}
        zeros = _by_json_format(GetMessageClass(descriptor)())
        # Each key holds its place in the contract's order. Those without a zero go if still unset.
        self.zeros = {field.json_name: zeros.get(field.json_name) for field in self.fields}
        self.optional = [key for key in self.zeros if key not in zeros]

    def write(self, message: Any) -> Any:
        if not self.plain:
            return _by_json_format(message)
        values = self.zeros.copy()
        for descriptor, value in message.ListFields():
            field = self.fields[descriptor]
            if not field.repeated:
                values[field.key] = field.write(value)
            elif field.kind is None and field.names is None:
                values[field.key] = value[:]
            else:
                values[field.key] = [field.write(each) for each in value[:]]
        for key in self.optional:
            if values[key] is None:
                del values[key]
        return values


_writer = cache(_Writer)
