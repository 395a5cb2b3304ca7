package gopher.panel.search;

import gopher.browser.idb.Database;
import gopher.browser.idb.Transaction;
import gopher.core.async.Async;
import java.util.function.Function;

/** A read that settles with its last request, a round trip before its transaction is confirmed. */
final class EagerRead {
  private EagerRead() {}

  static <T> Async<T> of(
      Database database, Function<Transaction, Async<T>> work, String... stores) {
    Async<T> result = new Async<>();
    database
        .read(transaction -> work.apply(transaction).accept(result::complete), stores)
        .listen(confirmed -> {}, result::fail);
    return result;
  }
}
