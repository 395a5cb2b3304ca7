package gopher.core.sync;

import java.util.ArrayList;
import java.util.List;

/** The unread posts that one job has brought. */
public record News(String accountId, List<Item> items) {
  private static final int MAX_NAMES = 4;

  /**
   * {@code backlog} marks a post from before Gopher knew its creator, which is no cause to notify.
   */
  public record Item(String campaignId, String creatorName, boolean backlog) {}

  /** What a notification says: how many posts, and the first few of their creators. */
  public record Digest(int posts, String creators) {}

  public Digest digest(List<String> mutedCampaignIds) {
    int posts = 0;
    List<String> names = new ArrayList<>();
    for (Item item : items) {
      if (!item.backlog() && !mutedCampaignIds.contains(item.campaignId())) {
        posts++;
        if (!item.creatorName().isEmpty() && !names.contains(item.creatorName())) {
          names.add(item.creatorName());
        }
      }
    }
    StringBuilder creators = new StringBuilder();
    for (int i = 0; i < Math.min(names.size(), MAX_NAMES + 1); i++) {
      creators.append(i == 0 ? "" : ", ").append(i < MAX_NAMES ? names.get(i) : "…");
    }
    return new Digest(posts, creators.toString());
  }
}
