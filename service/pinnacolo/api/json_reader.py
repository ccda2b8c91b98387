"""A request's JSON as its message, by the proto3 mapping, with errors that name the field.

It also reads what common serializers and people write instead, wherever that has one meaning.
`json_format` costs more than a whole move, and takes `true` for an enum, so it reads only the
fields to which JSON gives a special form.
"""

import json
import re
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from pinnacolo.api.errors import Refusal, Unread, bad_request, quoted
from pinnacolo.api.json_writer import is_plain

M = TypeVar("M", bound=Message)
_NUMBER = re.compile(r"[+-]?[0-9]{1,20}(\.[0-9]{1,20})?([eE][+-]?[0-9]{1,3})?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")  # "1.000" is a thousand in Italy
_FLAGS = {"true": True, "false": False, "1": True, "0": False}
_WORD_BREAKS = str.maketrans("", "", "_- ")
# How a body begins that was never JSON, or is no longer, and what to do about it.
_MISTAKES = {
    r"%7[bB]|%5[bB]": "is URL-encoded, as by Unity's UnityWebRequest.Post: send the JSON as it is",
    r"[\w.%\[\]]+=|--": "is a form: send JSON",
    r"\[object Object\]": "is a JavaScript object's name: send JSON.stringify of the object",
}


def read_json(body: bytes, kind: type[M], max_values: int) -> M:
    if len(body) > max_values and body.count(b",") > max_values:
        raise bad_request(f"The JSON has over {max_values:,} values, more than this call can use.")
    try:
        # As Windows tools save it, too: with a byte-order mark, or in UTF-16.
        text = body.decode(json.detect_encoding(body))
        value = _DECODER.decode(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        for start, mistake in _MISTAKES.items():
            if re.match(start, text.lstrip()):
                raise bad_request(f"The body {mistake}.") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise bad_request(f"The body is not valid JSON: {error.msg} ({where}).") from None
    except UnicodeError:
        raise bad_request("The body is not text: send JSON in UTF-8.") from None
    except (RecursionError, ValueError):
        raise bad_request("The JSON nests too deeply, or has too long a number.") from None
    try:
        return kind(**_fields(value, kind.DESCRIPTOR, ""))
    except Refusal as refusal:
        locale = value.get("locale") if isinstance(value, dict) else None
        raise Unread(refusal, locale if isinstance(locale, str) else "") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    given = dict(pairs)
    if len(given) < len(pairs):
        twice = next(name for name, _ in pairs if given.pop(name, pairs) is pairs)
        raise bad_request(f"The field {quoted(twice)} is given twice.")
    return given


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _folded(name: str) -> str:
    """The same for a name in any style: auto_play, autoPlay, AutoPlay."""
    return name.strip().translate(_WORD_BREAKS).lower()


@cache
def _known(message: Descriptor) -> dict[str, tuple[Any, str, bool]]:
    """By each spelling: the field, its own name, and whether it is a single text."""
    return {
        name: (field, field.name, field.type == field.TYPE_STRING and not field.is_repeated)
        for field in message.fields
        for name in (field.json_name, field.name, _folded(field.name))
    }


def _fields(value: object, message: Any, path: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        if value == []:  # PHP has one empty array for both
            return {}
        encoded_twice = isinstance(value, str) and value.lstrip().startswith("{")
        raise _wrong(path or "The body", "an object" + ", not JSON inside a string" * encoded_twice)
    known, prefix = _known(message), f"{path}." if path else ""
    fields: dict[str, Any] = {}
    for name, given in value.items():
        found = known.get(name) or known.get(_folded(name))
        if not found:
            raise _unknown(prefix, name, message)
        field, own_name, is_text = found
        if own_name in fields:
            raise bad_request(f"{prefix}{field.json_name} is given twice, in two spellings.")
        if is_text and type(given) is str and given.isascii():
            fields[own_name] = given
        elif not is_plain(field):
            fields[own_name] = _by_json_format(given, field, prefix + name)
        elif given is None or (given == "" and not field.is_repeated and not field.message_type):
            fields[own_name] = None
        elif not field.is_repeated:
            fields[own_name] = _value(given, field, prefix + name)
        elif isinstance(given, list) or given == {}:  # Lua has one empty table for both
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
        if field.name == "seed" and (whole := _whole(given)) is not None:
            return str(whole)
        raise _wrong(path, "text")
    if field.message_type:
        return _fields(given, field.message_type, path)
    if field.type == FieldDescriptor.TYPE_BOOL:
        return given if isinstance(given, bool) else _flag(given, path)
    number = _whole(_unquoted(given, path))
    if number is not None and -(2**31) <= number < 2**31:
        return number
    if not field.enum_type:
        raise _wrong(path, "a whole number of 32 bits")
    number = _numbers(field.enum_type).get(_folded(given)) if isinstance(given, str) else None
    if number is not None:
        return number
    raise _wrong(path, f"one of {', '.join(value.name for value in field.enum_type.values[1:])}")


@cache
def _numbers(enum: EnumDescriptor) -> dict[str, int]:
    """By each value's folded name, with and without the prefix that they share."""
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    return {
        _folded(name): value.number
        for value in enum.values
        for name in (value.name, value.name.removeprefix(prefix))
    }


def _flag(given: object, path: str) -> bool:
    flag = _FLAGS.get(given.strip().lower() if isinstance(given, str) else str(_whole(given)))
    if flag is None:
        raise _wrong(path, "true or false")
    return flag


def _is_unicode(text: str) -> bool:
    """JSON can spell half of a surrogate pair, which is no character."""
    return text.encode(errors="ignore").decode() == text


def _unquoted(given: object, path: str) -> object:
    """The number that a string spells; anything else as it is."""
    if not (isinstance(given, str) and _NUMBER.fullmatch(text := given.strip())):
        return given
    if _THOUSANDS.fullmatch(text):
        raise bad_request(f"{path} is {quoted(text)}, which reads two ways: leave out the point.")
    return float(text)


def _whole(given: object) -> int | None:
    # A larger float has lost digits.
    if isinstance(given, float) and given.is_integer() and abs(given) < 2**53:
        return int(given)
    return given if type(given) is int else None


def _wrong(path: str, due: str) -> Refusal:
    return bad_request(f"{path} must be {due}.")


def _unknown(prefix: str, name: str, message: Descriptor) -> Refusal:
    names = [field.json_name for field in message.fields]
    close = get_close_matches(name[:40], names, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"The fields: {', '.join(names) or 'none'}."
    where = f" in {prefix[:-1]}" if prefix else ""
    return bad_request(f"There is no field {quoted(name)}{where}. {hint}")
