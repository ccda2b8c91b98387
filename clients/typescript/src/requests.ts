/** Plain JavaScript has no compiler to catch what protobuf would drop or misread in silence. */

import { type DescField, type DescMessage, ScalarType } from "@bufbuild/protobuf";
import { EngineError } from "./errors.js";

const OWN_KEYS = ["$typeName", "$unknown"];

/** Refuses a request as the service would have, had the mistake reached it. */
export function checkRequest(schema: DescMessage, fields: unknown, path = "request"): void {
  if (typeof fields !== "object" || Array.isArray(fields)) {
    throw refusal(`${path} must be an object.`);
  }
  for (const [key, value] of Object.entries(fields ?? {})) {
    if (value === undefined || OWN_KEYS.includes(key)) continue;
    const field = schema.fields.find(({ localName }) => localName === key);
    if (!field) throw refusal(`${path} has no field ${JSON.stringify(key)}: ${hint(schema, key)}.`);
    if (value !== null) checkField(field, value, `${path}.${key}`);
  }
}

function checkField(field: DescField, value: unknown, path: string): void {
  if (field.fieldKind !== "list") {
    checkValue(field, value, path);
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) checkValue(field, item, `${path}[${index}]`);
  } else {
    throw refusal(`${path} must be an array.`);
  }
}

function checkValue(field: DescField, value: unknown, path: string): void {
  if (field.message) {
    checkRequest(field.message, value, path);
  } else if (field.enum && Number.isNaN(Number(value))) {
    throw refusal(`${path} must be a value of the enum ${field.enum.name}, not its name.`);
  } else if (field.scalar === ScalarType.BOOL && typeof value === "string") {
    throw refusal(`${path} must be true or false, not a string.`);
  }
}

function hint({ fields }: DescMessage, key: string): string {
  const meant = fields.find(({ name }) => name === key);
  if (meant) return `write ${meant.localName}`;
  return `it has ${fields.map(({ localName }) => localName).join(", ") || "none"}`;
}

function refusal(message: string): EngineError {
  return new EngineError("INVALID_ARGUMENT", message, { reason: "BAD_REQUEST" });
}
