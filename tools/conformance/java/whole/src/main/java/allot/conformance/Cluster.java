package allot.conformance;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.MiniYARNCluster;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.apache.hadoop.yarn.server.resourcemanager.rmcontainer.RMContainer;
import org.apache.hadoop.yarn.server.resourcemanager.rmcontainer.RMContainerState;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.QueueMetrics;
import org.apache.hadoop.yarn.util.resource.ResourceUtils;

/** A real ResourceManager and real NodeManagers on loopback, configured from a folder. */
final class Cluster implements AutoCloseable {
  private final Path folder;
  private MiniYARNCluster yarn;

  Cluster(Path folder, Path data) throws IOException {
    this.folder = folder;
    System.setProperty("test.build.data", data.toString());
    Thread.currentThread().setContextClassLoader(new FolderFirst(folder));
  }

  void start(Request.Nodes nodes) throws Exception {
    var conf = configuration(nodes.resource());
    ResourceUtils.resetResourceTypes(conf);
    QueueMetrics.clearQueueMetrics();
    yarn = new MiniYARNCluster("cluster", nodes.count(), 1, 1);
    yarn.init(conf);
    yarn.start();
    if (!yarn.waitForNodeManagersToConnect(30_000)) {
      throw new IOException("The NodeManagers did not all register");
    }
    // Spark finds the ResourceManager's ports here.
    var site = new StringWriter();
    yarn.getConfig().writeXml(site);
    Files.writeString(folder.resolve("yarn-site.xml"), site.toString());
  }

  private static YarnConfiguration configuration(Map<String, Long> node) {
    var conf = new YarnConfiguration();
    conf.setLong(YarnConfiguration.YARN_MINICLUSTER_NM_PMEM_MB, node.get("memory-mb"));
    conf.setLong(YarnConfiguration.NM_VCORES, node.get("vcores"));
    conf.setBoolean(YarnConfiguration.YARN_MINICLUSTER_FIXED_PORTS, false);
    conf.set(YarnConfiguration.RM_BIND_HOST, "127.0.0.1");
    conf.set(YarnConfiguration.NM_BIND_HOST, "127.0.0.1");
    conf.set("fs.defaultFS", "file:///");
    // A nearly full disk would take the nodes out of service.
    conf.setFloat(YarnConfiguration.NM_MAX_PER_DISK_UTILIZATION_PERCENTAGE, 100);
    return conf;
  }

  /** Keeps the application master's size, and the most executors that ran at once. */
  void noteContainers(Answer answer) {
    var scheduler = yarn.getResourceManager().getResourceScheduler();
    var report =
        app()
            .map(RMApp::getCurrentAppAttempt)
            .map(attempt -> scheduler.getSchedulerAppInfo(attempt.getAppAttemptId()));
    if (report.isEmpty()) return;
    var live = report.get().getLiveContainers().stream().filter(Cluster::isRunning).toList();
    live.stream().filter(RMContainer::isAMContainer).forEach(am -> answer.am = size(am));
    var executors = live.stream().filter(each -> !each.isAMContainer()).map(Cluster::size).toList();
    if (executors.size() > answer.executors.size()) answer.executors = executors;
  }

  Answer.Application application() {
    return app()
        .map(
            app ->
                new Answer.Application(
                    app.getQueue(),
                    app.createApplicationState().name(),
                    app.getFinalApplicationStatus().name(),
                    app.getDiagnostics().toString().lines().findFirst().orElse("")))
        .orElse(null);
  }

  private Optional<RMApp> app() {
    return yarn.getResourceManager().getRMContext().getRMApps().values().stream().findFirst();
  }

  /** YARN may grant a container too many, which Spark hands back without starting it. */
  private static boolean isRunning(RMContainer container) {
    return container.getState() == RMContainerState.RUNNING;
  }

  private static Map<String, Long> size(RMContainer container) {
    Resource granted = container.getAllocatedResource();
    Map<String, Long> amounts = new LinkedHashMap<>();
    for (var type : granted.getResources()) amounts.put(type.getName(), type.getValue());
    return amounts;
  }

  @Override
  public void close() {
    // Before the NodeManagers stop, while no container has yet been orphaned.
    Run.endChildProcesses();
    if (yarn != null) yarn.stop();
  }

  /** Hadoop's test jar carries XML files of its own, which must not stand in for the request's. */
  private static final class FolderFirst extends URLClassLoader {
    FolderFirst(Path folder) throws IOException {
      super(new URL[] {folder.toUri().toURL()});
    }

    @Override
    public URL getResource(String name) {
      boolean site = name.endsWith("-site.xml") || name.endsWith("-scheduler.xml");
      URL given = findResource(name);
      return given != null || site ? given : super.getResource(name);
    }
  }
}
