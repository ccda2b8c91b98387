/** The name of a gRPC status code. Calls on every transport fail with the same ones. */
export type Code =
  | "CANCELLED"
  | "UNKNOWN"
  | "INVALID_ARGUMENT"
  | "DEADLINE_EXCEEDED"
  | "NOT_FOUND"
  | "ALREADY_EXISTS"
  | "PERMISSION_DENIED"
  | "RESOURCE_EXHAUSTED"
  | "FAILED_PRECONDITION"
  | "ABORTED"
  | "OUT_OF_RANGE"
  | "UNIMPLEMENTED"
  | "INTERNAL"
  | "UNAVAILABLE"
  | "DATA_LOSS"
  | "UNAUTHENTICATED";

/** What the service said of a refusal, beside its code and message. */
export type ErrorDetails = Partial<
  Pick<EngineError, "reason" | "requestId" | "localizedMessage" | "metadata">
>;

/** A failed call. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  readonly code: Code;
  /** The service's name for the refusal, such as "NOT_YOUR_TURN"; "" if it did not answer. */
  readonly reason: string;
  /** Finds the call in the service's log; "" if it did not answer. */
  readonly requestId: string;
  /** The refusal in words for a player; "" unless a language was asked for. */
  readonly localizedMessage: string;
  /** The facts of the refusal, such as the card led, for texts of your own. */
  readonly metadata: Readonly<Record<string, string>>;

  constructor(code: Code, message: string, options: ErrorDetails & { cause?: unknown } = {}) {
    super(message, options);
    this.code = code;
    this.reason = options.reason ?? "";
    this.requestId = options.requestId ?? "";
    this.localizedMessage = options.localizedMessage ?? "";
    this.metadata = options.metadata ?? {};
  }
}
