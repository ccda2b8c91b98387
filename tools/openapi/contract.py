"""The contract's descriptors, with the comment on each."""

import re
from collections.abc import Iterable
from typing import Any, Self

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from google.protobuf.descriptor_pool import DescriptorPool


class Contract:
    def __init__(self, source: FileDescriptorProto) -> None:
        self.file = DescriptorPool().AddSerializedFile(source.SerializeToString())
        (self.service,) = self.file.services_by_name.values()
        self._comments = {
            _name_at(source, place.path): place.leading_comments
            for place in source.source_code_info.location
            if place.leading_comments
        }
        self._json_names = {
            field.name: field.json_name
            for message in self.file.message_types_by_name.values()
            for field in message.fields
        }

    @classmethod
    def parse(cls, descriptor_set: bytes) -> Self:
        (file,) = FileDescriptorSet.FromString(descriptor_set).file
        return cls(file)

    def comment(self, *names: str) -> str:
        """The comment on what has this name, or on the file, with fields named as in JSON."""
        paragraphs = self._comments[names].split("\n\n")
        text = "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)
        return re.sub(r"\w+", lambda word: self._json_names.get(word[0], word[0]), text)


def map_value(field: FieldDescriptor) -> FieldDescriptor | None:
    """What the field maps its keys to, if it is a map."""
    entry = field.message_type
    return entry.fields_by_name["value"] if entry and entry.GetOptions().map_entry else None


def reachable(messages: Iterable[Descriptor]) -> set[str]:
    """The names of these messages, and of all that they may hold."""
    names = set()
    for message in messages:
        names.add(message.name)
        names |= reachable(field.message_type for field in message.fields if field.message_type)
    return names


def _name_at(source: FileDescriptorProto, path: Iterable[int]) -> tuple[str, ...]:
    """A path is pairs of a field's number and an index; the file's comment has no whole pair."""
    node: Any = source
    names = []
    steps = iter(path)
    for number, index in zip(steps, steps, strict=False):
        node = getattr(node, node.DESCRIPTOR.fields_by_number[number].name)[index]
        names.append(node.name)
    return tuple(names)
