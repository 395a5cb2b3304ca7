package gopher.core.posts;

/**
 * A post as one answer gave it.
 *
 * @param whole false if the answer left out the post's date, or what the post refers to
 */
public record FetchedPost(Post post, PostContent content, boolean whole) {}
