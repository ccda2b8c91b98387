# Run by `make proto`, after ../buf.gen.yaml has emptied src/gen.
version: v2
inputs:
  - directory: clients/typescript/proto
plugins:
  - local: protoc-gen-es
    out: clients/typescript/src/gen
    opt: [target=ts, import_extension=js]
