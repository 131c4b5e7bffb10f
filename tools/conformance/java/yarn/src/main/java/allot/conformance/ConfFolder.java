package allot.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** The request's files, on the class path as HADOOP_CONF_DIR is for a real daemon. */
final class ConfFolder {
  private static Path folder;

  private ConfFolder() {}

  static void mount() throws IOException {
    folder = Files.createTempDirectory("allot-yarn-");
    Thread cleanUp = new Thread(() -> FileUtils.deleteQuietly(folder.toFile()));
    Runtime.getRuntime().addShutdownHook(cleanUp);
    URL[] urls = {folder.toUri().toURL()};
    Thread.currentThread().setContextClassLoader(new URLClassLoader(urls));
  }

  /** Replaces the folder's content. Each file is text, or {"base64": bytes}. */
  static void fill(JsonNode files) throws IOException {
    FileUtils.cleanDirectory(folder.toFile());
    for (var file : Json.fields(files).entrySet()) {
      Path path = resolve(file.getKey());
      if (!path.getParent().equals(folder)) {
        Files.createDirectories(path.getParent());
      }
      Files.write(path, bytes(file.getValue()));
    }
  }

  static Path resolve(String name) {
    Path path = folder.resolve(name).normalize();
    if (!path.startsWith(folder)) {
      throw new IllegalArgumentException("A file's name must be relative: " + name);
    }
    return path;
  }

  private static byte[] bytes(JsonNode content) throws IOException {
    return content.isTextual()
        ? content.asText().getBytes(StandardCharsets.UTF_8)
        : content.required("base64").binaryValue();
  }
}
