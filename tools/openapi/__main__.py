"""Reads the contract as a FileDescriptorSet on standard input, and writes the named file."""

import json
import sys
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from tools.openapi.contract import Contract
from tools.openapi.document import document

(file,) = FileDescriptorSet.FromString(sys.stdin.buffer.read()).file
text = json.dumps(document(Contract(file)), indent=2, ensure_ascii=False)
Path(sys.argv[1]).write_text(text + "\n", encoding="utf-8")
