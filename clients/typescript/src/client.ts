/** What the transports share: the typed calls, the API key, the deadline and the retries. */

import {
  create,
  type DescMethod,
  type Message,
  type MessageInitShape,
  type MessageShape,
} from "@bufbuild/protobuf";
import { EngineError } from "./errors.js";
import { EngineService } from "./gen/pinnacolo/v1/engine_pb.js";
import { checkRequest } from "./requests.js";

export interface ClientOptions {
  /** Sent with every call. Keep it out of browsers. */
  apiKey?: string;
  /** Bounds a call with all its retries. The default is 10,000. */
  timeoutMs?: number;
  /** Whether a call that meets UNAVAILABLE or OVERLOADED is tried again. The default is true. */
  retry?: boolean;
}

export interface CallOptions {
  /** Replaces the client's for this call. */
  timeoutMs?: number;
  /** Ends the call, which then fails with the signal's reason. */
  signal?: AbortSignal;
}

export type Methods = typeof EngineService.method;

/** The engine's calls, each of which rejects with an EngineError if it fails. */
export type Client = {
  [Name in keyof Methods]: (
    request: MessageInitShape<Methods[Name]["input"]>,
    options?: CallOptions,
  ) => Promise<MessageShape<Methods[Name]["output"]>>;
};

/** One try of a call. */
export interface Attempt {
  method: DescMethod;
  request: Message;
  headers: Record<string, string>;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;
// Timers overflow beyond this, and then fire at once.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export function createClient(
  send: (attempt: Attempt) => Promise<Message>,
  { apiKey, timeoutMs: usualTimeoutMs = 10_000, retry = true }: ClientOptions,
): Client {
  if (apiKey && !/^[!-~]+$/.test(apiKey)) {
    throw new RangeError("apiKey must be printable ASCII, with no space or line break");
  }
  if (!(usualTimeoutMs > 0)) {
    throw new RangeError(`timeoutMs must be a positive number, not ${usualTimeoutMs}`);
  }
  const headers: Attempt["headers"] = apiKey ? { authorization: `Bearer ${apiKey}` } : {};

  async function call(
    method: DescMethod,
    fields: Record<string, unknown>,
    options: CallOptions = {},
  ) {
    const { signal, timeoutMs = usualTimeoutMs } = options;
    checkRequest(method.input, fields ?? {});
    const request = create(method.input, fields);
    const deadline = performance.now() + Math.min(timeoutMs, LONGEST_TIMEOUT_MS);
    const timeLeft = () => Math.max(0, Math.floor(deadline - performance.now()));
    let earlier: EngineError | undefined;

    for (let ceiling = FIRST_PAUSE_MS; ; ceiling = Math.min(2 * ceiling, LONGEST_PAUSE_MS)) {
      signal?.throwIfAborted();
      try {
        return await send({ method, request, headers, timeoutMs: timeLeft(), signal });
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof EngineError)) throw error;
        // A try that the deadline cut short says less than the refusal before it.
        if (error.code === "DEADLINE_EXCEEDED" && !error.reason && earlier?.reason) throw earlier;
        const pause = (ceiling * (1 + Math.random())) / 2;
        // A try with no time to finish would only hide this error behind DEADLINE_EXCEEDED.
        if (!(retry && isPassing(error) && 2 * pause < timeLeft())) throw error;
        earlier = error;
        await sleep(pause, signal);
      }
    }
  }

  return Object.fromEntries(
    EngineService.methods.map((method) => [method.localName, call.bind(null, method)]),
  ) as Client;
}

/** The reason decides, since REQUEST_TOO_LARGE has the same code as OVERLOADED. */
function isPassing(error: EngineError): boolean {
  return error.code === "UNAVAILABLE" || error.reason === "OVERLOADED";
}

function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
}
