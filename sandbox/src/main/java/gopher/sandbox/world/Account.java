package gopher.sandbox.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A patron. The name is the value of the session cookie. */
public final class Account {
  private final String name;
  private final String id;
  private final Map<String, Standing> standings = new ConcurrentHashMap<>();
  private volatile boolean signedIn = true;

  Account(String name) {
    this.name = name;
    // Derived from the name, so that it is the same in every process and after a restart.
    this.id =
        Long.toString(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).getMostSignificantBits() >>> 24);
  }

  public String name() {
    return name;
  }

  /** The user id that the API reports. */
  public String id() {
    return id;
  }

  public Standing standing(Campaign campaign) {
    return standings.getOrDefault(campaign.id(), campaign.usualStanding());
  }

  /** Joins, leaves, upgrades or lapses. */
  public void setStanding(Campaign campaign, Standing standing) {
    standings.put(campaign.id(), standing);
  }

  public boolean isMemberOf(Campaign campaign) {
    return standing(campaign) != Standing.NOT_A_MEMBER;
  }

  public boolean canView(WorldPost post) {
    return post.access().compareTo(standing(post.campaign()).reach()) <= 0;
  }

  /** As {@link #canView(WorldPost)}, for a visitor who may be signed out. */
  public static boolean opens(@Nullable Account visitor, WorldPost post) {
    return visitor == null ? post.access() == Access.PUBLIC : visitor.canView(post);
  }

  public boolean isSignedIn() {
    return signedIn;
  }

  /** Ends the session on the server: the browser still sends its cookie, to no effect. */
  public void signOut() {
    signedIn = false;
  }

  public void signIn() {
    signedIn = true;
  }
}
