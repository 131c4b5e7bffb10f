package allot.conformance;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Reaches the members that Spark and the JDK do not make public. */
final class Private {
  @SuppressWarnings("unchecked")
  static <T> T call(Class<?> owner, Object target, String name, Object... args)
      throws ReflectiveOperationException {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name) && method.getParameterCount() == args.length) {
        method.setAccessible(true);
        return (T) method.invoke(target, args);
      }
    }
    throw new NoSuchMethodException(owner.getName() + "." + name);
  }

  @SuppressWarnings("unchecked")
  static <T> T read(Object target, String name) throws ReflectiveOperationException {
    Field field = target.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return (T) field.get(target);
  }
}
