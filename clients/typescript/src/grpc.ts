/** gRPC, for Node. */

import { fromBinary, type Message, toBinary } from "@bufbuild/protobuf";
import * as grpc from "@grpc/grpc-js";
import { type Attempt, type Client, type ClientOptions, createClient } from "./client.js";
import { readDetails } from "./details.js";
import { type Code, EngineError } from "./errors.js";
import { StatusSchema } from "./gen/google/rpc/details_pb.js";

export interface GrpcOptions extends ClientOptions {
  /** true trusts the usual authorities; give credentials for your own. */
  tls?: boolean | grpc.ChannelCredentials;
}

export interface GrpcClient extends Client {
  /** Ends the client's connections. */
  close(): void;
}

const CHANNEL_OPTIONS: grpc.ChannelOptions = {
  "grpc.service_config": JSON.stringify({ loadBalancingConfig: [{ round_robin: {} }] }),
  // By default gRPC may wait longer than a call's deadline to look for a restarted server.
  "grpc.dns_min_time_between_resolutions_ms": 1000,
  "grpc.initial_reconnect_backoff_ms": 100,
  "grpc.max_reconnect_backoff_ms": 1000,
};

/** A client that connects on its first call, and spreads calls over all the addresses of `target`. */
export function createGrpcClient(target: string, options: GrpcOptions = {}): GrpcClient {
  if (/^https?:\/\//.test(target)) {
    throw new RangeError(`target must be the gRPC port as host:port, not the URL "${target}"`);
  }
  const tls = options.tls === true ? grpc.credentials.createSsl() : options.tls;
  const client = createClient((attempt) => send(channel, attempt), options);
  const channel = new grpc.Client(
    target,
    tls || grpc.credentials.createInsecure(),
    CHANNEL_OPTIONS,
  );
  return { ...client, close: () => channel.close() };
}

function send(channel: grpc.Client, attempt: Attempt): Promise<Message> {
  const { method, request, headers, timeoutMs, signal } = attempt;
  const body = Buffer.from(toBinary(method.input, request));
  return new Promise((resolve, reject) => {
    const call = channel.makeUnaryRequest(
      `/${method.parent.typeName}/${method.name}`,
      (bytes) => bytes,
      (bytes) => fromBinary(method.output, bytes),
      body,
      grpc.Metadata.fromHttp2Headers(headers),
      { deadline: Date.now() + timeoutMs },
      (error, reply) => {
        signal?.removeEventListener("abort", cancel);
        if (error) reject(engineError(error));
        else resolve(reply as Message);
      },
    );
    const cancel = () => call.cancel();
    signal?.addEventListener("abort", cancel);
  });
}

function engineError(cause: grpc.ServiceError): EngineError {
  const code = grpc.status[cause.code] as Code;
  // The server's gRPC library gives these two by itself: as it shuts down, and when swamped.
  if (code === "CANCELLED" && cause.details === "CANCELLED") {
    return new EngineError("UNAVAILABLE", "The server is shutting down.", { cause });
  }
  const swamped = code === "RESOURCE_EXHAUSTED" && cause.details.startsWith("Too many pending");
  const details = cause.metadata
    .get("grpc-status-details-bin")
    .flatMap((status) => fromBinary(StatusSchema, status as Buffer).details);
  return new EngineError(code, cause.details, {
    ...readDetails(details.map(({ typeUrl, value }) => ({ type: typeUrl, value }))),
    reason: swamped ? "OVERLOADED" : cause.metadata.get("pinnacolo-reason").join(),
    requestId: cause.metadata.get("x-request-id").join(),
    cause,
  });
}
