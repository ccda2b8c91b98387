"""Reads the contract as a FileDescriptorSet on standard input, and writes the named file."""

import json
import sys
from pathlib import Path

from tools.openapi.contract import Contract
from tools.openapi.document import document

contract = Contract.parse(sys.stdin.buffer.read())
text = json.dumps(document(contract), indent=2, ensure_ascii=False)
Path(sys.argv[1]).write_text(text + "\n", encoding="utf-8")
