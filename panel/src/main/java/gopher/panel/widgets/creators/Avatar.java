package gopher.panel.widgets.creators;

import gopher.core.posts.Creator;
import gopher.panel.data.OpenAccount;
import gopher.panel.data.media.MediaLoader;
import gopher.panel.widgets.El;
import gopher.panel.widgets.media.PictureFrame;

/** A creator's picture, with their initial until it has loaded. */
public final class Avatar {
  private static final String CREATOR_ID = "data-avatar-of";

  private Avatar() {}

  public static El of(MediaLoader media, Creator creator) {
    El frame = El.of("span", "avatar").attr("aria-hidden", "true").attr(CREATOR_ID, creator.id());
    showInitial(frame, creator);
    return PictureFrame.decorate(frame, media, creator.avatarUrl(), creator.id());
  }

  /** Writes every initial within {@code parent} again. */
  static void update(El parent, OpenAccount account) {
    for (El frame : parent.all("[" + CREATOR_ID + "]")) {
      showInitial(frame, account.creator(frame.attr(CREATOR_ID)));
    }
  }

  private static void showInitial(El frame, Creator creator) {
    String name = creator.name().trim();
    frame.attr(
        "data-initial", name.isEmpty() ? "" : name.substring(0, name.offsetByCodePoints(0, 1)));
  }
}
