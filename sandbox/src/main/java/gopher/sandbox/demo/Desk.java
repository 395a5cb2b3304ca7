package gopher.sandbox.demo;

import gopher.core.time.Millis;
import gopher.sandbox.world.Art;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.MediaFile;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.function.Consumer;

/** Where one creator's posts are written, dated back from now. */
record Desk(World world, Campaign campaign) {
  WorldPost hoursAgo(int hours, String title, Consumer<WorldPost> details) {
    // Nobody posts on the hour, and no two creators in the same second.
    long oddMs = Math.floorMod(title.hashCode(), 1_500) * Millis.SECOND;
    long publishedMs = world.nowMs() - hours * Millis.HOUR - oddMs;
    return world.publish(
        campaign, post -> details.accept(post.title(title).publishedAt(publishedMs)));
  }

  WorldPost daysAgo(int days, String title, Consumer<WorldPost> details) {
    return hoursAgo(days * 24, title, details);
  }

  MediaFile wide(Art art) {
    return world.picture(art, 1600, 900);
  }
}
