import { type DescMessage, fromBinary, type MessageShape } from "@bufbuild/protobuf";
import type { ErrorDetails } from "./errors.js";
import { ErrorInfoSchema, LocalizedMessageSchema } from "./gen/google/rpc/details_pb.js";

/** What a refusal's binary details say. A type may be a name, or a URL that ends in one. */
export function readDetails(details: { type: string; value: Uint8Array }[]): ErrorDetails {
  function find<Schema extends DescMessage>(schema: Schema): MessageShape<Schema> | undefined {
    const found = details.find(({ type }) => type.split("/").at(-1) === schema.typeName);
    return found && fromBinary(schema, found.value);
  }
  const info = find(ErrorInfoSchema);
  return {
    reason: info?.reason,
    metadata: info?.metadata,
    localizedMessage: find(LocalizedMessageSchema)?.message,
  };
}
