package gopher.core.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.backup.BackupEntry;
import gopher.core.backup.RefusedBackup;
import gopher.core.fakes.JdkBytes;
import gopher.core.fakes.MemoryKeepDatabase;
import gopher.core.fakes.RepeatedBytes;
import gopher.core.fakes.SampleSeries;
import gopher.core.fakes.Zips;
import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.keep.files.KeptFile;
import gopher.core.keep.files.PartWriter;
import gopher.core.media.ByteSource;
import gopher.core.posts.PostContent;
import gopher.core.posts.StoredPost;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class RestoreFileTest implements RestoreWrites.Destination {
  private static final String PICTURE = "2026-03-01 Café/01 page.png";
  private static final String BACKUP =
      """
      {"format":"gopher-backup","version":1,"accountId":"42","accountName":"Zoë","createdMs":1}
      {"type":"end","entries":0}
      """;

  private final List<String> restored = new ArrayList<>();
  private final List<Integer> wordCounts = new ArrayList<>();
  private final MemoryKeepDatabase kept = new MemoryKeepDatabase();
  private final byte[] archive = sampleArchive();

  @Test
  void anArchiveBringsBackItsPostsAndThenTheirFiles() {
    restore(archive);

    assertThat(restored).containsExactly("Café", "Ford", "page.png: picture", "map.pdf: map");
  }

  @Test
  void aPostOfVersion1IsStoredWithItsWordsCountedAgain() {
    BackupEntry post =
        new BackupEntry.OfPost(
            StoredPost.fromJson(Json.object().put("id", "1").put("words", 900)),
            PostContent.fromJson(Json.object().put("html", "<p>Two words</p>")));
    String line = JacksonJson.write(post.toJson());

    restore(utf8(BACKUP.replace("\n{", "\n" + line + "\n{").replace(":0}", ":1}")));

    assertThat(wordCounts).containsExactly(2);
  }

  @Test
  void soDoesOneThatAnotherToolZippedAgain() throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put("Mara/", new byte[0]);
    files.put("__MACOSX/Mara/._gopher-archive.jsonl", new byte[9]);
    Zips.unpack(archive)
        .forEach(
            (path, bytes) ->
                files.put("Mara\\" + Normalizer.normalize(path, Normalizer.Form.NFD), bytes));

    restore(Zips.pack(files));

    assertThat(restored).containsExactly("Café", "Ford", "page.png: picture", "map.pdf: map");
  }

  @Test
  void noChangedByteAndNoCutRestoresAnythingElse() {
    for (int at = 0; at < archive.length; at += at < archive.length - 700 ? 37 : 1) {
      byte[] changed = archive.clone();
      changed[at] ^= (byte) 0x81;
      restored.clear();
      try {
        restore(changed);
        assertThat(restored).containsExactly("Café", "Ford", "page.png: picture", "map.pdf: map");
      } catch (RefusedBackup refused) {
        assertThat(restored).isEmpty();
      }
      assertRefused(Arrays.copyOf(archive, at), at < 4 ? "foreign" : "truncated");
    }
  }

  @Test
  void aDamagedOrMissingFileIsNamed() throws IOException {
    byte[] damaged = archive.clone();
    damaged[new String(archive, StandardCharsets.ISO_8859_1).indexOf(".pngpicture") + 5] ^= 1;
    assertRefused(damaged, "damaged-file " + PICTURE);

    Map<String, byte[]> files = Zips.unpack(archive);
    files.put(PICTURE, utf8("retouched"));
    assertRefused(Zips.pack(files), "missing-file " + PICTURE);
  }

  @Test
  void otherZipFilesAreRefusedWithTheirCause() throws IOException {
    assertRefused(Zips.pack(Map.of()), "foreign-zip");
    assertRefused(Zips.pack(Map.of("backup.jsonl.gz", gzip(utf8(BACKUP)))), "foreign-zip");
    Map<String, byte[]> files = Zips.unpack(archive);
    byte[] data = utf8(Zips.text(files, "gopher-archive.jsonl"));
    assertRefused(data, "unpacked-archive");
    files.put("other/gopher-archive.jsonl", data);
    assertRefused(Zips.pack(files), "several-archives");

    assertRefused(withDirectoryField(8, 1), "encrypted");
    assertRefused(withDirectoryField(8, 12 << 16), "zip-method");
    assertRefused(withDirectoryField(24, 100_000_001), "too-large 100");
  }

  @Test
  void aBackupThatWasSavedOrPackedAgainIsRefusedWithItsCause() throws IOException {
    restore(gzip(utf8(BACKUP)));
    for (String utf16 : List.of("UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM")) {
      assertRefused(BACKUP.getBytes(Charset.forName(utf16)), "utf-16");
      assertRefused(gzip(BACKUP.getBytes(Charset.forName(utf16))), "utf-16");
    }
    assertRefused(BACKUP.getBytes(StandardCharsets.ISO_8859_1), "encoding");
    assertRefused(gzip(gzip(utf8(BACKUP))), "repacked");
    assertRefused(gzip(archive), "repacked");
    assertRefused(utf8("Rar!"), "repacked");
    assertRefused(Arrays.copyOf(gzip(utf8(BACKUP)), 40), "corrupt");
  }

  @Test
  void aFullDiskEndsTheRestoreWithItsOwnFailure() {
    kept.roomForBytes = 8;

    assertThatThrownBy(() -> restore(archive)).isNotInstanceOf(RefusedBackup.class);
    assertThat(restored).containsExactly("Café", "Ford", "page.png: picture");
  }

  private byte[] withDirectoryField(int offset, int value) {
    byte[] changed = archive.clone();
    int header = new String(archive, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer.wrap(changed).order(ByteOrder.LITTLE_ENDIAN).putInt(header + offset, value);
    return changed;
  }

  private void assertRefused(byte[] file, String message) {
    restored.clear();
    assertThatThrownBy(() -> restore(file))
        .isInstanceOf(RefusedBackup.class)
        .hasMessageStartingWith(message);
    assertThat(restored).isEmpty();
  }

  private void restore(byte[] bytes) {
    var unused =
        JdkBytes.now(
            RestoreFile.open(RepeatedBytes.once(bytes), new JdkBytes(), JacksonJson::parse)
                .then(
                    file ->
                        file.check(entry -> {}, done -> {})
                            .then(header -> new RestoreWrites(file, this, done -> {}).run())));
  }

  @Override
  public Async<Unit> add(List<BackupEntry> entries, Runnable onSent) {
    for (BackupEntry entry : entries) {
      if (entry instanceof BackupEntry.OfPost post) {
        restored.add(post.stored().post().title());
        wordCounts.add(post.stored().post().words());
      }
    }
    return Async.done();
  }

  @Override
  public Async<Boolean> addFile(KeptFile file, ByteSource bytes) {
    return PartWriter.restore(kept, file, bytes, rows -> Async.done())
        .map(
            whole ->
                restored.add(
                    file.name()
                        + ": "
                        + new String(kept.bytesOf(file.key()), StandardCharsets.UTF_8)));
  }

  private static byte[] sampleArchive() {
    SampleSeries sample = new SampleSeries();
    String picture = sample.kept("page.png", "image/png", RepeatedBytes.once(utf8("picture")));
    String map = sample.kept("map.pdf", "application/pdf", RepeatedBytes.once(utf8("map")));
    sample.add("Café", Json.object().put("images", SampleSeries.media(List.of(picture))));
    sample.add("Ford", Json.object().put("attachments", SampleSeries.media(List.of(map))));
    return JdkBytes.bytesOf(sample.archive());
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
