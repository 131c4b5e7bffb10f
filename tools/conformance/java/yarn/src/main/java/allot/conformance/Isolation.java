package allot.conformance;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/** Keeps a real cluster's files from reaching that cluster, and a run from depending on time. */
final class Isolation {
  private static final String ALLOCATION_FILE = "yarn.scheduler.fair.allocation.file";
  private static final String STATIC_GROUPS = "hadoop.user.group.static.mapping.overrides";

  private static final String OVERRIDES =
      """
      fs.defaultFS=file:///
      hadoop.http.authentication.type=simple
      hadoop.http.filter.initializers=
      hadoop.security.authentication=simple
      hadoop.security.authorization=false
      hadoop.security.credential.provider.path=
      hadoop.security.group.mapping=org.apache.hadoop.security.NullGroupsMapping
      net.topology.node.switch.mapping.impl=org.apache.hadoop.net.TableMapping
      net.topology.table.file.name=
      yarn.federation.enabled=false
      yarn.http.policy=HTTP_ONLY
      yarn.node-labels.configuration-type=centralized
      yarn.resourcemanager.address=127.0.0.1:0
      yarn.resourcemanager.admin.address=127.0.0.1:0
      yarn.resourcemanager.bind-host=127.0.0.1
      yarn.resourcemanager.configuration.provider-class=org.apache.hadoop.yarn.LocalConfigurationProvider
      yarn.resourcemanager.ha.enabled=false
      yarn.resourcemanager.hostname=127.0.0.1
      yarn.resourcemanager.nodes.exclude-path=
      yarn.resourcemanager.nodes.include-path=
      yarn.resourcemanager.recovery.enabled=false
      yarn.resourcemanager.resource-tracker.address=127.0.0.1:0
      yarn.resourcemanager.scheduler.address=127.0.0.1:0
      yarn.resourcemanager.webapp.address=127.0.0.1:0
      yarn.resourcemanager.work-preserving-recovery.scheduling-wait-ms=-1
      yarn.scheduler.capacity.schedule-asynchronously.enable=false
      yarn.scheduler.configuration.store.class=file
      yarn.scheduler.fair.continuous-scheduling-enabled=false
      yarn.scheduler.fair.update-interval-ms=0
      yarn.timeline-service.enabled=false
      yarn.web-proxy.address=
      yarn.webapp.api-service.enable=false
      yarn.webapp.ui2.enable=false
      """;

  private Isolation() {}

  static void apply(Configuration conf) {
    OVERRIDES.lines().map(line -> line.split("=", 2)).forEach(pair -> conf.set(pair[0], pair[1]));
    String allocations = conf.get(ALLOCATION_FILE, "");
    if (allocations.matches("(?is)((hdfs|file|s3a|viewfs):)?/.*")) {
      conf.set(ALLOCATION_FILE, ConfFolder.resolve(new File(allocations).getName()).toString());
    }
  }

  /** The groups given, else those of the files' static mapping, else one named as the user. */
  static void setGroups(Configuration conf, String user, JsonNode groups) {
    String given = groups.isArray() ? user + "=" + String.join(",", Json.strings(groups)) : "";
    conf.set(STATIC_GROUPS, String.join(";", user + "=" + user, conf.get(STATIC_GROUPS), given));
  }

  /** An XML include or entity may name a URL, which Hadoop would fetch. */
  static void refuseRemoteUrls() {
    URLStreamHandler refusal =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) throws IOException {
            throw new IOException("The oracle does not fetch " + url);
          }
        };
    Set<String> remote = Set.of("http", "https", "ftp");
    URL.setURLStreamHandlerFactory(protocol -> remote.contains(protocol) ? refusal : null);
  }
}
