package gopher.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.reading.Markup;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HighlightsTest {
  @Test
  void aMatchRunsThroughAChangeOfStyle() {
    assertThat(marked("\"salt road\"", tag("p", "The ", tag("strong", "Sa"), "lt road.")))
        .isEqualTo("<The <*[Sa]>[lt road].>");
  }

  @Test
  void aWordEndsWithItsBlockOrLine() {
    assertThat(
            marked(
                "salt",
                tag("p", "sa"),
                Markup.Elsewhere.VIDEO,
                tag("p", "lt ba", tag("br"), "salt")))
        .isEqualTo("<sa>VIDEO<lt ba<>*[salt]>");
  }

  @Test
  void theBestMarkIsWhereTheWordsMeetAndLaterOnesAreMarkedToo() {
    String far = " and so on".repeat(10);
    assertThat(
            marked("salt road", tag("p", "salt" + far), tag("p", "road of salt" + far + " roads")))
        .isEqualTo("<[salt]" + far + "><*[road] of [salt]" + far + " [roads]>");
  }

  @Test
  void aPostFoundByItsTitleHasNoMarks() {
    assertThat(marked("toll", tag("p", "a toll"))).isEqualTo("<a toll>");
    assertThat(marked("toll bridge", tag("p", "a bridge"))).isEqualTo("<a *[bridge]>");
  }

  private static String marked(String typed, Markup... blocks) {
    return print(
        Highlights.mark(
            SearchQuery.parse(typed, MemoryIndex.ALPHABET),
            "The Toll",
            List.of(blocks),
            MemoryIndex.ALPHABET,
            new JdkTexts()));
  }

  private static Markup tag(String name, Object... children) {
    return new Markup.Element(
        name,
        Map.of(),
        Stream.of(children)
            .map(child -> child instanceof String text ? new Markup.Text(text) : (Markup) child)
            .toList());
  }

  private static String print(List<Markup> parts) {
    return parts.stream().map(HighlightsTest::print).collect(Collectors.joining());
  }

  private static String print(Markup part) {
    if (part instanceof Markup.Element element) {
      String inner = print(element.children());
      return (element.attributes().containsKey(Highlights.BEST) ? "*" : "")
          + (element.name().equals("mark") ? "[" + inner + "]" : "<" + inner + ">");
    }
    return part instanceof Markup.Text text ? text.text() : part.toString();
  }
}
