"""A refusal as the google.rpc.Status that every transport sends."""

from typing import Any

from google.rpc import code_pb2, error_details_pb2, status_pb2

from pinnacolo.api.calls import Call
from pinnacolo.api.errors import DOMAIN, STATUSES, Refusal


def status_of(refusal: Refusal, call: Call) -> Any:
    code = code_pb2.Code.Value(STATUSES[refusal.reason].code)
    status = status_pb2.Status(code=code, message=refusal.message)
    info = error_details_pb2.ErrorInfo(
        reason=refusal.reason, domain=DOMAIN, metadata={"requestId": call.request_id}
    )
    status.details.add().Pack(info)
    return status
