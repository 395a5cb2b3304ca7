package gopher.sandbox.world;

/**
 * A creator's page.
 *
 * @param usualStanding what every account has here until a test says otherwise
 */
public record Campaign(
    String id,
    String name,
    String vanity,
    String creationName,
    MediaFile avatar,
    Standing usualStanding) {
  public String url() {
    return World.ORIGIN + "/" + vanity;
  }
}
