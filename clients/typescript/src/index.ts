/** REST, and what the transports share. See also "pinnacolo-client/connect" and "/grpc". */

export type { CallOptions, Client, ClientOptions } from "./client.js";
export { type Code, EngineError } from "./errors.js";
export * from "./gen/pinnacolo/v1/engine_pb.js";
export { recordFromJson, recordToJson } from "./records.js";
export { createRestClient, type RestOptions } from "./rest.js";
export { forSeat, type GameReply } from "./seats.js";
