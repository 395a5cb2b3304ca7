package gopher.sandbox.site;

import static gopher.sandbox.site.Html.escape;
import static java.util.stream.Collectors.joining;

import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;
import gopher.sandbox.world.Account;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import org.jspecify.annotations.Nullable;

/** The pages that a patron would have open. They fetch nothing, so they add nothing to the log. */
public final class Site {
  public static final String SESSION_COOKIE = "session_id";
  public static final String USUAL_ACCOUNT = "patron";
  private static final int LISTED_POSTS = 50;

  private final World world;
  private final @Nullable Account viewer;

  public Site(World world, @Nullable Account viewer) {
    this.world = world;
    this.viewer = viewer;
  }

  public WebResponse answer(WebRequest request) {
    String path = request.path();
    return switch (path) {
      case "/", "/home" -> home();
      case "/login" -> login(request.query().getOrDefault("as", USUAL_ACCOUNT));
      case "/logout" -> leave("Signing out", "; Max-Age=0");
      default ->
          (path.contains("/posts/")
                  ? world.post(path.replaceFirst(".*\\D", "")).map(this::post)
                  : world.campaigns().stream()
                      .filter(campaign -> path.equals("/" + campaign.vanity()))
                      .findFirst()
                      .map(this::creator))
              .orElseGet(() -> Html.page(404, "Not found", "<h1>There is no such page</h1>"));
    };
  }

  private WebResponse login(String name) {
    if (!name.matches("[\\w.@-]+")) {
      return WebResponse.text(400, "An account's name may hold letters, digits and _ . @ - only.");
    }
    world.account(name).signIn();
    return leave("Signing in", name + "; Max-Age=31536000");
  }

  /**
   * A page and not a redirect, because the tab of a real sign-in shows this address for a while.
   */
  private static WebResponse leave(String title, String cookie) {
    return Html.page(200, title, "<h1>" + title + "…</h1>")
        .withHeader(
            "Set-Cookie",
            SESSION_COOKIE + "=" + cookie + "; Path=/; Secure; HttpOnly; SameSite=Lax")
        .withHeader("Refresh", "0; url=/home");
  }

  private WebResponse home() {
    String session =
        viewer == null
            ? "You are signed out. <a href=\"/login\">Sign in</a>"
            : "Signed in as <b>" + escape(viewer.name()) + "</b>. <a href=\"/logout\">Sign out</a>";
    String creators =
        world.campaigns().stream()
            .map(
                campaign -> card("/" + campaign.vanity(), campaign.name(), campaign.creationName()))
            .collect(joining());
    return Html.page(
        200,
        "Practice Patreon",
        """
        <h1>Home</h1><p>%s</p>
        <p class="quiet">Keep this tab open and press Gopher's toolbar button to read these creators in the panel.</p>
        <div class="cards">%s</div>"""
            .formatted(session, creators));
  }

  private WebResponse creator(Campaign campaign) {
    String posts =
        world.posts(campaign).stream()
            .limit(LISTED_POSTS)
            .map(post -> card(post.path(), post.title(), WebResponse.httpDate(post.publishedMs())))
            .collect(joining());
    return Html.page(
        200,
        campaign.name(),
        "<h1>%s</h1><p class=\"quiet\">%s</p><div class=\"cards\">%s</div>"
            .formatted(escape(campaign.name()), escape(campaign.creationName()), posts));
  }

  private WebResponse post(WorldPost post) {
    String note =
        Account.opens(viewer, post)
            ? "On Patreon, the post and its comments would be here."
            : "This post is locked.";
    return Html.page(
        200,
        post.title(),
        "<h1 dir=\"auto\">%s</h1><p>By <a href=\"/%s\">%s</a></p><p class=\"quiet\">%s</p>"
            .formatted(
                escape(post.title()),
                post.campaign().vanity(),
                escape(post.campaign().name()),
                note));
  }

  private static String card(String path, String title, String detail) {
    return "<a class=\"card\" href=\"%s\"><b dir=\"auto\">%s</b><span class=\"quiet\">%s</span></a>"
        .formatted(path, escape(title), escape(detail));
  }
}
