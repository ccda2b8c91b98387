import { fromJsonString, type Message, toJsonString } from "@bufbuild/protobuf";
import {
  type Attempt,
  type Client,
  type ClientOptions,
  createClient,
  type Methods,
} from "./client.js";
import { type Code, EngineError } from "./errors.js";
import { rootOf } from "./urls.js";

export interface RestOptions extends ClientOptions {
  /** Replaces the global fetch: to add headers, say, or to trust your own authority. */
  fetch?: typeof fetch;
}

const ROUTES: Record<keyof Methods, [verb: "GET" | "POST", path: string]> = {
  newGame: ["POST", "/v1/games:new"],
  getGame: ["POST", "/v1/games:get"],
  applyAction: ["POST", "/v1/games:apply"],
  batchApplyActions: ["POST", "/v1/games:batchApply"],
  exportGame: ["POST", "/v1/games:export"],
  replayGame: ["POST", "/v1/games:replay"],
  suggestAction: ["POST", "/v1/games:suggest"],
  playBot: ["POST", "/v1/games:playBot"],
  reviewGame: ["POST", "/v1/games:review"],
  listPresets: ["GET", "/v1/presets"],
};

/** What a proxy answers when it has no service to pass the call to. */
const PROXY_STATUSES = [429, 502, 503, 504];

/** A client of the service at `baseUrl`, such as "http://localhost:8080"; in a page, "" will do. */
export function createRestClient(baseUrl: string, options: RestOptions = {}): Client {
  const root = rootOf(baseUrl);

  async function send({ method, request, headers, timeoutMs, signal }: Attempt): Promise<Message> {
    const [verb, path] = ROUTES[method.localName as keyof Methods];
    const body = verb === "POST" ? toJsonString(method.input, request) : undefined;
    const timeout = AbortSignal.timeout(timeoutMs);
    let response: Response;
    let text: string;
    try {
      response = await (options.fetch ?? fetch)(root + path, {
        method: verb,
        headers: body ? { ...headers, "content-type": "application/json" } : headers,
        body,
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      text = await response.text();
    } catch (cause) {
      throw timeout.aborted
        ? new EngineError("DEADLINE_EXCEEDED", `${root} did not answer in time`, { cause })
        : new EngineError("UNAVAILABLE", `${root} could not be reached`, { cause });
    }
    if (!response.ok) throw refusal(response, text);
    try {
      return fromJsonString(method.output, text, { ignoreUnknownFields: true });
    } catch (cause) {
      throw new EngineError("UNKNOWN", `${root} did not answer as the engine does`, { cause });
    }
  }

  return createClient(send, options);
}

function refusal(response: Response, text: string): EngineError {
  try {
    const { status, message, details } = JSON.parse(text).error as {
      status: Code;
      message: string;
      details: { reason?: string; metadata?: Record<string, string>; message?: string }[];
    };
    const info = details.find((detail) => detail.reason);
    return new EngineError(status, message, {
      reason: info?.reason,
      metadata: info?.metadata,
      localizedMessage: details.find((detail) => detail.message)?.message,
      requestId: response.headers.get("x-request-id") ?? "",
    });
  } catch {
    const code = PROXY_STATUSES.includes(response.status) ? "UNAVAILABLE" : "UNKNOWN";
    return new EngineError(code, `${response.url} answered HTTP ${response.status}`);
  }
}
