"""A request's JSON as its message, by the proto3 mapping, with errors that name the field.

`json_format` costs more than a whole move, and takes `true` for an enum, so it reads only the
fields to which JSON gives a special form.
"""

import json
import re
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from pinnacolo.api.errors import Refusal, bad_request, quoted
from pinnacolo.server.http.json_writer import is_plain

M = TypeVar("M", bound=Message)
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,10}")


def read_json(body: bytes, kind: type[M], max_values: int) -> M:
    if len(body) > max_values and body.count(b",") > max_values:
        raise bad_request(f"The JSON has over {max_values:,} values, more than this call can use.")
    try:
        # As Windows tools save it, too: with a byte-order mark, or in UTF-16.
        text = body.decode(json.detect_encoding(body))
        value = _DECODER.decode(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise bad_request(f"The body is not valid JSON: {error.msg} ({where}).") from None
    except UnicodeError:
        raise bad_request("The body is not text: send JSON in UTF-8.") from None
    except (RecursionError, ValueError):
        raise bad_request("The JSON nests too deeply, or has too long a number.") from None
    return kind(**_fields(value, kind.DESCRIPTOR, ""))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    given = dict(pairs)
    if len(given) < len(pairs):
        twice = next(name for name, _ in pairs if given.pop(name, pairs) is pairs)
        raise bad_request(f"The field {quoted(twice)} is given twice.")
    return given


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


@cache
def _known(message: Descriptor) -> dict[str, tuple[Any, str, bool]]:
    """By either spelling: the field, its own name, and whether it is a single text."""
    return {
        name: (field, field.name, field.type == field.TYPE_STRING and not field.is_repeated)
        for field in message.fields
        for name in (field.json_name, field.name)
    }


def _fields(value: object, message: Any, path: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _wrong(path or "The body", "an object")
    known, prefix = _known(message), f"{path}." if path else ""
    fields: dict[str, Any] = {}
    for name, given in value.items():
        if name not in known:
            raise _unknown(prefix, name, message)
        field, own_name, is_text = known[name]
        if own_name in fields:
            raise bad_request(f"{prefix}{field.json_name} is given twice, in both spellings.")
        if is_text and type(given) is str and given.isascii():
            fields[own_name] = given
        elif not is_plain(field):
            fields[own_name] = _by_json_format(given, field, prefix + name)
        elif given is None:
            fields[own_name] = None
        elif not field.is_repeated:
            fields[own_name] = _value(given, field, prefix + name)
        elif isinstance(given, list):
            fields[own_name] = [
                _value(each, field, f"{prefix}{name}[{at}]") for at, each in enumerate(given)
            ]
        else:
            raise _wrong(prefix + name, "a list")
    for names in _choices(message):
        if len(chosen := [name for name in names if fields.get(name) is not None]) > 1:
            raise bad_request(f"Give only one of {prefix}{f' and {prefix}'.join(chosen)}.")
    return fields


@cache
def _choices(message: Descriptor) -> list[list[str]]:
    """The fields of each oneof, but for those that only make a field optional."""
    return [[each.name for each in one.fields] for one in message.oneofs if len(one.fields) > 1]


def _by_json_format(given: object, field: Any, path: str) -> object:
    holder = GetMessageClass(field.containing_type)()
    try:
        json_format.ParseDict({field.name: given}, holder)
    except json_format.ParseError:
        raise _wrong(path, "a value of its type, as proto3 JSON writes it") from None
    return next((value for _, value in holder.ListFields()), None)


def _value(given: object, field: FieldDescriptor, path: str) -> object:
    if field.type == FieldDescriptor.TYPE_STRING:
        if isinstance(given, str) and _is_unicode(given):
            return given
        raise _wrong(path, "text")
    if field.message_type:
        return _fields(given, field.message_type, path)
    if field.type == FieldDescriptor.TYPE_BOOL:
        if isinstance(given, bool):
            return given
        raise _wrong(path, "true or false")
    number = _int32(given)
    if number is not None:
        return number
    if not field.enum_type:
        raise _wrong(path, "a whole number of 32 bits")
    names = [value.name for value in field.enum_type.values]
    if given in names:
        return given
    raise _wrong(path, f"one of {', '.join(names[1:])}")


def _is_unicode(text: str) -> bool:
    """JSON can spell half of a surrogate pair, which is no character."""
    return text.encode(errors="ignore").decode() == text


def _int32(given: object) -> int | None:
    if (isinstance(given, str) and _WHOLE_NUMBER.fullmatch(given)) or (
        isinstance(given, float) and given.is_integer()
    ):
        given = int(given)
    return given if type(given) is int and -(2**31) <= given < 2**31 else None


def _wrong(path: str, due: str) -> Refusal:
    return bad_request(f"{path} must be {due}.")


def _unknown(prefix: str, name: str, message: Descriptor) -> Refusal:
    names = [field.json_name for field in message.fields]
    close = get_close_matches(name[:40], names, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"The fields: {', '.join(names) or 'none'}."
    where = f" in {prefix[:-1]}" if prefix else ""
    return bad_request(f"There is no field {quoted(name)}{where}. {hint}")
