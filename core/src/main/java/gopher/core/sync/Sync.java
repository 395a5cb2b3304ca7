package gopher.core.sync;

import gopher.core.async.Async;
import gopher.core.json.JsonParser;
import gopher.core.requests.Dispatcher;
import gopher.core.requests.Tabs;
import gopher.core.settings.Accounts;
import gopher.core.time.Clock;
import java.util.List;
import java.util.Optional;

/** What every {@link Job} works with. */
public record Sync(
    Librarian librarian, Dispatcher dispatcher, Tabs tabs, Clock clock, JsonParser parser) {
  /**
   * The cookie store to work in: the shown account's if it has a tab, else one whose account is not
   * known, else any.
   */
  Async<Optional<String>> chooseCookieStore() {
    Async<List<Tabs.Tab>> open = tabs.open();
    Async<Accounts> shown = librarian.accounts();
    return librarian
        .signIns()
        .then(
            signIns ->
                shown.then(
                    accounts -> open.map(found -> best(found, signIns, accounts.currentId()))));
  }

  /** The account of that cookie store. Empty with no tab, or while it is in doubt. */
  public Async<Optional<String>> signedIn() {
    return chooseCookieStore()
        .then(store -> librarian.signIns().map(signIns -> store.map(signIns::accountIn)));
  }

  private static Optional<String> best(List<Tabs.Tab> open, SignIns signIns, String shownId) {
    String best = null;
    int bestRank = -1;
    for (Tabs.Tab tab : open) {
      String accountId = signIns.accountIn(tab.cookieStore());
      int rank = accountId == null ? 1 : accountId.equals(shownId) ? 2 : 0;
      if (rank > bestRank) {
        best = tab.cookieStore();
        bestRank = rank;
      }
    }

    return Optional.ofNullable(best);
  }
}
