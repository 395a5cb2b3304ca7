package gopher.core.reading;

import gopher.core.posts.PostContent;
import gopher.core.text.Ascii;
import gopher.core.time.Millis;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells signed links apart by what they lead to, since the signature changes with each answer. */
public final class MediaLinks {
  private static final int FILE_ID_LENGTH = 32;
  private static final String EXPIRY = "token-time=";

  private MediaLinks() {}

  /** Names one rendition of one file, whichever media host serves it. */
  public static String identity(String url) {
    String bare = Links.withoutQuery(url);
    return bare.substring(Math.max(0, bare.indexOf('/', "https://".length())));
  }

  /** Names the file in all of its sizes: one picture can be cover, gallery item and in the text. */
  public static String fileId(String url) {
    for (String segment : Ascii.split(identity(url), "/")) {
      if (segment.length() == FILE_ID_LENGTH
          && Ascii.split(segment, "0123456789abcdef").isEmpty()) {
        return segment;
      }
    }
    return identity(url);
  }

  /** A link with no query, as a backup leaves it, has expired. Else false if it does not say. */
  public static boolean hasExpired(String url, long nowMs) {
    for (String parameter : Ascii.split(url, "?&#")) {
      if (parameter.startsWith(EXPIRY)) {
        OptionalLong seconds = Ascii.number(parameter.substring(EXPIRY.length()));
        return seconds.isPresent() && seconds.getAsLong() * Millis.SECOND <= nowMs;
      }
    }
    return !url.contains("?");
  }

  /** Finds the same rendition among fresh links, or else another size of the same file. */
  public static @Nullable String renewed(String url, List<String> fresh) {
    String otherSize = null;
    for (String candidate : fresh) {
      if (identity(candidate).equals(identity(url))) {
        return candidate;
      }
      if (otherSize == null && fileId(candidate).equals(fileId(url))) {
        otherSize = candidate;
      }
    }
    return otherSize;
  }

  /** Finds the file as it was uploaded among {@link #all} of a post's links, or else any size. */
  public static @Nullable String largest(String url, List<String> fresh) {
    for (int i = fresh.size() - 1; i >= 0; i--) {
      if (fileId(fresh.get(i)).equals(fileId(url))) {
        return fresh.get(i);
      }
    }
    return null;
  }

  /** Every link of a post. Those to the originals come last. */
  public static List<String> all(PostContent content, Body body) {
    List<String> urls = inText(body);
    content.images().forEach(image -> urls.add(image.url()));
    attached(content).forEach(file -> urls.add(file.url()));
    PostContent.Media audio = content.audio();
    if (audio != null) {
      urls.add(audio.url());
    }
    urls.add(content.coverUrl());
    List<PostContent.Media> originals = content.originals();
    if (originals != null) {
      originals.forEach(original -> urls.add(original.url()));
    }
    return urls;
  }

  /** The files to list below the text: the attachments, and audio that is set into the text. */
  public static List<PostContent.Media> attached(PostContent content) {
    List<PostContent.Media> files = new ArrayList<>(content.attachments());
    Set<String> listed = new HashSet<>();
    files.forEach(file -> listed.add(fileId(file.url())));
    PostContent.Media audio = content.audio();
    if (audio != null) {
      listed.add(fileId(audio.url()));
    }
    List<PostContent.Media> originals = content.originals();
    for (PostContent.Media original :
        originals == null ? List.<PostContent.Media>of() : originals) {
      if (original.mimeType().startsWith("audio/") && listed.add(fileId(original.url()))) {
        files.add(original);
      }
    }
    return files;
  }

  /** The pictures to show above the text: each file once, and none that the text shows itself. */
  public static List<String> gallery(PostContent content, Body body) {
    Set<String> shown = new HashSet<>();
    inText(body).forEach(url -> shown.add(fileId(url)));
    List<String> gallery = new ArrayList<>();
    for (PostContent.Media image : content.images()) {
      if (Links.isMedia(image.url()) && shown.add(fileId(image.url()))) {
        gallery.add(image.url());
      }
    }
    if (Links.isMedia(content.coverUrl()) && shown.add(fileId(content.coverUrl()))) {
      gallery.add(0, content.coverUrl());
    }
    return gallery;
  }

  /** A video's cover is its still and no picture, unless the text has it as a picture too. */
  public static boolean isOnlyCover(String url, PostContent content, Body body) {
    return fileId(url).equals(fileId(content.coverUrl())) && gallery(content, body).contains(url);
  }

  /** The pictures of the gallery that are on other sites. */
  public static List<Markup.OffsitePicture> offsite(PostContent content) {
    List<Markup.OffsitePicture> pictures = new ArrayList<>();
    for (PostContent.Media image : content.images()) {
      Markup.OffsitePicture picture = Markup.OffsitePicture.of(image.url(), "");
      if (picture != null && !Links.isMedia(image.url())) {
        pictures.add(picture);
      }
    }
    return pictures;
  }

  private static List<String> inText(Body body) {
    List<String> urls = new ArrayList<>();
    if (body instanceof Body.Shown shown) {
      collect(shown.blocks(), urls);
    }
    return urls;
  }

  private static void collect(List<Markup> parts, List<String> urls) {
    for (Markup part : parts) {
      if (part instanceof Markup.Picture picture) {
        urls.add(picture.url());
      } else if (part instanceof Markup.Element element) {
        collect(element.children(), urls);
      }
    }
  }
}
