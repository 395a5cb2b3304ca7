package gopher.core.epub;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.posts.PostContent;
import gopher.core.reading.BodyMarkup;
import gopher.core.reading.Markup;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChapterTest {
  private static final String TEXT = "{\"type\":\"text\",\"text\":\"Once.\"}";

  @Test
  void aPreviewIsNotPassedOffAsTheWholePost() {
    assertThat(blocksOf("document").toString()).contains("Once.").doesNotContain("note");
    assertThat(blocksOf("teaser").toString()).contains("Once.", "note");
  }

  private static List<Markup> blocksOf(String field) {
    return Chapter.blocksOf(
        PostContent.fromJson(Json.object().put(field, TEXT)),
        BodyMarkup.parse(TEXT, JacksonJson::parse),
        "note");
  }
}
