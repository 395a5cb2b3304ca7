package gopher.panel.widgets.creators;

import gopher.panel.data.OpenAccount;
import gopher.panel.widgets.El;
import gopher.panel.widgets.Typesetting;

/** A creator's name in what is drawn only once, so that a new name can reach it. */
public final class CreatorNames {
  private static final String CREATOR_ID = "data-name-of";

  private CreatorNames() {}

  public static El line(El element, OpenAccount account, String campaignId) {
    return Typesetting.line(
        element.attr(CREATOR_ID, campaignId), account.creator(campaignId).name());
  }

  /** Writes every such name, and every initial, within {@code parent} again. */
  public static void update(El parent, OpenAccount account) {
    for (El name : parent.all("[" + CREATOR_ID + "]")) {
      Typesetting.line(name, account.creator(name.attr(CREATOR_ID)).name());
    }
    Avatar.update(parent, account);
  }
}
