package allot.bench;

import org.apache.hadoop.yarn.server.webproxy.ProxyCA;

/** The YARN oracle without the web proxy's key pair, which is slow to make and decides no grant. */
public final class LeanYarn {
  private LeanYarn() {}

  public static void main(String[] args) throws Exception {
    Oracle.field("LocalResourceManager", "authority").set(null, new ProxyCA());
    Oracle.run();
  }
}
