"""Our JSON is protobuf's own, for every type of field, whether or not the contract uses it yet."""

import json
import random
import struct

import pytest
from google.protobuf import (
    descriptor_pb2,
    descriptor_pool,
    duration_pb2,
    json_format,
    message_factory,
    struct_pb2,
    wrappers_pb2,
)
from grpc_tools import protoc

from pinnacolo.api.errors import Refusal
from pinnacolo.api.json_reader import read_json
from pinnacolo.api.json_writer import write_json

SIGNED, UNSIGNED = [0, 1, -1, 2**31 - 1, -(2**31)], [0, 1, 2**32 - 1]
FLOATS = [0.0, -0.0, 0.1, 3.0, 1e30, *map(float, ("inf", "-inf", "nan"))]
VALUES = {
    **dict.fromkeys(["int32", "sint32", "sfixed32"], SIGNED),
    **dict.fromkeys(["uint32", "fixed32"], UNSIGNED),
    **dict.fromkeys(["int64", "sint64", "sfixed64"], (*SIGNED, 2**63 - 1, -(2**63))),
    **dict.fromkeys(["uint64", "fixed64"], (*UNSIGNED, 2**64 - 1)),
    "float": [struct.unpack("f", struct.pack("f", each))[0] for each in FLOATS],
    "double": FLOATS,
    "bool": [False, True],
    "string": ["", "a", 'a "♠"\n\0'],
    "bytes": [b"", b"\xff\xfe\0"],
    "Colour": [0, 1, 7],
    "Tree": [{}, {"leaf": 1}, {"left": {"left": {}, "leaf": 2}}],
    "google.protobuf.Duration": [duration_pb2.Duration(), duration_pb2.Duration(nanos=5000)],
    "google.protobuf.Int32Value": [wrappers_pb2.Int32Value(), wrappers_pb2.Int32Value(value=3)],
    "google.protobuf.Value": [struct_pb2.Value(null_value=0), struct_pb2.Value(bool_value=True)],
}
SHAPES = {
    "single": "{0} the_value = 1;",
    "optional": "optional {0} the_value = 1;",
    "repeated": "repeated {0} the_value = 1;",
    "oneof": "oneof choice {{ {0} the_value = 1; int32 other = 2; }}",
    "map": "map<int32, {0}> the_value = 1;",
}
PREAMBLE = """syntax = "proto3";
import "google/protobuf/duration.proto";
import "google/protobuf/struct.proto";
import "google/protobuf/wrappers.proto";
enum Colour { option allow_alias = true; COLOUR_UNSPECIFIED = 0; RED = 1; CRIMSON = 1; }
message Tree { Tree left = 1; int32 leaf = 2 [json_name = "LEAF"]; }
"""


def name_of(shape, kind):
    return f"{shape}_{kind.replace('.', '_')}"


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proto")
    messages = [
        f"message {name_of(shape, kind)} {{ {text.format(kind)} }}"
        for shape, text in SHAPES.items()
        for kind in VALUES
    ]
    (folder / "all.proto").write_text(PREAMBLE + "\n".join(messages))
    known = protoc.__file__.replace("protoc.py", "_proto")
    assert not protoc.main(["", f"-I{folder}", f"-I{known}", f"-o{folder}/all", "all.proto"])
    (file,) = descriptor_pb2.FileDescriptorSet.FromString((folder / "all").read_bytes()).file
    pool = descriptor_pool.Default()
    pool.Add(file)
    return message_factory.GetMessageClassesForFiles(["all.proto"], pool)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", VALUES)
def test_it_writes_and_reads_as_json_format_does(classes, shape, kind):
    values = list(VALUES[kind])
    if shape == "repeated":
        values = [values, values[:1], random.Random(1).choices(values, k=5)]
    elif shape == "map":
        values = [dict(enumerate(values))]
    of = classes[name_of(shape, kind)]
    for message in [of(), *(of(the_value=value) for value in values)]:
        due = json_format.MessageToJson(message, always_print_fields_with_no_presence=True)
        assert json.loads(write_json(message)) == json.loads(due)
        read = read_json(due.encode(), of, 100), json_format.Parse(due, of())
        ours, theirs = (each.SerializeToString(deterministic=True) for each in read)
        assert ours == theirs


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("oneof_int32", b'{"theValue": 1, "other": 2}'),
        ("single_uint32", b'{"theValue": -1}'),
        ("single_int64", b'{"theValue": "many"}'),
        ("single_google_protobuf_Duration", b'{"theValue": {}}'),
        ("map_string", b'{"theValue": {"one": "a"}}'),
    ],
)
def test_it_refuses_what_json_format_does(classes, name, body):
    with pytest.raises(json_format.ParseError):
        json_format.Parse(body, classes[name]())
    with pytest.raises(Refusal, match=r"the_?[vV]alue"):
        read_json(body, classes[name], 100)
