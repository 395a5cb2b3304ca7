package gopher.core.posts;

/**
 * A post as one answer gave it.
 *
 * @param whole false if the answer left out the post's date, or what the post refers to
 * @param priceCents the least pledge that opens it; zero if it has none, or the answer does not say
 */
public record FetchedPost(Post post, PostContent content, boolean whole, int priceCents) {}
