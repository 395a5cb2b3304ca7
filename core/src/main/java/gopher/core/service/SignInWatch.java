package gopher.core.service;

import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.json.Json;
import gopher.core.storage.Store;
import gopher.core.text.Ascii;
import java.util.List;

/** Notices a tab on its way through Patreon's sign-in pages, after which the account may differ. */
final class SignInWatch {
  private static final String KEY = "sign-in-tabs";
  private static final int MAX_TABS = 20;
  private static final List<String> PAGES = List.of("login", "logout", "signup", "auth");

  /** Where a tab stands. */
  enum Visit {
    ELSEWHERE,
    ON_SIGN_IN_PAGE,
    JUST_LEFT
  }

  private final Store session;
  private final SerialQueue turns = new SerialQueue();

  SignInWatch(Store session) {
    this.session = session;
  }

  Async<Visit> see(int tabId, String path) {
    List<String> segments = Ascii.split(path, "/?#");
    boolean onPage = !segments.isEmpty() && PAGES.contains(segments.get(0));
    return turns.run(
        () ->
            session
                .read(KEY)
                .then(
                    stored -> {
                      List<Integer> tabIds = stored.list(Json::asInt);
                      boolean wasOnPage = tabIds.remove(Integer.valueOf(tabId));
                      if (!onPage && !wasOnPage) {
                        return Async.of(Visit.ELSEWHERE);
                      }
                      if (onPage) {
                        tabIds.add(0, tabId);
                      }
                      if (tabIds.size() > MAX_TABS) {
                        tabIds.remove(MAX_TABS);
                      }
                      return session
                          .write(KEY, Json.array(tabIds, Json::of))
                          .map(saved -> onPage ? Visit.ON_SIGN_IN_PAGE : Visit.JUST_LEFT);
                    }));
  }
}
