package gopher.panel.creators;

import gopher.core.posts.Creator;
import gopher.panel.media.Picture;
import gopher.panel.shell.Context;
import gopher.panel.ui.El;

/** A creator's picture, with their initial until it has loaded. */
final class Avatar {
  private Avatar() {}

  static El of(Context context, Creator creator) {
    String name = creator.name().trim();
    El frame =
        El.of("span", "avatar")
            .attr("aria-hidden", "true")
            .attr(
                "data-initial",
                name.isEmpty() ? "" : name.substring(0, name.offsetByCodePoints(0, 1)));
    return Picture.decorate(frame, context.account().media(), creator.avatarUrl(), creator.id());
  }
}
