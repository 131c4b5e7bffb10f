package allot.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.GivenEnvironment;

/** What Hadoop's Configuration reads from XML files. */
final class XmlOp {
  private XmlOp() {}

  static Object answer(JsonNode request) throws IOException {
    ConfFolder.fill(request.required("files"));
    Configuration conf =
        new GivenEnvironment(
            name -> request.path("env").path(name).textValue(),
            name -> request.path("properties").path(name).textValue());
    Json.strings(request.required("load")).forEach(conf::addResource);
    conf.size(); // Parses the files, so that a malformed one fails the whole request.
    Map<String, Object> values = new LinkedHashMap<>();
    for (String key : Json.strings(request.required("keys"))) {
      values.put(key, read(conf, key));
    }
    return values;
  }

  private static Map<String, Object> read(Configuration conf, String key) {
    return Map.of(
        "get", Json.reply(() -> conf.get(key)),
        "getInt", unlessDefault(() -> conf.getInt(key, 0), () -> conf.getInt(key, 1)),
        "getLong",
            unlessDefault(
                () -> Json.amount(conf.getLong(key, 0)), () -> Json.amount(conf.getLong(key, 1))),
        "getFloat",
            unlessDefault(
                () -> (double) conf.getFloat(key, 0), () -> (double) conf.getFloat(key, 1)),
        "getBoolean",
            unlessDefault(() -> conf.getBoolean(key, false), () -> conf.getBoolean(key, true)));
  }

  /** Reads with two different defaults: null means that the default was used. */
  private static Object unlessDefault(Callable<Object> one, Callable<Object> other) {
    return Json.reply(
        () -> {
          Object value = one.call();
          return value.equals(other.call()) ? value : null;
        });
  }
}
