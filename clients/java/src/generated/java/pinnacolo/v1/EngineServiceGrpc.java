package pinnacolo.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * Plays Pinnacolo. A game lives in the sealed state that the caller stores and sends back; the
 * service keeps nothing but the actions of binding games. Any call may be retried, on any replica.
 * A failed call carries a google.rpc.Status with an ErrorInfo, and its reason again in the trailer
 * "pinnacolo-reason". Given a locale, a LocalizedMessage follows the ErrorInfo.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class EngineServiceGrpc {

  private EngineServiceGrpc() {}

  public static final java.lang.String SERVICE_NAME = "pinnacolo.v1.EngineService";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.NewGameRequest,
      pinnacolo.v1.NewGameResponse> getNewGameMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "NewGame",
      requestType = pinnacolo.v1.NewGameRequest.class,
      responseType = pinnacolo.v1.NewGameResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.NewGameRequest,
      pinnacolo.v1.NewGameResponse> getNewGameMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.NewGameRequest, pinnacolo.v1.NewGameResponse> getNewGameMethod;
    if ((getNewGameMethod = EngineServiceGrpc.getNewGameMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getNewGameMethod = EngineServiceGrpc.getNewGameMethod) == null) {
          EngineServiceGrpc.getNewGameMethod = getNewGameMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.NewGameRequest, pinnacolo.v1.NewGameResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "NewGame"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.NewGameRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.NewGameResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("NewGame"))
              .build();
        }
      }
    }
    return getNewGameMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.GetGameRequest,
      pinnacolo.v1.GetGameResponse> getGetGameMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "GetGame",
      requestType = pinnacolo.v1.GetGameRequest.class,
      responseType = pinnacolo.v1.GetGameResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.GetGameRequest,
      pinnacolo.v1.GetGameResponse> getGetGameMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.GetGameRequest, pinnacolo.v1.GetGameResponse> getGetGameMethod;
    if ((getGetGameMethod = EngineServiceGrpc.getGetGameMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getGetGameMethod = EngineServiceGrpc.getGetGameMethod) == null) {
          EngineServiceGrpc.getGetGameMethod = getGetGameMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.GetGameRequest, pinnacolo.v1.GetGameResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "GetGame"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.GetGameRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.GetGameResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("GetGame"))
              .build();
        }
      }
    }
    return getGetGameMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.ApplyActionRequest,
      pinnacolo.v1.ApplyActionResponse> getApplyActionMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ApplyAction",
      requestType = pinnacolo.v1.ApplyActionRequest.class,
      responseType = pinnacolo.v1.ApplyActionResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.ApplyActionRequest,
      pinnacolo.v1.ApplyActionResponse> getApplyActionMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.ApplyActionRequest, pinnacolo.v1.ApplyActionResponse> getApplyActionMethod;
    if ((getApplyActionMethod = EngineServiceGrpc.getApplyActionMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getApplyActionMethod = EngineServiceGrpc.getApplyActionMethod) == null) {
          EngineServiceGrpc.getApplyActionMethod = getApplyActionMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.ApplyActionRequest, pinnacolo.v1.ApplyActionResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ApplyAction"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ApplyActionRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ApplyActionResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("ApplyAction"))
              .build();
        }
      }
    }
    return getApplyActionMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.BatchApplyActionsRequest,
      pinnacolo.v1.BatchApplyActionsResponse> getBatchApplyActionsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "BatchApplyActions",
      requestType = pinnacolo.v1.BatchApplyActionsRequest.class,
      responseType = pinnacolo.v1.BatchApplyActionsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.BatchApplyActionsRequest,
      pinnacolo.v1.BatchApplyActionsResponse> getBatchApplyActionsMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.BatchApplyActionsRequest, pinnacolo.v1.BatchApplyActionsResponse> getBatchApplyActionsMethod;
    if ((getBatchApplyActionsMethod = EngineServiceGrpc.getBatchApplyActionsMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getBatchApplyActionsMethod = EngineServiceGrpc.getBatchApplyActionsMethod) == null) {
          EngineServiceGrpc.getBatchApplyActionsMethod = getBatchApplyActionsMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.BatchApplyActionsRequest, pinnacolo.v1.BatchApplyActionsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "BatchApplyActions"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.BatchApplyActionsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.BatchApplyActionsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("BatchApplyActions"))
              .build();
        }
      }
    }
    return getBatchApplyActionsMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.ExportGameRequest,
      pinnacolo.v1.ExportGameResponse> getExportGameMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ExportGame",
      requestType = pinnacolo.v1.ExportGameRequest.class,
      responseType = pinnacolo.v1.ExportGameResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.ExportGameRequest,
      pinnacolo.v1.ExportGameResponse> getExportGameMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.ExportGameRequest, pinnacolo.v1.ExportGameResponse> getExportGameMethod;
    if ((getExportGameMethod = EngineServiceGrpc.getExportGameMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getExportGameMethod = EngineServiceGrpc.getExportGameMethod) == null) {
          EngineServiceGrpc.getExportGameMethod = getExportGameMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.ExportGameRequest, pinnacolo.v1.ExportGameResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ExportGame"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ExportGameRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ExportGameResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("ExportGame"))
              .build();
        }
      }
    }
    return getExportGameMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.ReplayGameRequest,
      pinnacolo.v1.ReplayGameResponse> getReplayGameMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ReplayGame",
      requestType = pinnacolo.v1.ReplayGameRequest.class,
      responseType = pinnacolo.v1.ReplayGameResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.ReplayGameRequest,
      pinnacolo.v1.ReplayGameResponse> getReplayGameMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.ReplayGameRequest, pinnacolo.v1.ReplayGameResponse> getReplayGameMethod;
    if ((getReplayGameMethod = EngineServiceGrpc.getReplayGameMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getReplayGameMethod = EngineServiceGrpc.getReplayGameMethod) == null) {
          EngineServiceGrpc.getReplayGameMethod = getReplayGameMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.ReplayGameRequest, pinnacolo.v1.ReplayGameResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ReplayGame"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ReplayGameRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ReplayGameResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("ReplayGame"))
              .build();
        }
      }
    }
    return getReplayGameMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.SuggestActionRequest,
      pinnacolo.v1.SuggestActionResponse> getSuggestActionMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "SuggestAction",
      requestType = pinnacolo.v1.SuggestActionRequest.class,
      responseType = pinnacolo.v1.SuggestActionResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.SuggestActionRequest,
      pinnacolo.v1.SuggestActionResponse> getSuggestActionMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.SuggestActionRequest, pinnacolo.v1.SuggestActionResponse> getSuggestActionMethod;
    if ((getSuggestActionMethod = EngineServiceGrpc.getSuggestActionMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getSuggestActionMethod = EngineServiceGrpc.getSuggestActionMethod) == null) {
          EngineServiceGrpc.getSuggestActionMethod = getSuggestActionMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.SuggestActionRequest, pinnacolo.v1.SuggestActionResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "SuggestAction"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.SuggestActionRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.SuggestActionResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("SuggestAction"))
              .build();
        }
      }
    }
    return getSuggestActionMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.PlayBotRequest,
      pinnacolo.v1.PlayBotResponse> getPlayBotMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "PlayBot",
      requestType = pinnacolo.v1.PlayBotRequest.class,
      responseType = pinnacolo.v1.PlayBotResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.PlayBotRequest,
      pinnacolo.v1.PlayBotResponse> getPlayBotMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.PlayBotRequest, pinnacolo.v1.PlayBotResponse> getPlayBotMethod;
    if ((getPlayBotMethod = EngineServiceGrpc.getPlayBotMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getPlayBotMethod = EngineServiceGrpc.getPlayBotMethod) == null) {
          EngineServiceGrpc.getPlayBotMethod = getPlayBotMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.PlayBotRequest, pinnacolo.v1.PlayBotResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "PlayBot"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.PlayBotRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.PlayBotResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("PlayBot"))
              .build();
        }
      }
    }
    return getPlayBotMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.ReviewGameRequest,
      pinnacolo.v1.ReviewGameResponse> getReviewGameMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ReviewGame",
      requestType = pinnacolo.v1.ReviewGameRequest.class,
      responseType = pinnacolo.v1.ReviewGameResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.ReviewGameRequest,
      pinnacolo.v1.ReviewGameResponse> getReviewGameMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.ReviewGameRequest, pinnacolo.v1.ReviewGameResponse> getReviewGameMethod;
    if ((getReviewGameMethod = EngineServiceGrpc.getReviewGameMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getReviewGameMethod = EngineServiceGrpc.getReviewGameMethod) == null) {
          EngineServiceGrpc.getReviewGameMethod = getReviewGameMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.ReviewGameRequest, pinnacolo.v1.ReviewGameResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ReviewGame"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ReviewGameRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ReviewGameResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("ReviewGame"))
              .build();
        }
      }
    }
    return getReviewGameMethod;
  }

  private static volatile io.grpc.MethodDescriptor<pinnacolo.v1.ListPresetsRequest,
      pinnacolo.v1.ListPresetsResponse> getListPresetsMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "ListPresets",
      requestType = pinnacolo.v1.ListPresetsRequest.class,
      responseType = pinnacolo.v1.ListPresetsResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<pinnacolo.v1.ListPresetsRequest,
      pinnacolo.v1.ListPresetsResponse> getListPresetsMethod() {
    io.grpc.MethodDescriptor<pinnacolo.v1.ListPresetsRequest, pinnacolo.v1.ListPresetsResponse> getListPresetsMethod;
    if ((getListPresetsMethod = EngineServiceGrpc.getListPresetsMethod) == null) {
      synchronized (EngineServiceGrpc.class) {
        if ((getListPresetsMethod = EngineServiceGrpc.getListPresetsMethod) == null) {
          EngineServiceGrpc.getListPresetsMethod = getListPresetsMethod =
              io.grpc.MethodDescriptor.<pinnacolo.v1.ListPresetsRequest, pinnacolo.v1.ListPresetsResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "ListPresets"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ListPresetsRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  pinnacolo.v1.ListPresetsResponse.getDefaultInstance()))
              .setSchemaDescriptor(new EngineServiceMethodDescriptorSupplier("ListPresets"))
              .build();
        }
      }
    }
    return getListPresetsMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static EngineServiceStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<EngineServiceStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<EngineServiceStub>() {
        @java.lang.Override
        public EngineServiceStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new EngineServiceStub(channel, callOptions);
        }
      };
    return EngineServiceStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static EngineServiceBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<EngineServiceBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<EngineServiceBlockingV2Stub>() {
        @java.lang.Override
        public EngineServiceBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new EngineServiceBlockingV2Stub(channel, callOptions);
        }
      };
    return EngineServiceBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static EngineServiceBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<EngineServiceBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<EngineServiceBlockingStub>() {
        @java.lang.Override
        public EngineServiceBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new EngineServiceBlockingStub(channel, callOptions);
        }
      };
    return EngineServiceBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static EngineServiceFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<EngineServiceFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<EngineServiceFutureStub>() {
        @java.lang.Override
        public EngineServiceFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new EngineServiceFutureStub(channel, callOptions);
        }
      };
    return EngineServiceFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * Plays Pinnacolo. A game lives in the sealed state that the caller stores and sends back; the
   * service keeps nothing but the actions of binding games. Any call may be retried, on any replica.
   * A failed call carries a google.rpc.Status with an ErrorInfo, and its reason again in the trailer
   * "pinnacolo-reason". Given a locale, a LocalizedMessage follows the ErrorInfo.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * Starts a game. An empty request gives one deal under the default rules.
     * </pre>
     */
    default void newGame(pinnacolo.v1.NewGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.NewGameResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getNewGameMethod(), responseObserver);
    }

    /**
     * <pre>
     * Shows a game as a token may see it, and seals it again under the newest key.
     * </pre>
     */
    default void getGame(pinnacolo.v1.GetGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.GetGameResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getGetGameMethod(), responseObserver);
    }

    /**
     * <pre>
     * Applies one action, and returns the game that follows.
     * </pre>
     */
    default void applyAction(pinnacolo.v1.ApplyActionRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ApplyActionResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getApplyActionMethod(), responseObserver);
    }

    /**
     * <pre>
     * Applies up to 100 independent actions. Each succeeds or fails by itself.
     * </pre>
     */
    default void batchApplyActions(pinnacolo.v1.BatchApplyActionsRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.BatchApplyActionsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getBatchApplyActionsMethod(), responseObserver);
    }

    /**
     * <pre>
     * Gives a game's open forms, which need no key and show every card.
     * </pre>
     */
    default void exportGame(pinnacolo.v1.ExportGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ExportGameResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getExportGameMethod(), responseObserver);
    }

    /**
     * <pre>
     * Makes a new game, with a new id and new tokens, by playing a record through.
     * </pre>
     */
    default void replayGame(pinnacolo.v1.ReplayGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ReplayGameResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getReplayGameMethod(), responseObserver);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from what that seat has seen.
     * </pre>
     */
    default void suggestAction(pinnacolo.v1.SuggestActionRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.SuggestActionResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getSuggestActionMethod(), responseObserver);
    }

    /**
     * <pre>
     * Plays for the bot on turn, until the turn passes or the deal ends.
     * </pre>
     */
    default void playBot(pinnacolo.v1.PlayBotRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.PlayBotResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getPlayBotMethod(), responseObserver);
    }

    /**
     * <pre>
     * Judges each of a seat's decisions in one deal, by what that seat had seen at the time.
     * </pre>
     */
    default void reviewGame(pinnacolo.v1.ReviewGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ReviewGameResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getReviewGameMethod(), responseObserver);
    }

    /**
     * <pre>
     * Lists the named sets of rules, and what each declaration scores.
     * </pre>
     */
    default void listPresets(pinnacolo.v1.ListPresetsRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ListPresetsResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListPresetsMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service EngineService.
   * <pre>
   * Plays Pinnacolo. A game lives in the sealed state that the caller stores and sends back; the
   * service keeps nothing but the actions of binding games. Any call may be retried, on any replica.
   * A failed call carries a google.rpc.Status with an ErrorInfo, and its reason again in the trailer
   * "pinnacolo-reason". Given a locale, a LocalizedMessage follows the ErrorInfo.
   * </pre>
   */
  public static abstract class EngineServiceImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return EngineServiceGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service EngineService.
   * <pre>
   * Plays Pinnacolo. A game lives in the sealed state that the caller stores and sends back; the
   * service keeps nothing but the actions of binding games. Any call may be retried, on any replica.
   * A failed call carries a google.rpc.Status with an ErrorInfo, and its reason again in the trailer
   * "pinnacolo-reason". Given a locale, a LocalizedMessage follows the ErrorInfo.
   * </pre>
   */
  public static final class EngineServiceStub
      extends io.grpc.stub.AbstractAsyncStub<EngineServiceStub> {
    private EngineServiceStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected EngineServiceStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new EngineServiceStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a game. An empty request gives one deal under the default rules.
     * </pre>
     */
    public void newGame(pinnacolo.v1.NewGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.NewGameResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getNewGameMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Shows a game as a token may see it, and seals it again under the newest key.
     * </pre>
     */
    public void getGame(pinnacolo.v1.GetGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.GetGameResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getGetGameMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Applies one action, and returns the game that follows.
     * </pre>
     */
    public void applyAction(pinnacolo.v1.ApplyActionRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ApplyActionResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getApplyActionMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Applies up to 100 independent actions. Each succeeds or fails by itself.
     * </pre>
     */
    public void batchApplyActions(pinnacolo.v1.BatchApplyActionsRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.BatchApplyActionsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getBatchApplyActionsMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Gives a game's open forms, which need no key and show every card.
     * </pre>
     */
    public void exportGame(pinnacolo.v1.ExportGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ExportGameResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getExportGameMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Makes a new game, with a new id and new tokens, by playing a record through.
     * </pre>
     */
    public void replayGame(pinnacolo.v1.ReplayGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ReplayGameResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getReplayGameMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from what that seat has seen.
     * </pre>
     */
    public void suggestAction(pinnacolo.v1.SuggestActionRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.SuggestActionResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getSuggestActionMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Plays for the bot on turn, until the turn passes or the deal ends.
     * </pre>
     */
    public void playBot(pinnacolo.v1.PlayBotRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.PlayBotResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getPlayBotMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Judges each of a seat's decisions in one deal, by what that seat had seen at the time.
     * </pre>
     */
    public void reviewGame(pinnacolo.v1.ReviewGameRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ReviewGameResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getReviewGameMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Lists the named sets of rules, and what each declaration scores.
     * </pre>
     */
    public void listPresets(pinnacolo.v1.ListPresetsRequest request,
        io.grpc.stub.StreamObserver<pinnacolo.v1.ListPresetsResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListPresetsMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service EngineService.
   * <pre>
   * Plays Pinnacolo. A game lives in the sealed state that the caller stores and sends back; the
   * service keeps nothing but the actions of binding games. Any call may be retried, on any replica.
   * A failed call carries a google.rpc.Status with an ErrorInfo, and its reason again in the trailer
   * "pinnacolo-reason". Given a locale, a LocalizedMessage follows the ErrorInfo.
   * </pre>
   */
  public static final class EngineServiceBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<EngineServiceBlockingV2Stub> {
    private EngineServiceBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected EngineServiceBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new EngineServiceBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a game. An empty request gives one deal under the default rules.
     * </pre>
     */
    public pinnacolo.v1.NewGameResponse newGame(pinnacolo.v1.NewGameRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getNewGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Shows a game as a token may see it, and seals it again under the newest key.
     * </pre>
     */
    public pinnacolo.v1.GetGameResponse getGame(pinnacolo.v1.GetGameRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getGetGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Applies one action, and returns the game that follows.
     * </pre>
     */
    public pinnacolo.v1.ApplyActionResponse applyAction(pinnacolo.v1.ApplyActionRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getApplyActionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Applies up to 100 independent actions. Each succeeds or fails by itself.
     * </pre>
     */
    public pinnacolo.v1.BatchApplyActionsResponse batchApplyActions(pinnacolo.v1.BatchApplyActionsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getBatchApplyActionsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives a game's open forms, which need no key and show every card.
     * </pre>
     */
    public pinnacolo.v1.ExportGameResponse exportGame(pinnacolo.v1.ExportGameRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getExportGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a new game, with a new id and new tokens, by playing a record through.
     * </pre>
     */
    public pinnacolo.v1.ReplayGameResponse replayGame(pinnacolo.v1.ReplayGameRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getReplayGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from what that seat has seen.
     * </pre>
     */
    public pinnacolo.v1.SuggestActionResponse suggestAction(pinnacolo.v1.SuggestActionRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getSuggestActionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays for the bot on turn, until the turn passes or the deal ends.
     * </pre>
     */
    public pinnacolo.v1.PlayBotResponse playBot(pinnacolo.v1.PlayBotRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getPlayBotMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Judges each of a seat's decisions in one deal, by what that seat had seen at the time.
     * </pre>
     */
    public pinnacolo.v1.ReviewGameResponse reviewGame(pinnacolo.v1.ReviewGameRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getReviewGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the named sets of rules, and what each declaration scores.
     * </pre>
     */
    public pinnacolo.v1.ListPresetsResponse listPresets(pinnacolo.v1.ListPresetsRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListPresetsMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service EngineService.
   * <pre>
   * Plays Pinnacolo. A game lives in the sealed state that the caller stores and sends back; the
   * service keeps nothing but the actions of binding games. Any call may be retried, on any replica.
   * A failed call carries a google.rpc.Status with an ErrorInfo, and its reason again in the trailer
   * "pinnacolo-reason". Given a locale, a LocalizedMessage follows the ErrorInfo.
   * </pre>
   */
  public static final class EngineServiceBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<EngineServiceBlockingStub> {
    private EngineServiceBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected EngineServiceBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new EngineServiceBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a game. An empty request gives one deal under the default rules.
     * </pre>
     */
    public pinnacolo.v1.NewGameResponse newGame(pinnacolo.v1.NewGameRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getNewGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Shows a game as a token may see it, and seals it again under the newest key.
     * </pre>
     */
    public pinnacolo.v1.GetGameResponse getGame(pinnacolo.v1.GetGameRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getGetGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Applies one action, and returns the game that follows.
     * </pre>
     */
    public pinnacolo.v1.ApplyActionResponse applyAction(pinnacolo.v1.ApplyActionRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getApplyActionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Applies up to 100 independent actions. Each succeeds or fails by itself.
     * </pre>
     */
    public pinnacolo.v1.BatchApplyActionsResponse batchApplyActions(pinnacolo.v1.BatchApplyActionsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getBatchApplyActionsMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Gives a game's open forms, which need no key and show every card.
     * </pre>
     */
    public pinnacolo.v1.ExportGameResponse exportGame(pinnacolo.v1.ExportGameRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getExportGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Makes a new game, with a new id and new tokens, by playing a record through.
     * </pre>
     */
    public pinnacolo.v1.ReplayGameResponse replayGame(pinnacolo.v1.ReplayGameRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getReplayGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from what that seat has seen.
     * </pre>
     */
    public pinnacolo.v1.SuggestActionResponse suggestAction(pinnacolo.v1.SuggestActionRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getSuggestActionMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Plays for the bot on turn, until the turn passes or the deal ends.
     * </pre>
     */
    public pinnacolo.v1.PlayBotResponse playBot(pinnacolo.v1.PlayBotRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getPlayBotMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Judges each of a seat's decisions in one deal, by what that seat had seen at the time.
     * </pre>
     */
    public pinnacolo.v1.ReviewGameResponse reviewGame(pinnacolo.v1.ReviewGameRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getReviewGameMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Lists the named sets of rules, and what each declaration scores.
     * </pre>
     */
    public pinnacolo.v1.ListPresetsResponse listPresets(pinnacolo.v1.ListPresetsRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListPresetsMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service EngineService.
   * <pre>
   * Plays Pinnacolo. A game lives in the sealed state that the caller stores and sends back; the
   * service keeps nothing but the actions of binding games. Any call may be retried, on any replica.
   * A failed call carries a google.rpc.Status with an ErrorInfo, and its reason again in the trailer
   * "pinnacolo-reason". Given a locale, a LocalizedMessage follows the ErrorInfo.
   * </pre>
   */
  public static final class EngineServiceFutureStub
      extends io.grpc.stub.AbstractFutureStub<EngineServiceFutureStub> {
    private EngineServiceFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected EngineServiceFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new EngineServiceFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * Starts a game. An empty request gives one deal under the default rules.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.NewGameResponse> newGame(
        pinnacolo.v1.NewGameRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getNewGameMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Shows a game as a token may see it, and seals it again under the newest key.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.GetGameResponse> getGame(
        pinnacolo.v1.GetGameRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getGetGameMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Applies one action, and returns the game that follows.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.ApplyActionResponse> applyAction(
        pinnacolo.v1.ApplyActionRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getApplyActionMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Applies up to 100 independent actions. Each succeeds or fails by itself.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.BatchApplyActionsResponse> batchApplyActions(
        pinnacolo.v1.BatchApplyActionsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getBatchApplyActionsMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Gives a game's open forms, which need no key and show every card.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.ExportGameResponse> exportGame(
        pinnacolo.v1.ExportGameRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getExportGameMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Makes a new game, with a new id and new tokens, by playing a record through.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.ReplayGameResponse> replayGame(
        pinnacolo.v1.ReplayGameRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getReplayGameMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Ranks the legal actions of the seat on turn, from what that seat has seen.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.SuggestActionResponse> suggestAction(
        pinnacolo.v1.SuggestActionRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getSuggestActionMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Plays for the bot on turn, until the turn passes or the deal ends.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.PlayBotResponse> playBot(
        pinnacolo.v1.PlayBotRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getPlayBotMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Judges each of a seat's decisions in one deal, by what that seat had seen at the time.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.ReviewGameResponse> reviewGame(
        pinnacolo.v1.ReviewGameRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getReviewGameMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Lists the named sets of rules, and what each declaration scores.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<pinnacolo.v1.ListPresetsResponse> listPresets(
        pinnacolo.v1.ListPresetsRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListPresetsMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_NEW_GAME = 0;
  private static final int METHODID_GET_GAME = 1;
  private static final int METHODID_APPLY_ACTION = 2;
  private static final int METHODID_BATCH_APPLY_ACTIONS = 3;
  private static final int METHODID_EXPORT_GAME = 4;
  private static final int METHODID_REPLAY_GAME = 5;
  private static final int METHODID_SUGGEST_ACTION = 6;
  private static final int METHODID_PLAY_BOT = 7;
  private static final int METHODID_REVIEW_GAME = 8;
  private static final int METHODID_LIST_PRESETS = 9;

  private static final class MethodHandlers<Req, Resp> implements
      io.grpc.stub.ServerCalls.UnaryMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ServerStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ClientStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.BidiStreamingMethod<Req, Resp> {
    private final AsyncService serviceImpl;
    private final int methodId;

    MethodHandlers(AsyncService serviceImpl, int methodId) {
      this.serviceImpl = serviceImpl;
      this.methodId = methodId;
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public void invoke(Req request, io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_NEW_GAME:
          serviceImpl.newGame((pinnacolo.v1.NewGameRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.NewGameResponse>) responseObserver);
          break;
        case METHODID_GET_GAME:
          serviceImpl.getGame((pinnacolo.v1.GetGameRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.GetGameResponse>) responseObserver);
          break;
        case METHODID_APPLY_ACTION:
          serviceImpl.applyAction((pinnacolo.v1.ApplyActionRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.ApplyActionResponse>) responseObserver);
          break;
        case METHODID_BATCH_APPLY_ACTIONS:
          serviceImpl.batchApplyActions((pinnacolo.v1.BatchApplyActionsRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.BatchApplyActionsResponse>) responseObserver);
          break;
        case METHODID_EXPORT_GAME:
          serviceImpl.exportGame((pinnacolo.v1.ExportGameRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.ExportGameResponse>) responseObserver);
          break;
        case METHODID_REPLAY_GAME:
          serviceImpl.replayGame((pinnacolo.v1.ReplayGameRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.ReplayGameResponse>) responseObserver);
          break;
        case METHODID_SUGGEST_ACTION:
          serviceImpl.suggestAction((pinnacolo.v1.SuggestActionRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.SuggestActionResponse>) responseObserver);
          break;
        case METHODID_PLAY_BOT:
          serviceImpl.playBot((pinnacolo.v1.PlayBotRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.PlayBotResponse>) responseObserver);
          break;
        case METHODID_REVIEW_GAME:
          serviceImpl.reviewGame((pinnacolo.v1.ReviewGameRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.ReviewGameResponse>) responseObserver);
          break;
        case METHODID_LIST_PRESETS:
          serviceImpl.listPresets((pinnacolo.v1.ListPresetsRequest) request,
              (io.grpc.stub.StreamObserver<pinnacolo.v1.ListPresetsResponse>) responseObserver);
          break;
        default:
          throw new AssertionError();
      }
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public io.grpc.stub.StreamObserver<Req> invoke(
        io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        default:
          throw new AssertionError();
      }
    }
  }

  public static final io.grpc.ServerServiceDefinition bindService(AsyncService service) {
    return io.grpc.ServerServiceDefinition.builder(getServiceDescriptor())
        .addMethod(
          getNewGameMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.NewGameRequest,
              pinnacolo.v1.NewGameResponse>(
                service, METHODID_NEW_GAME)))
        .addMethod(
          getGetGameMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.GetGameRequest,
              pinnacolo.v1.GetGameResponse>(
                service, METHODID_GET_GAME)))
        .addMethod(
          getApplyActionMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.ApplyActionRequest,
              pinnacolo.v1.ApplyActionResponse>(
                service, METHODID_APPLY_ACTION)))
        .addMethod(
          getBatchApplyActionsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.BatchApplyActionsRequest,
              pinnacolo.v1.BatchApplyActionsResponse>(
                service, METHODID_BATCH_APPLY_ACTIONS)))
        .addMethod(
          getExportGameMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.ExportGameRequest,
              pinnacolo.v1.ExportGameResponse>(
                service, METHODID_EXPORT_GAME)))
        .addMethod(
          getReplayGameMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.ReplayGameRequest,
              pinnacolo.v1.ReplayGameResponse>(
                service, METHODID_REPLAY_GAME)))
        .addMethod(
          getSuggestActionMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.SuggestActionRequest,
              pinnacolo.v1.SuggestActionResponse>(
                service, METHODID_SUGGEST_ACTION)))
        .addMethod(
          getPlayBotMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.PlayBotRequest,
              pinnacolo.v1.PlayBotResponse>(
                service, METHODID_PLAY_BOT)))
        .addMethod(
          getReviewGameMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.ReviewGameRequest,
              pinnacolo.v1.ReviewGameResponse>(
                service, METHODID_REVIEW_GAME)))
        .addMethod(
          getListPresetsMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              pinnacolo.v1.ListPresetsRequest,
              pinnacolo.v1.ListPresetsResponse>(
                service, METHODID_LIST_PRESETS)))
        .build();
  }

  private static abstract class EngineServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    EngineServiceBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return pinnacolo.v1.EngineProto.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("EngineService");
    }
  }

  private static final class EngineServiceFileDescriptorSupplier
      extends EngineServiceBaseDescriptorSupplier {
    EngineServiceFileDescriptorSupplier() {}
  }

  private static final class EngineServiceMethodDescriptorSupplier
      extends EngineServiceBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    EngineServiceMethodDescriptorSupplier(java.lang.String methodName) {
      this.methodName = methodName;
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.MethodDescriptor getMethodDescriptor() {
      return getServiceDescriptor().findMethodByName(methodName);
    }
  }

  private static volatile io.grpc.ServiceDescriptor serviceDescriptor;

  public static io.grpc.ServiceDescriptor getServiceDescriptor() {
    io.grpc.ServiceDescriptor result = serviceDescriptor;
    if (result == null) {
      synchronized (EngineServiceGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new EngineServiceFileDescriptorSupplier())
              .addMethod(getNewGameMethod())
              .addMethod(getGetGameMethod())
              .addMethod(getApplyActionMethod())
              .addMethod(getBatchApplyActionsMethod())
              .addMethod(getExportGameMethod())
              .addMethod(getReplayGameMethod())
              .addMethod(getSuggestActionMethod())
              .addMethod(getPlayBotMethod())
              .addMethod(getReviewGameMethod())
              .addMethod(getListPresetsMethod())
              .build();
        }
      }
    }
    return result;
  }
}
