package gopher.panel.views.creators;

import gopher.browser.chrome.Strings;
import gopher.core.looking.GridOffer;
import gopher.core.posts.Creator;
import gopher.core.reading.PostFilter;
import gopher.core.reading.PostGroup;
import gopher.panel.data.OpenAccount;
import gopher.panel.widgets.Blocks;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.El;
import gopher.panel.widgets.Toasts;
import gopher.panel.widgets.media.ViewerLink;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/** Lets a creator's page show their pictures as a grid, in place of the list of posts. */
public final class CreatorPictures {
  private final ViewerLink link;
  private final Toasts toasts;
  private final Creator creator;
  private final El posts = Controls.bare("view-tab", () -> show(false)).text(Strings.get("posts"));
  private final El pictures =
      Controls.bare("view-tab", () -> show(true)).text(Strings.get("pictures"));
  private final El grid = El.div("picture-grid");
  private final El element =
      El.div("creator-pictures", Blocks.actions(posts, pictures), grid).visible(false);
  private boolean filled;

  public CreatorPictures(
      OpenAccount account, Toasts toasts, Creator creator, Consumer<String> openPost) {
    link =
        new ViewerLink(
            account.id(),
            grid,
            exit -> {
              if (exit.asked()) {
                openPost.accept(exit.postId());
              }
            });
    this.toasts = toasts;
    this.creator = creator;

    show(false);
    account
        .library()
        .page(PostFilter.of(PostGroup.ALL).withCreator(creator.id()), null, GridOffer.SAMPLE_POSTS)
        .map(latest -> GridOffer.of(latest, Window.current().getInnerWidth()))
        .accept(
            offer -> {
              element.visible(offer != GridOffer.NONE);
              // With thumbnails turned off, no picture loads unasked.
              show(offer == GridOffer.FIRST && El.root().matches("[data-thumbnails]"));
            })
        .reportFailure();
  }

  /** While it shows the grid, a style hides what follows it. */
  El element() {
    return element;
  }

  boolean showsGrid() {
    return element.matches("[data-full-width]");
  }

  /** The keys that move through a list lead into the grid, which then hears them itself. */
  boolean pressed(String key) {
    El tile = grid.first("[tabindex='0']");
    if (tile == null || !(key.equals("j") || key.equals("k"))) {
      return false;
    }
    tile.focus();
    tile.reveal();
    return true;
  }

  private void show(boolean asGrid) {
    posts.attr("aria-pressed", String.valueOf(!asGrid));
    pictures.attr("aria-pressed", String.valueOf(asGrid));
    element.flag("data-full-width", asGrid);
    grid.visible(asGrid);
    if (asGrid && !filled) {
      filled = true;
      toasts.showFailureOf(link.fillGrid(creator));
    }
  }
}
