"""Reflection, as v1 and v1alpha, which differ only in name.

It gives each field's JSON name. Python's generated code leaves those out, and grpcurl would then
print `legal_actions` where REST and the docs have `legalActions`.
"""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import grpc
from google.protobuf import text_format
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.descriptor_pool import DescriptorPool
from google.rpc import error_details_pb2
from grpc_health.v1 import health_pb2
from grpc_reflection.v1alpha import reflection, reflection_pb2

from pinnacolo.api.methods import SERVICE
from pinnacolo.v1 import engine_pb2

_NAMES = reflection.SERVICE_NAME, reflection.SERVICE_NAME.replace("v1alpha", "v1")


def reflection_handlers(closing: "asyncio.Future[None]") -> list[grpc.GenericRpcHandler]:
    """Tools such as grpcurl keep their stream open, so it is ended once `closing` is done."""
    servicer = reflection.aio.ReflectionServicer(
        [SERVICE, "grpc.health.v1.Health", *_NAMES], _pool()
    )

    async def questions(context: Any) -> AsyncIterator[Any]:
        while True:
            reading = asyncio.ensure_future(context.read())
            try:
                await asyncio.wait([reading, closing], return_when=asyncio.FIRST_COMPLETED)
                if not reading.done() or not reading.result():
                    return
                yield reading.result()
            finally:
                reading.cancel()

    async def answers(_: object, context: Any) -> AsyncIterator[Any]:
        async for answer in servicer.ServerReflectionInfo(questions(context), context):
            yield answer

    handler: Any = grpc.stream_stream_rpc_method_handler(
        answers,
        reflection_pb2.ServerReflectionRequest.FromString,
        reflection_pb2.ServerReflectionResponse.SerializeToString,
    )
    methods = {"ServerReflectionInfo": handler}
    return [grpc.method_handlers_generic_handler(name, methods) for name in _NAMES]


def _pool() -> DescriptorPool:
    pool = DescriptorPool()
    for module in (engine_pb2, error_details_pb2, health_pb2, reflection_pb2):
        _add_file(pool, module.DESCRIPTOR)
    alpha = str(_with_json_names(reflection_pb2.DESCRIPTOR))
    v1 = text_format.Parse(alpha.replace("v1alpha", "v1"), FileDescriptorProto())
    pool.AddSerializedFile(v1.SerializeToString())
    return pool


def _add_file(pool: DescriptorPool, file: Any) -> None:
    for dependency in file.dependencies:
        _add_file(pool, dependency)
    pool.AddSerializedFile(_with_json_names(file).SerializeToString())


def _with_json_names(file: Any) -> FileDescriptorProto:
    copy = FileDescriptorProto.FromString(file.serialized_pb)
    for message in copy.message_type:
        fields = file.message_types_by_name[message.name].fields_by_name
        for field in message.field:
            field.json_name = fields[field.name].json_name
    return copy
