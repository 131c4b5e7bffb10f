package allot.bench;

import java.security.KeyPair;
import org.apache.hadoop.yarn.server.webproxy.ProxyCA;

/** The YARN oracle without the web proxy's key pair, which is slow to make and decides no grant. */
public final class LeanYarn {
  private LeanYarn() {}

  public static void main(String[] args) throws Exception {
    ProxyCA keyless =
        new ProxyCA() {
          @Override
          public KeyPair getCaKeyPair() {
            return new KeyPair(null, null);
          }
        };
    Oracle.field("LocalResourceManager", "authority").set(null, keyless);
    Oracle.run();
  }
}
