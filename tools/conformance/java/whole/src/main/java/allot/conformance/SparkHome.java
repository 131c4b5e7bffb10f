package allot.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;

/** A Spark installation made of this JVM's jars, with the job in conf/app.jar. */
final class SparkHome {
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final Pattern EXCEPTION = Pattern.compile("[\\w.]*(Exception|Error): .*");

  /** For the driver and every container: loopback only, and light on a small machine. */
  private static final Map<String, String> ENVIRONMENT =
      Map.of(
          "JAVA_HOME", JAVA_HOME,
          "SPARK_LOCAL_IP", "127.0.0.1",
          "JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");

  private final Path home;

  SparkHome(Path home) throws IOException {
    this.home = home;
    linkJars(Files.createDirectory(home.resolve("jars")));
    packJob(home.resolve("conf/app.jar"));
  }

  /** As bin/spark-submit does: the launcher prints a command, which is then run. */
  Process submit(List<String> words) throws IOException {
    var launch = new ArrayList<String>();
    launch.addAll(List.of(JAVA_HOME + "/bin/java", "-Xmx128m", "-cp", home + "/jars/*"));
    launch.addAll(List.of("org.apache.spark.launcher.Main", "org.apache.spark.deploy.SparkSubmit"));
    settings().forEach(setting -> launch.addAll(List.of("--conf", setting)));
    launch.addAll(words);
    Process launcher = process(launch).redirectError(log().toFile()).start();
    String printed = new String(launcher.getInputStream().readAllBytes(), UTF_8);
    if (printed.isEmpty()) return launcher;
    List<String> command = List.of(printed.substring(printed.indexOf("\0\n") + 2).split("\0"));
    var toLog = ProcessBuilder.Redirect.appendTo(log().toFile());
    return process(command).redirectErrorStream(true).redirectOutput(toLog).start();
  }

  String firstException() throws IOException {
    var found = EXCEPTION.matcher(new String(Files.readAllBytes(log()), UTF_8));
    return found.find() ? found.group() : null;
  }

  JsonNode jobReport() throws IOException {
    return Files.exists(report()) ? Main.JSON.readTree(report().toFile()) : null;
  }

  private List<String> settings() {
    var settings = new ArrayList<String>();
    settings.add("spark.ui.enabled=false");
    settings.add("spark.yarn.jars=local:" + home + "/jars/*");
    settings.add("spark.yarn.stagingDir=" + home.resolve("staging").toUri());
    settings.add("spark.local.dir=" + home.resolve("local"));
    settings.add(Job.REPORT + "=" + report());
    for (String prefix : List.of("spark.yarn.appMasterEnv.", "spark.executorEnv.")) {
      ENVIRONMENT.forEach((name, value) -> settings.add(prefix + name + "=" + value));
    }
    return settings;
  }

  private ProcessBuilder process(List<String> command) {
    var builder = new ProcessBuilder(command).directory(home.resolve("conf").toFile());
    var environment = builder.environment();
    environment.keySet().retainAll(List.of("PATH"));
    environment.putAll(ENVIRONMENT);
    environment.put("SPARK_HOME", home.toString());
    environment.put("SPARK_SCALA_VERSION", "2.12");
    environment.put("SPARK_SUBMIT_OPTS", "-Djava.io.tmpdir=" + home);
    environment.put("HADOOP_CONF_DIR", home.resolve("conf").toString());
    return builder;
  }

  private Path log() {
    return home.resolve("submit.log");
  }

  private Path report() {
    return home.resolve("report.json");
  }

  private static void linkJars(Path jars) throws IOException {
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      Path jar = Path.of(entry).toAbsolutePath();
      String name = jar.getFileName().toString();
      if (name.endsWith(".jar") && !name.startsWith("hadoop-client-minicluster")) {
        Files.createSymbolicLink(jars.resolve(name), jar);
      }
    }
  }

  private static void packJob(Path jar) throws IOException {
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Job.class.getName());
    String entry = Job.class.getName().replace('.', '/') + ".class";
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest);
        var bytes = ClassLoader.getSystemResourceAsStream(entry)) {
      out.putNextEntry(new JarEntry(entry));
      bytes.transferTo(out);
    }
  }
}
