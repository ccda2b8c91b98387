package pinnacolo.client;

import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.rpc.ErrorInfo;
import com.google.rpc.LocalizedMessage;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.ProtoUtils;
import java.nio.channels.ClosedChannelException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A failed call. Its message says what was wrong, in plain words. */
public final class EngineException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final Metadata.Key<com.google.rpc.Status> DETAILS =
      Metadata.Key.of(
          "grpc-status-details-bin",
          ProtoUtils.metadataMarshaller(com.google.rpc.Status.getDefaultInstance()));

  private final Status.Code code;
  private final String reason;
  private final String requestId;
  private final ErrorInfo info;
  private final LocalizedMessage localized;

  private EngineException(
      Status.Code code, String reason, String message, StatusRuntimeException cause) {
    super(message, cause);
    this.code = code;
    this.reason = reason;
    this.requestId = trailer(cause, "x-request-id");
    this.info = detail(cause, ErrorInfo.getDefaultInstance());
    this.localized = detail(cause, LocalizedMessage.getDefaultInstance());
  }

  static EngineException of(StatusRuntimeException cause) {
    Status.Code code = cause.getStatus().getCode();
    String message = Objects.requireNonNullElse(cause.getStatus().getDescription(), "");
    // Netty reports a connection that closes under a write as UNKNOWN.
    if (cause.getCause() instanceof ClosedChannelException) {
      return new EngineException(Status.Code.UNAVAILABLE, "", message, cause);
    }
    // The server's gRPC library gives these two by itself: as it shuts down, and when swamped.
    if (code == Status.Code.CANCELLED && message.equals("CANCELLED")) {
      return new EngineException(
          Status.Code.UNAVAILABLE, "", "The server is shutting down.", cause);
    }
    if (code == Status.Code.RESOURCE_EXHAUSTED && message.startsWith("Too many pending")) {
      return new EngineException(code, "OVERLOADED", message, cause);
    }
    return new EngineException(code, trailer(cause, "pinnacolo-reason"), message, cause);
  }

  /** The gRPC status code. */
  public Status.Code code() {
    return code;
  }

  /** The service's name for the refusal, such as "NOT_YOUR_TURN"; "" if it did not answer. */
  public String reason() {
    return reason;
  }

  /** Finds the call in the service's log; "" if it did not answer. */
  public String requestId() {
    return requestId;
  }

  /** The refusal in words for a player; "" unless the request had a locale. */
  public String localizedMessage() {
    return localized.getMessage();
  }

  /** The facts of the refusal, such as the card led, for texts of your own. */
  public Map<String, String> metadata() {
    return info.getMetadataMap();
  }

  @Override
  public String toString() {
    return getClass().getName() + ": " + (reason.isEmpty() ? code : reason) + ": " + getMessage();
  }

  private static String trailer(StatusRuntimeException failure, String name) {
    return Objects.requireNonNullElse(
        trailers(failure).get(Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER)), "");
  }

  private static <T extends Message> T detail(StatusRuntimeException failure, T absent) {
    var status = trailers(failure).get(DETAILS);
    for (var detail : status == null ? List.<Any>of() : status.getDetailsList()) {
      if (detail.isSameTypeAs(absent)) {
        try {
          return detail.unpackSameTypeAs(absent);
        } catch (InvalidProtocolBufferException unreadable) {
          failure.addSuppressed(unreadable);
        }
      }
    }
    return absent;
  }

  private static Metadata trailers(StatusRuntimeException failure) {
    return Objects.requireNonNullElseGet(failure.getTrailers(), Metadata::new);
  }
}
