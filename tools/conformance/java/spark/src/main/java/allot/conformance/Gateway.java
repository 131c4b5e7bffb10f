package allot.conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.util.resource.ResourceUtils;

/** The machine that spark-submit runs on: a Spark home, a configuration folder, an environment. */
final class Gateway implements AutoCloseable {
  private static final List<String> YARN_FILES = List.of("yarn-site.xml", "resource-types.xml");

  private final Path home = Files.createTempDirectory("allot-spark");
  private final Path conf = Files.createDirectory(home.resolve("conf"));
  private final Path temporary = Files.createDirectory(home.resolve("tmp"));
  private final Map<String, String> environment;

  Gateway() throws IOException, ReflectiveOperationException {
    Files.createDirectory(home.resolve("jars"));
    Files.createFile(Files.createDirectories(home.resolve("R/lib")).resolve("sparkr.zip"));
    // The launcher calls System.getenv itself, so each case has to change the map behind it.
    environment = Private.read(System.getenv(), "m");
    System.setProperty("java.io.tmpdir", temporary.toString());
    Thread.currentThread().setContextClassLoader(new ConfLoader());
  }

  /** Leaves nothing of the previous case. */
  void prepare(Request request) throws IOException {
    FileUtils.cleanDirectory(conf.toFile());
    FileUtils.cleanDirectory(temporary.toFile());
    for (var file : request.files().entrySet()) {
      Files.writeString(conf.resolve(Path.of(file.getKey()).getFileName()), file.getValue());
    }
    environment.clear();
    environment.put("SPARK_HOME", home.toString());
    environment.put("SPARK_SCALA_VERSION", "any");
    environment.put("SPARK_LOCAL_IP", "127.0.0.1");
    environment.put("SPARK_LOCAL_HOSTNAME", "localhost");
    environment.put("HADOOP_CONF_DIR", conf.toString());
    environment.put("PYSPARK_ARCHIVES_PATH", "local:/pyspark.zip");
    environment.putAll(request.env());
    ResourceUtils.resetResourceTypes(new YarnConfiguration());
  }

  /** A JVM cannot change directory, so a word that names one of the files gets its full path. */
  List<String> locate(Request request) {
    return request.args().stream().map(word -> locate(word, request.files())).toList();
  }

  private String locate(String word, Map<String, String> files) {
    int start = word.startsWith("--") ? word.indexOf('=') + 1 : 0;
    String name = word.substring(start);
    if (!files.containsKey(name)) return word;
    return word.substring(0, start) + conf.resolve(Path.of(name).getFileName());
  }

  Path scratchFile() {
    return home.resolve("scratch");
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteDirectory(home.toFile());
  }

  /**
   * Puts the case's YARN files on Hadoop's class path. It hides Hadoop's own XML defaults, which
   * size nothing here and would be parsed several times for each case.
   */
  private final class ConfLoader extends ClassLoader {
    @Override
    public URL getResource(String name) {
      if (!name.endsWith(".xml")) return super.getResource(name);
      Path file = conf.resolve(name);
      try {
        return YARN_FILES.contains(name) && Files.exists(file) ? file.toUri().toURL() : null;
      } catch (MalformedURLException impossible) {
        throw new UncheckedIOException(impossible);
      }
    }
  }
}
