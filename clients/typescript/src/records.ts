import { fromJson, type JsonObject, toJsonString } from "@bufbuild/protobuf";
import { type GameRecord, GameRecordSchema } from "./gen/pinnacolo/v1/engine_pb.js";

/** The record as REST gives it, which any client can read. */
export function recordToJson(record: GameRecord): string {
  return toJsonString(GameRecordSchema, record, { alwaysEmitImplicit: true });
}

/** Reads REST's JSON, as text or parsed. It throws at a field or a value that it does not know. */
export function recordFromJson(json: string | JsonObject): GameRecord {
  // trim() takes off a byte-order mark too.
  return fromJson(GameRecordSchema, typeof json === "string" ? JSON.parse(json.trim()) : json);
}
