package gopher.core.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gopher.core.fakes.JdkBytes;
import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.listening.EpisodeProgress;
import gopher.core.places.Place;
import gopher.core.posts.Creator;
import gopher.core.posts.PostCollection;
import gopher.core.posts.PostContent;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Preferences;
import gopher.core.settings.Settings;
import gopher.core.stories.Series;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackupReaderTest {
  private static final BackupHeader HEADER = new BackupHeader("42", "Ada", 1_000);

  private final List<BackupEntry> entries =
      List.of(
          new BackupEntry.OfSettings(
              new Settings(30, true, false, List.of(MergeTest.budget("mine", 5))),
              Preferences.fromJson(Json.object().put("theme", "dark"))),
          new BackupEntry.OfCreator(new Creator("7", "Mara", "", "", "")),
          new BackupEntry.OfCollection(new PostCollection("8", "7", "Salt Road", List.of("1"))),
          new BackupEntry.OfPlace(
              new Place("1", "7", Series.ofTag("7", "maps"), new Place.Spot(0, 300), 50, 9, true)),
          new BackupEntry.Muted(List.of("7")),
          new BackupEntry.Listened("1", EpisodeProgress.at(61, 600, 5)),
          new BackupEntry.OfPost(
              MergeTest.post("Toll", StoredPost.Holding.BODY),
              PostContent.fromJson(Json.object().put("html", "<p>Line\none</p>"))));
  private final String text = write(entries);

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 10_000})
  void readsBackWhatWasWrittenHoweverItIsCut(int pieceChars) {
    assertThat(write(read(text, pieceChars))).isEqualTo(text);
  }

  @Test
  void lineEndsAndBlankLinesMakeNoDifference() {
    assertThat(write(read("\n" + text.replace("\n", " \r\n\r\n").trim(), 50))).isEqualTo(text);
  }

  @Test
  void onlyVersion1HasItsWordsCountedAgain() {
    String old = text.replace("\"version\":3,\"acc", "\"version\":1,\"acc");

    assertThat(text).contains("\"words\":900");
    assertThat(write(read(old, 100))).isEqualTo(text.replace("\"words\":900", "\"words\":2"));
  }

  @Test
  void noTruncationPasses() {
    for (int length = 0; length < text.length() - 1; length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> read(cut, 100))
          .hasMessageStartingWith(length < text.indexOf('\n') ? "foreign" : "truncated");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gopher-backup     | other-backup        | foreign
      "version":3,"acc  | "version":4,"acc    | newer 4 3
      "version":3,"acc  | "acc                | bad-field 1 version
      "accountId":"42"  | "accountId":"../x"  | bad-field 1 accountId
      "checkMinutes":30 | "checkMinutes":1    | bad-field 2 settings.checkMinutes
      "scope":"all"     | "scope":"none"      | bad-field 2 settings.budgets.scope
      "theme":"dark"    | "theme":[[]]        | bad-field 2 preferences.theme
      "limit":5         | "limit":1001        | budget-limit mine 1000
      Seconds":3600     | Seconds":0          | budget-window mine 31536000
      "name":"mine"     | "name":"all-5m"     | budget-taken all-5m
      "name":"mine"     | "name":"My Own"     | budget-name My Own 1 to 40
      "type":"muted"    | "type":"mute"       | bad-line 6
      "seconds":61      | "seconds":          | bad-line 7
      "starred":false   | "starred":"no"      | bad-field 8 post.starred
      "mark":"new"      | "mark":"seen"       | bad-field 8 post.mark
      "id":"1"          | "id":""             | bad-field 8 post.id
      "publishedMs":100 | "publishedMs":9e15  | bad-field 8 post.publishedMs
      "html":           | "htlm":             | bad-field 8 post.holding
      "entries":7       | "entries":8         | miscounted 7 8
      """)
  void namesWhatIsWrong(String sound, String damaged, String message) {
    assertThat(text).contains(sound);
    assertThatThrownBy(() -> read(text.replace(sound, damaged), 100))
        .isInstanceOf(RefusedBackup.class)
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", " ", "\r\n\t"})
  void refusesEndlessBlanksAtOnce(String blank) {
    String header = text.substring(0, text.indexOf('\n') + 1);

    assertThatThrownBy(() -> read(header + blank.repeat(1_001), 100))
        .hasMessageStartingWith("blank-lines");
    assertThatThrownBy(() -> read(blank.repeat(1_001) + text, 100))
        .hasMessageStartingWith("foreign");
  }

  @Test
  void refusesASecondBackupAfterTheEnd() {
    assertThatThrownBy(() -> read(text + text, 100)).hasMessage("bad-line 10");
  }

  @Test
  void refusesAForeignFileWithoutWaitingForALineBreak() {
    assertThatThrownBy(
            () ->
                new BackupReader(BackupFormat.GOPHER_BACKUP, JacksonJson::parse, new JdkBytes())
                    .read("x".repeat(20_000)))
        .hasMessageStartingWith("foreign");
  }

  private static String write(List<BackupEntry> entries) {
    BackupWriter writer =
        new BackupWriter(
            BackupFormat.GOPHER_BACKUP, JacksonJson::parse, JacksonJson::write, new JdkBytes());
    StringBuilder text = new StringBuilder(writer.header(HEADER));
    entries.forEach(entry -> text.append(writer.entry(entry)));
    return text + writer.end();
  }

  private static List<BackupEntry> read(String text, int pieceChars) {
    BackupReader reader =
        new BackupReader(BackupFormat.GOPHER_BACKUP, JacksonJson::parse, new JdkBytes());
    List<BackupEntry> read = new ArrayList<>();
    for (int at = 0; at < text.length(); at += pieceChars) {
      String piece = text.substring(at, Math.min(text.length(), at + pieceChars));
      reader.read(piece).forEach(entry -> read.add(reader.recounted(entry)));
    }
    assertThat(reader.finish()).isEqualTo(HEADER);
    return read;
  }
}
