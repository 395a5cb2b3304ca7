package gopher.core.service;

import gopher.core.sync.News;
import org.jspecify.annotations.Nullable;

/** What the worker can do in the browser besides storing and sending. */
public interface Host {
  /** Sets the one alarm, which calls {@link Service#wake}; null clears it. */
  void setAlarm(@Nullable Long wallMs);

  /** The status or the unread count may have changed. {@code accountId} is the one on show. */
  void showState(String accountId, Attention attention);

  /** Posts came while nobody was looking, and the user wants to be told. */
  void notifyOf(News news);

  /** Whether Gopher can carry on without the user. */
  enum Attention {
    NONE,
    NEEDED
  }
}
