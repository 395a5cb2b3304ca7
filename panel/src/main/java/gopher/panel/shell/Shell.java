package gopher.panel.shell;

import gopher.browser.Changes;
import gopher.browser.chrome.Storage;
import gopher.core.async.Async;
import gopher.core.async.SerialQueue;
import gopher.core.settings.Accounts;
import gopher.panel.Views;
import gopher.panel.ui.El;
import gopher.panel.ui.Page;
import org.jspecify.annotations.Nullable;

/** The frame around the views: it follows the current account and routes changes and keys. */
public final class Shell {
  private final Navigation navigation = new Navigation(this::frame);
  private final Context context = new Context(navigation);
  private final Header header = new Header(context);
  private final SerialQueue switches = new SerialQueue();
  private @Nullable String accountId;

  public void start() {
    El.body().add(header.element(), navigation.element(), context.toasts().element());
    for (Changes.Topic topic : Changes.Topic.values()) {
      Changes.listen(topic, postIds -> context.dispatch(topic, postIds));
    }
    Keys.listen(context);
    Page.on("pagehide", event -> context.flush());
    Storage.LOCAL.watch(Accounts.KEY, stored -> follow(Accounts.fromJson(stored)));
    context.run(Accounts.load(Storage.LOCAL).accept(this::follow));
  }

  private void frame(View view) {
    header.show(view);
  }

  private void follow(Accounts accounts) {
    String id = accounts.currentId();
    if (!id.equals(accountId)) {
      accountId = id;
      context.run(
          switches.run(
              () ->
                  id.isEmpty()
                      ? Async.done().accept(now -> show(null))
                      : Account.open(id, postIds -> context.announce(Changes.Topic.MARKS, postIds))
                          .accept(this::show)));
    }
  }

  private void show(@Nullable Account account) {
    context.show(account);
    navigation.reset(Views.home(context));
  }
}
