package allot.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceInformation;
import org.apache.hadoop.yarn.api.records.ResourceTypeInfo;
import org.apache.hadoop.yarn.util.resource.DominantResourceCalculator;
import org.apache.hadoop.yarn.util.resource.ResourceUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One pass over the cases of a file. Every result is stored, and written out at the end. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Calculator {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final DominantResourceCalculator DOMINANT = new DominantResourceCalculator();

  @Param("cases.json")
  public String casesFile;

  @Param("answers.json")
  public String answersFile;

  private Resource[][] cases;
  private long[] numbers;
  private Resource[] resources;

  @Setup
  public void read() throws IOException {
    long[][][] amounts = JSON.readValue(new File(casesFile), long[][][].class);
    List<ResourceTypeInfo> types = new ArrayList<>();
    types.add(ResourceTypeInfo.newInstance("memory-mb", "Mi"));
    types.add(ResourceTypeInfo.newInstance("vcores", ""));
    while (types.size() < amounts[0][0].length) {
      types.add(ResourceTypeInfo.newInstance("type" + types.size(), ""));
    }
    ResourceUtils.reinitializeResources(types);
    cases =
        Arrays.stream(amounts)
            .map(args -> Arrays.stream(args).map(Calculator::resource).toArray(Resource[]::new))
            .toArray(Resource[][]::new);
    numbers = new long[cases.length];
    resources = new Resource[cases.length];
  }

  @TearDown
  public void write() throws IOException {
    Object answers =
        resources[0] == null ? numbers : Arrays.stream(resources).map(Calculator::amounts).toList();
    JSON.writeValue(new File(answersFile), answers);
  }

  @Benchmark
  public void compare() {
    for (int i = 0; i < cases.length; i++) {
      Resource[] args = cases[i];
      numbers[i] = DOMINANT.compare(args[0], args[1], args[2]);
    }
  }

  @Benchmark
  public void fitsIn() {
    for (int i = 0; i < cases.length; i++) {
      Resource[] args = cases[i];
      numbers[i] = DOMINANT.fitsIn(args[0], args[1]) ? 1 : 0;
    }
  }

  @Benchmark
  public void normalize() {
    for (int i = 0; i < cases.length; i++) {
      Resource[] args = cases[i];
      resources[i] = DOMINANT.normalize(args[0], args[1], args[2], args[3]);
    }
  }

  @Benchmark
  public void computeAvailableContainers() {
    for (int i = 0; i < cases.length; i++) {
      Resource[] args = cases[i];
      numbers[i] = DOMINANT.computeAvailableContainers(args[0], args[1]);
    }
  }

  /** The light form that the schedulers use, not the protobuf one. */
  private static Resource resource(long[] amounts) {
    Resource resource = Resource.newInstance(amounts[0], (int) amounts[1]);
    for (int type = 2; type < amounts.length; type++) {
      resource.setResourceValue(type, amounts[type]);
    }
    return resource;
  }

  private static long[] amounts(Resource resource) {
    return Arrays.stream(resource.getResources()).mapToLong(ResourceInformation::getValue).toArray();
  }
}
