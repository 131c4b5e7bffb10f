package allot.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.network.util.ByteUnit;
import org.apache.spark.network.util.JavaUtils;
import org.apache.spark.util.Utils;
import scala.collection.JavaConverters;

/** Spark's readers of sizes and of properties files. */
final class Values {
  /** The result is text, because JSON numbers lose the low bits of a long. */
  static String size(String text, String unit) {
    return Long.toString(JavaUtils.byteStringAs(text, ByteUnit.valueOf(unit)));
  }

  static Map<String, String> properties(byte[] bytes, Gateway gateway) throws IOException {
    Path file = Files.write(gateway.scratchFile(), bytes);
    return new TreeMap<>(JavaConverters.mapAsJavaMap(Utils.getPropertiesFromFile(file.toString())));
  }
}
