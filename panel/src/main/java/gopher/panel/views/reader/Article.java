package gopher.panel.views.reader;

import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.core.listening.ShowNotes;
import gopher.core.posts.Post;
import gopher.core.posts.PostContent;
import gopher.core.posts.PostKind;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Body;
import gopher.core.reading.Links;
import gopher.core.reading.Markup;
import gopher.core.reading.MediaLinks;
import gopher.core.reading.OpenedPost;
import gopher.core.stories.Series;
import gopher.core.text.Blank;
import gopher.panel.data.OpenAccount;
import gopher.panel.widgets.Blocks;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.El;
import gopher.panel.widgets.Icon;
import gopher.panel.widgets.PostWording;
import gopher.panel.widgets.Toasts;
import gopher.panel.widgets.Typesetting;
import gopher.panel.widgets.media.Attachment;
import gopher.panel.widgets.media.PictureFrame;
import gopher.panel.widgets.media.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws a post of any type. Whatever the panel cannot show is named, with a link to Patreon. */
public final class Article {
  private final OpenAccount account;
  private final Player player;
  private final Consumer<String> openPost;
  private final Consumer<Series> openSeries;
  private final StoryLine storyLine;
  private final OpenedPost reading;
  private final Post post;
  private final PostContent content;
  private final VideoCard video;

  public Article(
      OpenAccount account,
      Player player,
      Consumer<String> openPost,
      Consumer<Series> openSeries,
      StoryLine storyLine,
      Toasts toasts,
      OpenedPost reading) {
    this.account = account;
    this.player = player;
    this.openPost = openPost;
    this.openSeries = openSeries;
    this.storyLine = storyLine;
    this.reading = reading;
    this.post = reading.post();
    this.content = reading.content();
    this.video = new VideoCard(account, toasts, reading.stored());
  }

  /** The children of an {@code article}. */
  List<El> draw(El lockNote) {
    List<El> parts = new ArrayList<>();
    addMedia(parts);
    if (reading.body() instanceof Body.Shown shown) {
      parts.add(
          new Prose(account, openPost, post)
              .draw(
                  isAudible()
                      ? ShowNotes.linkTimes(shown.blocks(), post.durationSeconds())
                      : shown.blocks()));
    }
    addExtras(parts);
    El note = reading.stored().locked() ? lockNote : note(parts.isEmpty());
    if (note != null) {
      parts.add(note);
    }
    parts.add(0, heading());
    parts.add(tags());
    return parts;
  }

  private boolean isAudible() {
    return content.audio() != null && !reading.stored().locked();
  }

  private El heading() {

    String length =
        post.durationSeconds() > 0 ? PostWording.playingTime(post) : PostWording.lengthOf(post);
    return El.div(
        "article-head",
        storyLine.element(),
        Typesetting.line(El.of("h1"), PostWording.titleOf(post)),
        El.div(
            "article-byline",
            storyLine.creator(),
            Blocks.hint(
                Formats.date(post.publishedMs()) + (length.isEmpty() ? "" : " · " + length))));
  }

  private El tags() {
    El tags = El.div("actions");
    post.tags().forEach(tag -> tags.add(tagLink(Series.ofTag(post.campaignId(), tag))));
    return tags;
  }

  private El tagLink(Series series) {
    return Typesetting.line(Controls.bare("chip", () -> openSeries.accept(series)), series.title());
  }

  private void addMedia(List<El> parts) {
    if (isAudible()) {
      parts.add(player.tile(post, reading.series()));
    }
    List<El> links = outwardLinks();
    boolean isVideo = !links.isEmpty() && reading.stored().isOpenVideo();
    if (isVideo) {
      links.set(0, video.draw(links.get(0), content.coverUrl()));
    }
    parts.addAll(links);
    El gallery = El.div("gallery");
    List<String> pictures = MediaLinks.gallery(content, reading.body());
    pictures.removeIf(url -> isVideo && MediaLinks.isOnlyCover(url, content, reading.body()));
    pictures.forEach(
        url ->
            gallery.add(
                PictureFrame.inPost(account.media(), post, new Markup.Picture(url, "", 0, 0))));
    if (!pictures.isEmpty()) {
      parts.add(gallery);
    }
    MediaLinks.offsite(content).forEach(picture -> parts.add(PictureFrame.linkTo(picture)));
  }

  /** The ways to what is on Patreon's page or on another site, with the post's subject first. */
  private List<El> outwardLinks() {
    List<El> links = new ArrayList<>();
    Markup.Elsewhere elsewhere = Markup.Elsewhere.of(post.kind(), content);
    if (elsewhere != null && !reading.stored().locked()) {
      links.add(Prose.elsewhere(post, elsewhere));
    }
    PostContent.Embed embed = content.embed();
    String url = embed == null ? null : Links.safe(embed.url());
    if (embed != null && url != null) {
      links.add(embedLink(embed, url));
    }
    return links;
  }

  private El embedLink(PostContent.Embed embed, String url) {
    El tile = Controls.link("tile", url);
    if (post.kind() == PostKind.VIDEO && !content.hostedVideo()) {
      String host = Links.authority(url);
      String title = Strings.get("watchOnSite", Blank.or(embed.provider(), host));
      return Blocks.tile(tile, Icon.VIDEO, title, embedNote(host, embed.subject()));
    }
    return Blocks.tile(
        tile,
        Icon.LINK,
        Blank.or(embed.subject(), url),
        embedNote(Links.siteOf(embed, url), embed.description()));
  }

  private static El embedNote(String site, String about) {
    return El.span("hint clamp", Blank.is(about) ? site : site + " · " + about);
  }

  void showMarks(StoredPost next) {
    video.show(next);
  }

  private void addExtras(List<El> parts) {
    PostContent.Poll poll = content.poll();
    if (poll != null) {
      parts.add(poll(poll));
    }
    List<PostContent.Media> attached = MediaLinks.attached(content);
    if (!attached.isEmpty()) {
      El files = El.div("tiles");
      attached.forEach(file -> files.add(new Attachment(account.media(), post, file).element()));
      parts.add(Blocks.section(Strings.get("attachments"), files));
    }
  }

  private El poll(PostContent.Poll poll) {
    int votes = 0;
    for (PostContent.Choice choice : poll.choices()) {
      votes += Math.max(0, choice.votes());
    }
    El choices = El.of("ul");
    for (PostContent.Choice choice : poll.choices()) {
      int percent = votes == 0 ? 0 : (int) Math.rint(100.0 * Math.max(0, choice.votes()) / votes);
      choices.add(
          El.of("li")
              .style("--share", percent + "%")
              .add(
                  Typesetting.line(El.of("span"), choice.text()),
                  El.span("poll-share", Formats.percent(percent))));
    }
    return El.of("section", "card poll")
        .add(
            Typesetting.line(El.of("h2"), Blank.or(poll.question(), Strings.get("kind_poll"))),
            choices,
            Blocks.hint(Formats.count("votes", votes) + " · ")
                .add(Controls.link("", Links.pageOf(post)).text(Strings.get("voteOnPatreon"))));
  }

  /** Why there is less here than on Patreon, if there is. */
  private @Nullable El note(boolean nothingElse) {
    El link = Controls.link("button", Links.pageOf(post)).text(Strings.get("viewOnPatreon"));
    if (reading.body() instanceof Body.Shown && !content.hasBody()) {
      return Blocks.banner(Blocks.Tone.WARNING, Strings.get("previewOnly"), link);
    }
    if (reading.body() instanceof Body.Missing missing
        && (nothingElse || missing != Body.Missing.EMPTY || post.kind() == PostKind.TEXT)) {
      return Blocks.banner(
          missing == Body.Missing.EMPTY ? Blocks.Tone.INFO : Blocks.Tone.WARNING,
          Strings.get("body_" + missing.name()),
          link);
    }
    return post.kind() == PostKind.OTHER
        ? Blocks.banner(Blocks.Tone.INFO, Strings.get("unknownKind"), link)
        : null;
  }
}
