package allot.conformance;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The Spark job: waits for its executors to settle, counts three items on them, and reports. */
public final class Job {
  static final String REPORT = "spark.allot.report";
  private static final int QUIET_SECONDS = 15;

  public static void main(String[] args) throws Exception {
    try (var spark = new JavaSparkContext(new SparkConf())) {
      int executors = settledExecutors(spark);
      long counted = executors == 0 ? 0 : spark.parallelize(List.of(1, 2, 3), 3).count();
      String report = "{\"executors\":%d,\"counted\":%d}".formatted(executors, counted);
      Files.writeString(Path.of(spark.getConf().get(REPORT)), report);
    }
  }

  private static int settledExecutors(JavaSparkContext spark) throws InterruptedException {
    int seen = 0;
    for (int quiet = 0; quiet < QUIET_SECONDS; ) {
      Thread.sleep(1000);
      int now = spark.sc().getExecutorIds().size();
      quiet = now == seen ? quiet + 1 : 0;
      seen = now;
    }
    return seen;
  }
}
