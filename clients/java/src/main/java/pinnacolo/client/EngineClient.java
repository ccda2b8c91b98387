package pinnacolo.client;

import io.grpc.ChannelCredentials;
import io.grpc.ConnectivityState;
import io.grpc.Deadline;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.TlsChannelCredentials;
import io.grpc.stub.MetadataUtils;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import pinnacolo.v1.ApplyActionRequest;
import pinnacolo.v1.ApplyActionResponse;
import pinnacolo.v1.BatchApplyActionsRequest;
import pinnacolo.v1.BatchApplyActionsResponse;
import pinnacolo.v1.EngineServiceGrpc;
import pinnacolo.v1.EngineServiceGrpc.EngineServiceBlockingStub;
import pinnacolo.v1.ExportGameRequest;
import pinnacolo.v1.ExportGameResponse;
import pinnacolo.v1.GetGameRequest;
import pinnacolo.v1.GetGameResponse;
import pinnacolo.v1.ListPresetsRequest;
import pinnacolo.v1.ListPresetsResponse;
import pinnacolo.v1.NewGameRequest;
import pinnacolo.v1.NewGameResponse;
import pinnacolo.v1.PlayBotRequest;
import pinnacolo.v1.PlayBotResponse;
import pinnacolo.v1.ReplayGameRequest;
import pinnacolo.v1.ReplayGameResponse;
import pinnacolo.v1.ReviewGameRequest;
import pinnacolo.v1.ReviewGameResponse;
import pinnacolo.v1.SuggestActionRequest;
import pinnacolo.v1.SuggestActionResponse;

/**
 * The engine's calls, each of which blocks, and throws {@link EngineException} if it fails. Threads
 * may share a client.
 */
public final class EngineClient implements AutoCloseable {
  private static final long FIRST_PAUSE_MS = 50;
  private static final long LONGEST_PAUSE_MS = 1000;

  private final ManagedChannel channel;
  private final EngineServiceBlockingStub stub;
  private final long timeoutNanos;
  private final boolean retry;
  private volatile long hastenedAt = System.nanoTime();

  private EngineClient(Builder options) {
    Metadata headers = new Metadata();
    if (!options.apiKey.isEmpty()) {
      var authorization = Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);
      headers.put(authorization, "Bearer " + options.apiKey);
    }
    channel =
        Grpc.newChannelBuilder(options.target, options.credentials)
            .defaultLoadBalancingPolicy("round_robin")
            .intercept(MetadataUtils.newAttachHeadersInterceptor(headers))
            .build();
    stub = EngineServiceGrpc.newBlockingStub(channel);
    timeoutNanos = TimeUnit.NANOSECONDS.convert(options.timeout);
    retry = options.retry;
  }

  /** Begins a client that spreads its calls over all the addresses of a "host:port". */
  public static Builder builder(String target) {
    return new Builder(target);
  }

  /** Starts a game. */
  public NewGameResponse newGame(NewGameRequest request) {
    return call(engine -> engine.newGame(request));
  }

  /** Shows a game as a token may see it. */
  public GetGameResponse getGame(GetGameRequest request) {
    return call(engine -> engine.getGame(request));
  }

  /** Applies one action. */
  public ApplyActionResponse applyAction(ApplyActionRequest request) {
    return call(engine -> engine.applyAction(request));
  }

  /** Applies up to 100 independent actions. */
  public BatchApplyActionsResponse batchApplyActions(BatchApplyActionsRequest request) {
    return call(engine -> engine.batchApplyActions(request));
  }

  /** Gives a game's record and position, which show every card. */
  public ExportGameResponse exportGame(ExportGameRequest request) {
    return call(engine -> engine.exportGame(request));
  }

  /** Makes a new game by playing a record through. */
  public ReplayGameResponse replayGame(ReplayGameRequest request) {
    return call(engine -> engine.replayGame(request));
  }

  /** Ranks the legal actions of the seat on turn. */
  public SuggestActionResponse suggestAction(SuggestActionRequest request) {
    return call(engine -> engine.suggestAction(request));
  }

  /** Plays for the bot on turn. */
  public PlayBotResponse playBot(PlayBotRequest request) {
    return call(engine -> engine.playBot(request));
  }

  /** Judges each of a seat's decisions in one deal. */
  public ReviewGameResponse reviewGame(ReviewGameRequest request) {
    return call(engine -> engine.reviewGame(request));
  }

  /** Lists the named sets of rules. */
  public ListPresetsResponse listPresets(ListPresetsRequest request) {
    return call(engine -> engine.listPresets(request));
  }

  /** Ends the client's connections, and any call in flight. */
  @Override
  public void close() {
    channel.shutdownNow();
  }

  private <T> T call(Function<EngineServiceBlockingStub, T> send) {
    Deadline deadline = Deadline.after(timeoutNanos, TimeUnit.NANOSECONDS);
    EngineException refusal = null;
    for (long ceiling = FIRST_PAUSE_MS; ; ceiling = Math.min(2 * ceiling, LONGEST_PAUSE_MS)) {
      try {
        return send.apply(stub.withDeadline(deadline));
      } catch (StatusRuntimeException failure) {
        var error = EngineException.of(failure);
        boolean named = !error.reason().isEmpty();
        // A try that the deadline cut short says less than the refusal before it.
        if (error.code() == Status.Code.DEADLINE_EXCEEDED && !named && refusal != null) {
          throw refusal;
        }
        refusal = named ? error : null;
        hastenReconnect();
        long pause = ThreadLocalRandom.current().nextLong(ceiling / 2, ceiling);
        // A try with no time to finish would only hide this error behind DEADLINE_EXCEEDED.
        boolean inTime = 2 * pause < deadline.timeRemaining(TimeUnit.MILLISECONDS);
        if (!(retry && isPassing(error) && inTime)) {
          throw error;
        }
        sleep(pause);
      }
    }
  }

  /** Left alone, gRPC comes to wait two minutes before it looks for a restarted server. */
  private void hastenReconnect() {
    long now = System.nanoTime();
    boolean due = now - hastenedAt > TimeUnit.MILLISECONDS.toNanos(LONGEST_PAUSE_MS);
    if (due && channel.getState(false) == ConnectivityState.TRANSIENT_FAILURE) {
      hastenedAt = now;
      channel.resetConnectBackoff();
    }
  }

  private boolean isPassing(EngineException error) {
    // A closed client is UNAVAILABLE too, but for good.
    if (error.code() == Status.Code.UNAVAILABLE) {
      return !channel.isShutdown();
    }
    // The reason decides, since REQUEST_TOO_LARGE has the same code as OVERLOADED.
    return error.reason().equals("OVERLOADED");
  }

  private static void sleep(long milliseconds) {
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      Status cancelled = Status.CANCELLED.withDescription("The thread was interrupted");
      throw EngineException.of(cancelled.withCause(interruption).asRuntimeException());
    }
  }

  /** Says how to connect. */
  public static final class Builder {
    private final String target;
    private String apiKey = "";
    private ChannelCredentials credentials = InsecureChannelCredentials.create();
    private Duration timeout = Duration.ofSeconds(10);
    private boolean retry = true;

    private Builder(String target) {
      if (target.matches("https?://.*")) {
        throw new IllegalArgumentException(
            "target must be the gRPC port as host:port, not the URL " + target);
      }
      this.target = target;
    }

    /** Sends this key with every call; null or "" sends none. */
    public Builder apiKey(String apiKey) {
      if (apiKey != null && !apiKey.matches("[!-~]*")) {
        throw new IllegalArgumentException(
            "apiKey must be printable ASCII, with no space or line break");
      }
      this.apiKey = apiKey == null ? "" : apiKey;
      return this;
    }

    /** Turns TLS on, trusting the usual authorities. */
    public Builder tls() {
      return tls(TlsChannelCredentials.create());
    }

    /** Turns TLS on, with credentials of your own. */
    public Builder tls(ChannelCredentials credentials) {
      this.credentials = credentials;
      return this;
    }

    /** Bounds a call with all its retries. The default is ten seconds. */
    public Builder timeout(Duration timeout) {
      if (timeout.isNegative() || timeout.isZero()) {
        throw new IllegalArgumentException("timeout must be positive, not " + timeout);
      }
      this.timeout = timeout;
      return this;
    }

    /** Whether a call that meets UNAVAILABLE or OVERLOADED is tried again, as it is by default. */
    public Builder retry(boolean retry) {
      this.retry = retry;
      return this;
    }

    /** Makes the client, which connects on its first call. */
    public EngineClient build() {
      return new EngineClient(this);
    }
  }
}
