package allot.bench;

import java.util.Map;

/** The Spark oracle without the second JVM that it starts to try an -Xmx of 1 GiB or more. */
public final class LeanSpark {
  private LeanSpark() {}

  public static void main(String[] args) throws Exception {
    var trial = Oracle.type("Heap$Trial").getDeclaredConstructor(int.class, String.class);
    trial.setAccessible(true);
    Object trials = Oracle.field("Heap", "TRIALS").get(null);
    Map.class
        .getMethod("put", Object.class, Object.class)
        .invoke(trials, "-Xmx1g", trial.newInstance(0, Long.toString(1L << 30)));
    Oracle.run();
  }
}
