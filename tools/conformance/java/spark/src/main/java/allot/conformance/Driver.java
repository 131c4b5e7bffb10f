package allot.conformance;

import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.spark.ExecutorAllocationManager;
import org.apache.spark.SparkConf;
import org.apache.spark.api.resource.ResourceDiscoveryPlugin;
import org.apache.spark.internal.config.package$;
import org.apache.spark.memory.UnifiedMemoryManager;
import org.apache.spark.resource.ResourceInformation;
import org.apache.spark.resource.ResourceProfile$;
import org.apache.spark.resource.ResourceProfileManager;
import org.apache.spark.resource.ResourceRequest;
import org.apache.spark.resource.ResourceUtils;
import org.apache.spark.scheduler.LiveListenerBus;
import org.apache.spark.scheduler.cluster.SchedulerBackendUtils;
import org.apache.spark.util.SystemClock;
import org.apache.spark.util.Utils;
import scala.Option;

/** The parts of SparkContext's start-up that judge sizes, in its order. */
final class Driver {
  private final SparkConf conf;
  private final Answer answer;
  private ResourceProfileManager profiles;

  Driver(SparkConf conf, Answer answer) {
    this.conf = conf;
    this.answer = answer;
  }

  /** What happens before the driver turns to YARN. */
  void start() {
    ResourceProfile$.MODULE$.clearDefaultProfile();
    answer.attempt("settings", conf::validateSettings);
    answer.attempt("driver-resources", this::discoverResources);
    answer.attempt("profile", this::buildProfile);
    answer.attempt("memory", this::startMemoryManager);
    answer.attempt("executor-count", this::countExecutors);
  }

  /** What happens once the application master has registered. */
  void finishStarting() {
    if (profiles != null && Boolean.TRUE.equals(answer.dynamic)) {
      answer.attempt("dynamic-allocation", this::startAllocationManager);
    }
  }

  private void discoverResources() {
    var scripted = conf.clone().set("spark.resources.discoveryPlugin", Script.class.getName());
    ResourceUtils.getOrDiscoverAllResources(scripted, "spark.driver", Option.empty());
  }

  private void buildProfile() {
    profiles = new ResourceProfileManager(conf, new LiveListenerBus(conf));
    answer.tasksPerExecutor = profiles.defaultResourceProfile().maxTasksPerExecutor(conf);
    answer.limitingResource = profiles.defaultResourceProfile().limitingResource(conf);
  }

  /** spark.testing.memory is Spark's own name for the heap that the running JVM reports. */
  private void startMemoryManager() throws Exception {
    SparkConf sized = conf.clone();
    if (answer.driverHeap != null) {
      sized.setIfMissing("spark.testing.memory", Heap.reported(answer.driverHeap));
    }
    UnifiedMemoryManager.apply(sized, 1);
  }

  private void countExecutors() {
    answer.dynamic = Utils.isDynamicAllocationEnabled(conf);
    if (answer.dynamic) {
      answer.maxExecutors = (Integer) conf.get(package$.MODULE$.DYN_ALLOCATION_MAX_EXECUTORS());
    }
    int fallback = SchedulerBackendUtils.DEFAULT_NUMBER_EXECUTORS();
    answer.initialExecutors = SchedulerBackendUtils.getInitialTargetExecutorNumber(conf, fallback);
  }

  private void startAllocationManager() {
    var events = new LiveListenerBus(conf);
    new ExecutorAllocationManager(
        null, events, conf, Option.empty(), new SystemClock(), profiles, false);
  }

  /** Stands for a discovery script that finds what was asked for, so that none is ever run. */
  public static final class Script implements ResourceDiscoveryPlugin {
    @Override
    public Optional<ResourceInformation> discoverResource(ResourceRequest request, SparkConf conf) {
      var addresses = LongStream.range(0, request.amount()).mapToObj(Long::toString);
      String name = request.id().resourceName();
      return request
          .discoveryScript()
          .map(script -> new ResourceInformation(name, addresses.toArray(String[]::new)));
    }
  }
}
