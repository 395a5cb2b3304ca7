package gopher.harness;

/** The panel's list of posts, as a user deals with it. */
public final class PostList {
  private PostList() {}

  public static Element titles(Page panel) {
    return panel.css(".post-title");
  }

  /** Waits for a post's title, and presses the "1 new" button if the post is behind it. */
  public static Element awaitPost(Page panel, String title) {
    Element post = titles(panel).withText(title);
    Element newPosts = panel.css(".new-posts");
    Wait.until(
        "the post \"" + title + "\"",
        () -> {
          if (newPosts.isVisible()) {
            newPosts.click();
          }
          return post.isVisible();
        });
    return post;
  }
}
