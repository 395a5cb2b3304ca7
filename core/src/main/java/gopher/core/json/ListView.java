package gopher.core.json;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A read-only list that makes each element when it is asked for. */
public final class ListView<T> extends AbstractList<T> implements RandomAccess {
  private final int size;
  private final IntFunction<T> element;

  public ListView(int size, IntFunction<T> element) {
    this.size = size;
    this.element = element;
  }

  @Override
  public T get(int index) {
    return element.apply(index);
  }

  @Override
  public int size() {
    return size;
  }
}
