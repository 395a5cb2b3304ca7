package gopher.core.epub;

import gopher.core.posts.PostContent;
import gopher.core.posts.PostKind;
import gopher.core.reading.Body;
import gopher.core.reading.Markup;
import gopher.core.reading.MediaLinks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One post of a book. {@code date} is finished text. */
public record Chapter(String title, String date, String url, List<Markup> blocks) {
  /** The body, and around it what the reader also shows. {@code note} stands for a missing body. */
  public static List<Markup> blocksOf(PostKind kind, PostContent content, Body body, String note) {
    List<Markup> text = body instanceof Body.Shown shown ? shown.blocks() : List.of();
    List<Markup> blocks = new ArrayList<>();
    for (String url : MediaLinks.gallery(content, body)) {
      blocks.add(element("figure", List.of(new Markup.Picture(url, "", 0, 0))));
    }
    blocks.addAll(text);
    PostContent.Poll poll = content.poll();
    if (poll != null) {
      List<Markup> choices = new ArrayList<>();
      poll.choices()
          .forEach(
              choice -> choices.add(element("li", choice.text() + " (" + choice.votes() + ")")));
      blocks.add(element("p", poll.question()));
      blocks.add(element("ul", choices));
    }
    Markup.Elsewhere elsewhere = Markup.Elsewhere.of(kind, content);
    if (elsewhere != null) {
      blocks.add(element("p", List.of(elsewhere)));
    }
    if (content.audio() != null) {
      blocks.add(element("p", List.of(Markup.Elsewhere.AUDIO)));
    }
    if (content.embed() != null || !content.attachments().isEmpty()) {
      blocks.add(element("p", List.of(Markup.Elsewhere.EMBED)));
    }
    boolean onlyPreview = !text.isEmpty() && !content.hasBody();
    if (blocks.isEmpty() || onlyPreview || (text.isEmpty() && body != Body.Missing.EMPTY)) {
      blocks.add(0, element("p", note));
    }
    return blocks;
  }

  static List<Markup.Picture> pictures(List<Markup> parts) {
    List<Markup.Picture> pictures = new ArrayList<>();
    for (Markup part : parts) {
      if (part instanceof Markup.Picture picture) {
        pictures.add(picture);
      } else if (part instanceof Markup.Element element) {
        pictures.addAll(pictures(element.children()));
      }
    }
    return pictures;
  }

  /** Whether most letters are of a right-to-left script. Few e-readers can tell by themselves. */
  boolean isRightToLeft() {
    return leaning(List.of(new Markup.Text(title))) + leaning(blocks) > 0;
  }

  /** Right-to-left letters less the others. */
  static int leaning(List<Markup> parts) {
    int leaning = 0;
    for (Markup part : parts) {
      if (part instanceof Markup.Element element) {
        leaning += leaning(element.children());
      } else if (part instanceof Markup.Text words) {
        for (int i = 0; i < words.text().length(); i++) {
          char letter = words.text().charAt(i);
          boolean rightToLeft =
              (letter >= 0x590 && letter <= 0x8FF)
                  || (letter >= 0xFB1D && letter <= 0xFDFF)
                  || (letter >= 0xFE70 && letter <= 0xFEFC);
          leaning +=
              rightToLeft ? 1 : letter >= 'A' && (letter < 0x2000 || letter >= 0x3040) ? -1 : 0;
        }
      }
    }
    return leaning;
  }

  private static Markup element(String name, String text) {
    return element(name, List.of(new Markup.Text(text)));
  }

  private static Markup element(String name, List<Markup> children) {
    return new Markup.Element(name, Map.of(), children);
  }
}
