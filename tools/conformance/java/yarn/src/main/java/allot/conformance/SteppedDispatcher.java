package allot.conformance;

import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.yarn.event.AsyncDispatcher;
import org.apache.hadoop.yarn.event.Event;
import org.apache.hadoop.yarn.event.EventHandler;
import org.apache.hadoop.yarn.server.resourcemanager.RMFatalEvent;

/** Holds the ResourceManager's events until they are drained, in order, on the caller's thread. */
final class SteppedDispatcher extends AsyncDispatcher {
  private final ConcurrentLinkedQueue<Event<?>> events = new ConcurrentLinkedQueue<>();

  @Override
  protected void serviceStart() {}

  @Override
  @SuppressWarnings("rawtypes")
  public EventHandler<Event> getEventHandler() {
    return events::add;
  }

  /** What would end a real ResourceManager is thrown to the caller. */
  @SuppressWarnings("unchecked")
  void drain() {
    for (Event<?> event = events.poll(); event != null; event = events.poll()) {
      if (event instanceof RMFatalEvent fatal) {
        throw new IllegalStateException(fatal.getExplanation());
      }
      eventDispatchers.get(event.getType().getDeclaringClass()).handle(event);
    }
  }
}
