"""A JSON Schema for the canonical proto3 JSON of each message and enum."""

from typing import Any

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor

from tools.openapi import examples
from tools.openapi.contract import Contract, map_value, reachable

Json = dict[str, Any]

_SCALARS: dict[int, Json] = {
    FieldDescriptor.TYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.TYPE_DOUBLE: {"type": "number", "format": "double"},
    FieldDescriptor.TYPE_FLOAT: {"type": "number", "format": "float"},
    FieldDescriptor.TYPE_INT32: {"type": "integer", "format": "int32"},
    FieldDescriptor.TYPE_STRING: {"type": "string"},
}


def ref(name: str, kind: str = "schemas") -> Json:
    return {"$ref": f"#/components/{kind}/{name}"}


def schemas(contract: Contract) -> Json:
    sent = reachable(method.input_type for method in contract.service.methods)
    received = reachable(method.output_type for method in contract.service.methods)
    found = {}
    for name, message in contract.file.message_types_by_name.items():
        found[name] = _message(contract, message)
        # The service refuses a field that it does not know, but replies may gain fields.
        if name not in received:
            found[name]["additionalProperties"] = False
        # A request may leave out anything; a reply prints its zeros and empty lists.
        printed = [field.json_name for field in message.fields if not field.has_presence]
        if name not in sent and printed:
            found[name]["required"] = printed
    for name, enum in contract.file.enum_types_by_name.items():
        found[name] = _enum(contract, enum)
    for name, example in examples.MESSAGES.items():
        found[name]["examples"] = [examples.printed(name, example)]
    return found


def _message(contract: Contract, message: Descriptor) -> Json:
    description = contract.comment(message.name)
    for oneof in message.oneofs:
        # An optional field is a oneof of one.
        if len(oneof.fields) > 1:
            choices = ", ".join(f"`{field.json_name}`" for field in oneof.fields)
            description += f" It has at most one of {choices}."
    properties = {
        field.json_name: _field(field) | {"description": contract.comment(message.name, field.name)}
        for field in message.fields
    }
    return {"type": "object", "description": description, "properties": properties}


def _field(field: FieldDescriptor) -> Json:
    if value := map_value(field):
        return {"type": "object", "additionalProperties": _field(value)}
    named = field.message_type or field.enum_type
    schema = ref(named.name) if named else _SCALARS[field.type]
    if field.has_presence and not named:
        # Without null, generators make a plain number or boolean, which cannot be left unset.
        return schema | {"type": [schema["type"], "null"]}
    return {"type": "array", "items": schema} if field.is_repeated else schema


def _enum(contract: Contract, enum: EnumDescriptor) -> Json:
    names = [value.name for value in enum.values]
    meanings = "".join(f"\n- `{name}`: {contract.comment(enum.name, name)}" for name in names)
    description = f"{contract.comment(enum.name)}\n{meanings}"
    return {"type": "string", "description": description, "enum": names}
