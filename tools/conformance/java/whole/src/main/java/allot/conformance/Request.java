package allot.conformance;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A cluster, a spark-submit line to run on it, and how long to wait for the end. */
record Request(
    String op, Map<String, String> files, Nodes nodes, List<String> args, Integer seconds) {

  record Nodes(int count, Map<String, Long> resource) {}

  Request {
    if (!"whole".equals(op)) throw new IllegalArgumentException("Unknown op: " + op);
    Objects.requireNonNull(nodes, "nodes is missing");
    Objects.requireNonNull(args, "args is missing");
    files = Objects.requireNonNullElse(files, Map.of());
    seconds = Objects.requireNonNullElse(seconds, 300);
  }
}
