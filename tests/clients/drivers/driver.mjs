// Lets the tests work the TypeScript client; remote.py has the protocol. Give the transport.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { credentials } from "@grpc/grpc-js";
import {
  createRestClient,
  EngineError,
  EngineService,
  forSeat,
  GetGameResponseSchema,
} from "pinnacolo-client";
import { createConnectClient } from "pinnacolo-client/connect";
import { createGrpcClient } from "pinnacolo-client/grpc";

const transports = { grpc: createGrpcClient, rest: createRestClient, connect: createConnectClient };
const connect = transports[process.argv[2]];
const hex = (schema, message) => Buffer.from(toBinary(schema, message)).toString("hex");
let client;
let reply;

const commands = {
  connect(target, key, authority, timeoutMs, retry) {
    client?.close?.();
    client = connect(target, {
      apiKey: Buffer.from(key, "hex").toString(),
      tls: authority !== "" && credentials.createSsl(readFileSync(authority)),
      timeoutMs: Number(timeoutMs),
      retry: retry === "true",
    });
    return "";
  },
  async call(name, body) {
    const method = EngineService.methods.find((each) => each.name === name);
    reply = await client[method.localName](fromBinary(method.input, Buffer.from(body, "hex")));
    return hex(method.output, reply);
  },
  seat: (seat) => hex(GetGameResponseSchema, forSeat(reply, Number(seat))),
};

async function answer(command, ...words) {
  try {
    return ["ok", await commands[command](...words)];
  } catch (error) {
    if (error instanceof RangeError) return ["invalid", error.message];
    if (!(error instanceof EngineError)) throw error;
    const facts = Object.entries(error.metadata).map((fact) => fact.join("="));
    const texts = [error.localizedMessage, facts.join(";")].map((text) =>
      Buffer.from(text).toString("hex"),
    );
    return ["failed", error.code, error.reason, error.requestId, ...texts, error.message];
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log((await answer(...line.split("\t"))).join("\t").replaceAll("\n", " "));
}
