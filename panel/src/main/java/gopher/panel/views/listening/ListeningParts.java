package gopher.panel.views.listening;

import gopher.browser.Changes;
import gopher.browser.JsJson;
import gopher.browser.library.LibrarySchema;
import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import gopher.core.listening.Playlist;
import gopher.panel.data.StoredPreferences;
import gopher.panel.data.listening.PlayerRemote;
import gopher.panel.widgets.El;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Fills the room that the panel has made for listening, for the account that it shows. */
public final class ListeningParts {
  private final StoredPreferences preferences = new StoredPreferences();
  private final PlayerRemote remote =
      new PlayerRemote(
          preferences, AccountListening::playerChanged, AccountListening::libraryChanged);
  private final SerialQueue requests = new SerialQueue();
  private @Nullable AccountListening account;

  public ListeningParts() {
    // The panel has told the user if the preferences cannot be read.
    requests.run(preferences::load).ignoreFailure();
    for (Changes.Topic topic :
        List.of(Changes.Topic.PLAYLIST, Changes.Topic.MARKS, Changes.Topic.REPLACED)) {
      Changes.listen(topic, postIds -> AccountListening.libraryChanged());
    }
  }

  /** The request comes from {@code Player}. */
  public void fill(Json request) {
    requests.run(() -> follow(request).accept(followed -> fillPart(request))).reportFailure();
  }

  private Async<Unit> follow(Json request) {
    String id = request.get("accountId").text();
    if (account != null && account.accountId.equals(id)) {
      return Async.done();
    }
    El bar = elementOf(request.get("bar")).visible(false).set();
    account = null;
    remote.follow(id);
    return id.isEmpty()
        ? Async.done()
        : LibrarySchema.open(id)
            .accept(
                database -> {
                  account = new AccountListening(request, database, remote, preferences);
                  new PlayerBar(account, bar).start();
                });
  }

  private void fillPart(Json request) {
    AccountListening own = account;
    String part = request.get("part").text();
    El room = elementOf(request.get("room"));
    if (own == null || room.matches("[data-listening]")) {
      return;
    }
    if (part.equals("tile")) {
      new ListenTile(own, room, Playlist.Entry.fromJson(request)).start();
    } else if (part.equals("shelf")) {
      new BegunEpisodes(own, room).start();
    }
  }

  private static El elementOf(Json node) {
    return El.wrap((HTMLElement) Objects.requireNonNull(JsJson.toJs(node)));
  }
}
