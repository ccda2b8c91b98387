"""Reads the contract as a FileDescriptorSet on standard input, and fills in the named package."""

import sys
from pathlib import Path

from tools.csharp import source, unity
from tools.openapi.contract import Contract

contract = Contract.parse(sys.stdin.buffer.read())
package = Path(sys.argv[1])
for name, text in source.files(contract).items():
    (package / "Runtime/Generated" / name).write_text(text, encoding="utf-8")
unity.write_meta_files(package)
