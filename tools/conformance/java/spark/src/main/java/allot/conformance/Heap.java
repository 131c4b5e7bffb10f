package allot.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Asks a real JVM what it makes of an -Xmx option. */
public final class Heap {
  /** Well formed and far above Spark's minimum: one trial stands for all of these. */
  private static final Pattern AMPLE = Pattern.compile("-Xmx([1-9]\\d{0,2}g|[1-9]\\d{3,5}m)");

  private static final Map<String, Trial> TRIALS = new HashMap<>();

  private record Trial(int status, String output) {}

  public static void main(String[] args) {
    System.out.print(Runtime.getRuntime().maxMemory());
  }

  static String optionIn(List<String> command) {
    return command.stream().filter(word -> word.startsWith("-Xmx")).findFirst().orElse(null);
  }

  /** The heap in bytes that the JVM reports. Throws the JVM's complaint if it does not start. */
  static String reported(String option) throws Exception {
    String tried = AMPLE.matcher(option).matches() ? "-Xmx1g" : option;
    if (!TRIALS.containsKey(tried)) TRIALS.put(tried, start(tried));
    Trial trial = TRIALS.get(tried);
    if (trial.status() != 0) throw new IOException(trial.output());
    return trial.output();
  }

  /** G1 is what a server picks by default. Other collectors report less than -Xmx. */
  private static Trial start(String option) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path classes = Path.of(Heap.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    var command =
        List.of(java, "-XX:+UseG1GC", option, "-cp", classes.toString(), Heap.class.getName());
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().clear();
    Process jvm = builder.start();
    String output = new String(jvm.getInputStream().readAllBytes(), UTF_8).strip();
    return new Trial(jvm.waitFor(), output);
  }
}
