import com.google.protobuf.Message;
import io.grpc.TlsChannelCredentials;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import pinnacolo.client.EngineClient;
import pinnacolo.client.EngineException;
import pinnacolo.client.Seats;

/** Lets the tests work the Java client; remote.py has the protocol. */
public final class Driver {
  private static final HexFormat HEX = HexFormat.of();
  private static EngineClient client;
  private static Object reply;

  /** Answers each line of standard input. */
  public static void main(String[] args) throws Throwable {
    var lines = new BufferedReader(new InputStreamReader(System.in));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      String answer;
      try {
        answer = "ok\t" + run(line.split("\t", -1));
      } catch (EngineException e) {
        answer = failure(e);
      } catch (IllegalArgumentException e) {
        answer = "invalid\t" + e.getMessage();
      }
      System.out.println(answer.replace('\n', ' '));
    }
  }

  private static String failure(EngineException e) {
    var facts = e.metadata().entrySet().stream().map(f -> f.getKey() + "=" + f.getValue()).toList();
    return String.join(
        "\t",
        "failed",
        e.code().name(),
        e.reason(),
        e.requestId(),
        HEX.formatHex(e.localizedMessage().getBytes(StandardCharsets.UTF_8)),
        HEX.formatHex(String.join(";", facts).getBytes(StandardCharsets.UTF_8)),
        e.getMessage());
  }

  private static String run(String[] words) throws Throwable {
    try {
      return switch (words[0]) {
        case "connect" -> connect(words);
        case "call" -> call(words[1], HEX.parseHex(words[2]));
        default -> seat(Integer.parseInt(words[1]));
      };
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  private static String connect(String[] words) throws Exception {
    if (client != null) {
      client.close();
    }
    // Java's gRPC lacks "ipv4:" names, so a hosts file gives this one the same addresses.
    var builder =
        EngineClient.builder(words[1].replaceFirst("^ipv4:.*:", "replicas.test:"))
            .apiKey(new String(HEX.parseHex(words[2])))
            .timeout(Duration.ofMillis(Long.parseLong(words[4])))
            .retry(words[5].equals("true"));
    if (!words[3].isEmpty()) {
      builder.tls(TlsChannelCredentials.newBuilder().trustManager(new File(words[3])).build());
    }
    client = builder.build();
    return "";
  }

  private static String call(String method, byte[] body) throws Exception {
    Class<?> type = Class.forName("pinnacolo.v1." + method + "Request");
    Object request = type.getMethod("parseFrom", byte[].class).invoke(null, body);
    String name = Character.toLowerCase(method.charAt(0)) + method.substring(1);
    reply = EngineClient.class.getMethod(name, type).invoke(client, request);
    return HEX.formatHex(((Message) reply).toByteArray());
  }

  private static String seat(int seat) throws Exception {
    var forSeat = Seats.class.getMethod("forSeat", reply.getClass(), int.class);
    return HEX.formatHex(((Message) forSeat.invoke(null, reply, seat)).toByteArray());
  }
}
