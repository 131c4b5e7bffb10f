package allot.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Map;

/** Answers each JSON line on stdin with one on stdout, until stdin closes. */
public final class Main {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  public static void main(String[] args) throws Exception {
    PrintStream replies = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    try (var gateway = new Gateway()) {
      for (String line; (line = requests.readLine()) != null; ) {
        replies.println(JSON.writeValueAsString(reply(line, gateway)));
      }
    }
    // Spark's shutdown hook would revisit one long-gone temporary folder per submission.
    Runtime.getRuntime().halt(0);
  }

  private static Map<String, Object> reply(String line, Gateway gateway) {
    try {
      return Map.of("ok", answer(JSON.readTree(line), gateway));
    } catch (Throwable thrown) {
      return Map.of("error", Thrown.rootOf(thrown));
    }
  }

  private static Object answer(JsonNode request, Gateway gateway) throws Exception {
    String op = request.path("op").asText();
    return switch (op) {
      case "size" -> Values.size(request.required("text").asText(), request.path("unit").asText());
      case "properties" -> Values.properties(request.required("base64").binaryValue(), gateway);
      case "request" -> Submission.run(JSON.treeToValue(request, Request.class), gateway);
      default -> throw new IllegalArgumentException("Unknown op: " + op);
    };
  }
}
