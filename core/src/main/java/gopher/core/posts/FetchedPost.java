package gopher.core.posts;

/** A post as one answer gave it. */
public record FetchedPost(Post post, PostContent content) {}
