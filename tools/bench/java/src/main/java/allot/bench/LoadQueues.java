package allot.bench;

import java.io.FileInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.LocalConfigurationProvider;
import org.apache.hadoop.yarn.server.resourcemanager.RMContextImpl;
import org.apache.hadoop.yarn.server.resourcemanager.nodelabels.RMNodeLabelsManager;
import org.apache.hadoop.yarn.server.resourcemanager.placement.PlacementManager;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CSQueue;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacityScheduler;

/**
 * Loads a file into the Capacity Scheduler alone, with no ResourceManager around it. Prints each
 * queue's path and its share of the cluster.
 */
public final class LoadQueues {
  private LoadQueues() {}

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration(false);
    conf.addResource(new FileInputStream(args[0]));
    RMNodeLabelsManager labels = new RMNodeLabelsManager();
    labels.init(conf);
    RMContextImpl context = new RMContextImpl();
    context.setYarnConfiguration(conf);
    context.setConfigurationProvider(new LocalConfigurationProvider());
    context.setNodeLabelManager(labels);
    context.setQueuePlacementManager(new PlacementManager());
    CapacityScheduler scheduler = new CapacityScheduler();
    context.setScheduler(scheduler);
    scheduler.setConf(conf);
    scheduler.setRMContext(context);
    scheduler.init(conf);
    StringBuilder lines = new StringBuilder();
    describe(scheduler.getRootQueue(), lines);
    System.out.print(lines);
    Runtime.getRuntime().halt(0);
  }

  private static void describe(CSQueue queue, StringBuilder lines) {
    lines.append(queue.getQueuePath()).append(' ').append(queue.getAbsoluteCapacity()).append('\n');
    if (queue.getChildQueues() != null) {
      queue.getChildQueues().forEach(child -> describe(child, lines));
    }
  }
}
