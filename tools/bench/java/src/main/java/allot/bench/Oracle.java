package allot.bench;

import java.lang.reflect.Field;

/** Whichever conformance oracle is on the class path. */
final class Oracle {
  private Oracle() {}

  static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName("allot.conformance." + name);
  }

  static Field field(String type, String name) throws ReflectiveOperationException {
    Field field = type(type).getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  static void run() throws ReflectiveOperationException {
    type("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
  }
}
