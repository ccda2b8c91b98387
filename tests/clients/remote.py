"""Works a client in any language through its program in drivers/, so that one test fits all.

A command and its answer are each a line of words with tabs between; keys and messages are in hex.

    connect TARGET API_KEY AUTHORITY_FILE TIMEOUT_MS RETRY
    call METHOD REQUEST
    seat SEAT                  forSeat, of the latest reply

    ok MESSAGE  |  failed CODE REASON REQUEST_ID LOCALIZED METADATA TEXT  |  invalid TEXT

LOCALIZED is in hex too, and so is METADATA, as NAME=VALUE;NAME=VALUE.
"""

import json
import select
import subprocess

from google.protobuf import json_format

from pinnacolo.v1 import engine_pb2 as pb


class Failure(Exception):
    def __init__(self, code, reason, request_id, localized, metadata, message):
        super().__init__(code, reason, message)
        self.code, self.reason, self.request_id, self.message = code, reason, request_id, message
        self.localized = bytes.fromhex(localized).decode()
        facts = bytes.fromhex(metadata).decode().split(";")
        self.metadata = dict(fact.split("=", 1) for fact in facts if fact)


class Remote:
    def __init__(self, command, env, transport):
        self.transport = transport
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, text=True
        )

    def close(self):
        with self._process:
            self._process.kill()

    def connect(self, server, api_key="", authority="", timeout=60, retry=True):
        """`server` is anything with a `target` and a `url`."""
        url = server.url.replace("http:", "https:") if authority else server.url
        where = server.target if self.transport == "grpc" else url
        key, timeout_ms = api_key.encode().hex(), round(timeout * 1000)
        self.ask("connect", where, key, authority, timeout_ms, str(retry).lower())

    def call(self, method, **fields):
        request = getattr(pb, f"{method}Request")(**fields)
        reply = self.ask("call", method, self._write(request).hex())
        return self._read(reply, getattr(pb, f"{method}Response"))

    def for_seat(self, seat):
        return self._read(self.ask("seat", seat), pb.GetGameResponse)

    def _write(self, message):
        return message.SerializeToString()

    def _read(self, data, kind):
        return kind.FromString(data)

    def ask(self, *words):
        print(*words, sep="\t", file=self._process.stdin, flush=True)
        assert select.select([self._process.stdout], [], [], 120)[0], "the driver hangs"
        line = self._process.stdout.readline()
        assert line, "the driver has ended"
        outcome, *answer = line.rstrip("\n").split("\t", 6)
        if outcome == "failed":
            raise Failure(*answer)
        if outcome == "invalid":
            raise ValueError(*answer)
        return bytes.fromhex(*answer)


class JsonRemote(Remote):
    """For a client that has no protobuf."""

    def _write(self, message):
        return json_format.MessageToJson(message).encode()

    def _read(self, data, kind):
        # The stand-in adds this one beside a reply's own, as a later release might.
        fields = json.loads(data)
        fields.pop("newField", None)
        return json_format.ParseDict(fields, kind())
