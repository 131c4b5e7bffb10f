package allot.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** One whole run: start a cluster, submit, watch, and leave nothing behind. */
final class Run {
  static Answer perform(Request request) throws Exception {
    Path folder = Files.createTempDirectory("allot-whole");
    try {
      Path conf = writeFiles(request, Files.createDirectory(folder.resolve("conf")));
      try (var cluster = new Cluster(conf, folder.resolve("yarn"))) {
        cluster.start(request.nodes());
        return submit(request, cluster, new SparkHome(folder));
      }
    } finally {
      endChildProcesses();
      FileUtils.deleteDirectory(folder.toFile());
    }
  }

  private static Path writeFiles(Request request, Path conf) throws IOException {
    for (var file : request.files().entrySet()) {
      Files.writeString(conf.resolve(Path.of(file.getKey()).getFileName()), file.getValue());
    }
    return conf;
  }

  private static Answer submit(Request request, Cluster cluster, SparkHome spark) throws Exception {
    var answer = new Answer();
    Instant deadline = Instant.now().plusSeconds(request.seconds());
    Process submit = spark.submit(request.args());
    while (!submit.waitFor(200, TimeUnit.MILLISECONDS) && Instant.now().isBefore(deadline)) {
      cluster.noteContainers(answer);
    }
    if (!submit.isAlive()) answer.exit = submit.exitValue();
    if (!Integer.valueOf(0).equals(answer.exit)) answer.exception = spark.firstException();
    answer.application = cluster.application();
    answer.job = spark.jobReport();
    return answer;
  }

  /** spark-submit and every container descend from this JVM. */
  static void endChildProcesses() {
    List<ProcessHandle> children = ProcessHandle.current().descendants().toList();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
