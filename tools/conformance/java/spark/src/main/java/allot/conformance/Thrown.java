package allot.conformance;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;

/** What was thrown, as a reply shows it. */
record Thrown(@JsonProperty("class") String type, String message) {
  static Thrown of(Throwable thrown) {
    return new Thrown(thrown.getClass().getName(), Objects.toString(thrown.getMessage(), ""));
  }

  static Thrown rootOf(Throwable thrown) {
    return thrown.getCause() == null ? of(thrown) : rootOf(thrown.getCause());
  }
}
