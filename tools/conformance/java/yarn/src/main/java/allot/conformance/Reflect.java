package allot.conformance;

import java.lang.reflect.Method;
import org.apache.commons.lang3.reflect.MethodUtils;

/** Calls what is private, or what lives in different classes in different Hadoop versions. */
final class Reflect {
  private Reflect() {}

  static Object call(Object target, String method, Object... args) throws Exception {
    return MethodUtils.invokeMethod(target, true, method, args);
  }

  static void callStatic(Class<?> owner, String name) throws Exception {
    Method method = owner.getDeclaredMethod(name);
    method.setAccessible(true);
    method.invoke(null);
  }
}
