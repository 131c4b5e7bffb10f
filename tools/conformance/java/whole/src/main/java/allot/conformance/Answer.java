package allot.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** What a run showed. A field that stays null is left out of the reply. */
final class Answer {
  public Integer exit;
  public String exception;
  public Application application;
  public Map<String, Long> am;
  public List<Map<String, Long>> executors = List.of();
  public JsonNode job;

  record Application(String queue, String state, String finalStatus, String diagnostics) {}
}
