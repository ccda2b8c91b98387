"""A plain gRPC caller that speaks the same JSON as `Server.post`."""

import grpc
from google.protobuf import json_format

from pinnacolo.api.methods import METHODS, SERVICE


def as_json(message):
    return json_format.MessageToDict(message, always_print_fields_with_no_presence=True)


def reason_of(error):
    return dict(error.trailing_metadata()).get("pinnacolo-reason")


class GrpcCaller:
    """Use it in a `with`. Each has a connection of its own."""

    def __init__(self, server, credentials=None, options=()):
        options = [*options, ("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0)]
        if credentials:
            self.channel = grpc.secure_channel(server.target, credentials, options)
        else:
            self.channel = grpc.insecure_channel(server.target, options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.channel.close()

    def raw(self, name):
        """The method, taking and giving bytes."""
        return self.channel.unary_unary(f"/{SERVICE}/{name}")

    @staticmethod
    def encode(name, request):
        return json_format.ParseDict(request, METHODS[name].request()).SerializeToString()

    def __call__(self, name, request, metadata=None):
        reply = self.raw(name)(self.encode(name, request), metadata=metadata, timeout=60)
        return as_json(METHODS[name].response.FromString(reply))

    def error(self, name, request, metadata=None):
        body = request if isinstance(request, bytes) else self.encode(name, request)
        error = self.raw(name).future(body, metadata=metadata, timeout=60).exception()
        assert error, "the call succeeded"
        return error

    def reason(self, name, request, metadata=None):
        return reason_of(self.error(name, request, metadata))
