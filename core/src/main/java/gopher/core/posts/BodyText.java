package gopher.core.posts;

import gopher.core.json.Json;
import java.util.ArrayList;
import java.util.List;

/** The words of a body document, without its markup. */
public final class BodyText {
  private static final Json BREAK = Json.object().put("text", "\n");

  private BodyText() {}

  public static String of(Json document) {
    StringBuilder text = new StringBuilder();
    pieces(document).forEach(text::append);
    return text.toString();
  }

  /** Blocks end in a line break. The walk keeps its own stack, so any depth is safe. */
  public static List<String> pieces(Json document) {
    List<String> pieces = new ArrayList<>();
    List<Json> pending = new ArrayList<>();
    pending.add(document);
    while (!pending.isEmpty()) {
      Json node = pending.remove(pending.size() - 1);
      Json words = node.get("text");
      if (words.isPresent()) {
        pieces.add(words.text());
      } else {
        pending.add(BREAK);
        List<Json> children = node.get("content").items();
        for (int i = children.size() - 1; i >= 0; i--) {
          pending.add(children.get(i));
        }
      }
    }
    return pieces;
  }

  /** Counts two characters of Chinese, Japanese or Korean as a word, which reads about as fast. */
  public static int countWords(String text) {
    int halves = 0;
    boolean inWord = false;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      boolean ideograph = letter >= 0x2E80 && letter <= 0xD7AF;
      boolean wordLetter = letter > ' ' && !ideograph;
      if (ideograph) {
        halves++;
      } else if (wordLetter && !inWord) {
        halves += 2;
      }
      inWord = wordLetter;
    }
    return halves / 2;
  }
}
