package gopher.panel.data;

import gopher.browser.Changes;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import org.jspecify.annotations.Nullable;

/** Which account is on show, for the parts of the shell that outlive a change of account. */
public final class CurrentAccount {
  private @Nullable OpenAccount account;

  /** Null before the first load, and after everything was deleted. */
  public @Nullable OpenAccount get() {
    return account;
  }

  /** Only the account on show is indexed. */
  public void set(@Nullable OpenAccount next) {
    if (account != null) {
      account.indexing().stop();
      account.stories().stop();
    }
    account = next;
    if (next != null) {
      next.indexing().checkSoon();
      next.stories().libraryChanged();
    }
  }

  /** When the account was last checked; null if never. */
  public @Nullable Long checkedMs() {
    return account == null ? null : account.summary().checkedMs();
  }

  public long patreonTimeMs() {
    return account == null ? System.currentTimeMillis() : account.patreonTimeMs();
  }

  /** Reads again what a change has made stale. */
  public Async<Unit> catchUp(Changes.Topic topic) {
    if (account == null || topic == Changes.Topic.STATUS) {
      return Async.done();
    }
    if (topic == Changes.Topic.MARKS) {
      return account.reloadMarks();
    }
    account.indexing().checkSoon();
    // Stories rest on their creator's name and catalogue, so they are read again after those.
    return account.reload().always(account.stories()::libraryChanged);
  }
}
