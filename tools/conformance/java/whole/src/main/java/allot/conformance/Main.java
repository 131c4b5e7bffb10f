package allot.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Map;
import java.util.Objects;
import java.util.logging.LogManager;

/** Answers each JSON line on stdin with one on stdout, until stdin closes. */
public final class Main {
  static final ObjectMapper JSON =
      new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  public static void main(String[] args) throws Exception {
    PrintStream replies = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    LogManager.getLogManager().reset();
    Runtime.getRuntime().addShutdownHook(new Thread(Run::endChildProcesses));
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      replies.println(JSON.writeValueAsString(reply(line)));
    }
    System.exit(0);
  }

  private static Map<String, Object> reply(String line) {
    try {
      return Map.of("ok", Run.perform(JSON.readValue(line, Request.class)));
    } catch (Throwable thrown) {
      return Map.of("error", rootOf(thrown));
    }
  }

  private static Map<String, String> rootOf(Throwable thrown) {
    if (thrown.getCause() != null) return rootOf(thrown.getCause());
    String message = Objects.toString(thrown.getMessage(), "");
    return Map.of("class", thrown.getClass().getName(), "message", message);
  }
}
