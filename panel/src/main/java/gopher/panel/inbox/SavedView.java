package gopher.panel.inbox;

import gopher.browser.chrome.Strings;
import gopher.core.reading.PostFilter;
import gopher.core.reading.Shelf;
import gopher.panel.list.Feed;
import gopher.panel.list.FeedView;
import gopher.panel.shell.Context;

/** The starred posts. */
final class SavedView extends FeedView {
  private final Feed feed;

  SavedView(Context context) {
    PostFilter starred = PostFilter.of(Shelf.STARRED);
    feed = new Feed(context, starred, starred, filter -> {});
    context.run(feed.load());
  }

  @Override
  protected Feed feed() {
    return feed;
  }

  @Override
  public String title() {
    return Strings.get("tab_SAVED");
  }
}
