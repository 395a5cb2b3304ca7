package gopher.sandbox.world;

/** What Patreon calls a collection. A post joins one with {@link WorldPost#in}. */
public record Series(
    String id, Campaign campaign, String title, String description, MediaFile thumbnail) {}
