package allot.conformance;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A spark-submit line, and the files, variables and maximum allocation that it meets. */
record Request(
    List<String> args,
    Map<String, String> files,
    Map<String, String> env,
    Map<String, Long> maximum) {

  Request {
    Objects.requireNonNull(args, "args is missing");
    files = Objects.requireNonNullElse(files, Map.of());
    env = Objects.requireNonNullElse(env, Map.of());
    maximum = Objects.requireNonNullElse(maximum, Map.of());
  }
}
