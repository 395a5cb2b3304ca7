package gopher.sandbox.budgets;

import gopher.core.budgets.Usage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Counters of one process. When it is full, it forgets the one that was used longest ago. */
final class MemoryStore implements UsageStore {
  static final int USUAL_CAPACITY = 50_000;

  private final int capacity;
  private final Map<String, Usage> byLastUse =
      new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

  MemoryStore(int capacity) {
    this.capacity = capacity;
  }

  @Override
  public synchronized Usage getAndUpdate(
      String key, long expiresInMs, UnaryOperator<Usage> change) {
    Usage before = byLastUse.getOrDefault(key, Usage.NONE);
    byLastUse.put(key, change.apply(before));
    if (byLastUse.size() > capacity) {
      byLastUse.remove(byLastUse.keySet().iterator().next());
    }
    return before;
  }
}
