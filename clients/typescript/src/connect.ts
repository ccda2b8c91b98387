/** Binary Connect, wherever there is fetch. */

import type { DescMethodUnary, Message } from "@bufbuild/protobuf";
import { Code as ConnectCode, ConnectError } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { type Attempt, type Client, createClient } from "./client.js";
import { readDetails } from "./details.js";
import { type Code, EngineError } from "./errors.js";
import type { RestOptions } from "./rest.js";
import { rootOf } from "./urls.js";

export type ConnectOptions = RestOptions;

/** A client of the service at `baseUrl`, such as "http://localhost:8080"; in a page, "" will do. */
export function createConnectClient(baseUrl: string, options: ConnectOptions = {}): Client {
  const root = rootOf(baseUrl);
  const transport = createConnectTransport({
    baseUrl: root,
    useBinaryFormat: true,
    fetch: options.fetch,
  });

  async function send({ method, request, headers, timeoutMs, signal }: Attempt): Promise<Message> {
    // To the transport, 0 is no deadline at all.
    const limit = Math.max(1, timeoutMs);
    const unary = method as DescMethodUnary;
    try {
      return (await transport.unary(unary, signal, limit, headers, request)).message;
    } catch (error) {
      throw engineError(ConnectError.from(error), root);
    }
  }

  return createClient(send, options);
}

function engineError(cause: ConnectError, root: string): EngineError {
  // Every failure of fetch is a TypeError, which the transport calls unknown.
  if (cause.cause instanceof TypeError) {
    return new EngineError("UNAVAILABLE", `${root} could not be reached`, { cause });
  }
  const message = cause.rawMessage || `${root} did not answer as the engine does`;
  return new EngineError(codeOf(cause.code), message, {
    ...readDetails(cause.details.filter((detail) => "type" in detail)),
    requestId: cause.metadata.get("x-request-id") ?? "",
    cause,
  });
}

function codeOf(code: ConnectCode): Code {
  if (code === ConnectCode.Canceled) return "CANCELLED";
  return ConnectCode[code].replace(/\B[A-Z]/g, "_$&").toUpperCase() as Code;
}
