package allot.conformance;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Map;

/** What is known of a submission so far. A field that stays null is left out of the reply. */
final class Answer {
  public Refusal refusal;
  public String master;
  public String deployMode;
  public String name;
  public String queue;
  public List<String> tags;
  public Integer priority;
  public String driverHeap;
  public Ask am;
  public Ask executor;
  public Boolean dynamic;
  public Integer initialExecutors;
  public Integer maxExecutors;
  public Integer tasksPerExecutor;
  public String limitingResource;

  record Ask(Map<String, Long> resource, String label) {}

  record Refusal(String stage, @JsonUnwrapped Thrown thrown) {}

  interface Step {
    void run() throws Exception;
  }

  /** Runs a step and says whether it passed. The first to fail is where Spark would stop. */
  boolean attempt(String stage, Step step) {
    try {
      step.run();
      return true;
    } catch (InvocationTargetException wrapped) {
      return refuse(stage, wrapped.getCause());
    } catch (Exception | AssertionError thrown) {
      return refuse(stage, thrown);
    }
  }

  private boolean refuse(String stage, Throwable thrown) {
    if (thrown instanceof LinkageError || thrown instanceof ReflectiveOperationException) {
      throw new IllegalStateException("The harness does not fit this Spark: " + thrown);
    }
    if (refusal == null) refusal = new Refusal(stage, Thrown.of(thrown));
    return false;
  }
}
