package gopher.core.backup;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignedLinksTest {
  private static final String PICTURE = "https://c10.patreonusercontent.com/4/a/1.png";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s?token-hash=a%%3D&token-time=1",
        "<img src='%s?token-time=1&amp;token-hash=a'>",
        "{\"src\":\"%s?token-time=1\\u0026token-hash\\u003da\\/b\"}",
        "%s?name=a(1)!.png&token-hash=a",
        "see %s?x=1\nand (this)"
      })
  void removesTheQueryAndNothingElseHoweverDeeplyQuoted(String form) {
    String signed = form.formatted(PICTURE);
    String bare = signed.replaceAll("\\?[^'\"\n]*", "");
    for (int depth = 0; depth < 3; depth++) {
      assertThat(SignedLinks.strip(signed)).isEqualTo(bare);
      signed = JacksonJson.write(Json.of(signed));
      bare = JacksonJson.write(Json.of(bare));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://image.mux.com/a/thumbnail.jpg?token=ey.J-_",
        "https://www.patreon.com/rss/mara?auth=secret",
        "https://files.example/a?X-Amz-Signature=secret",
        "https://proxy.example/?url=https%3A%2F%2Fa%3Ftoken-hash%3Dsecret"
      })
  void knowsOtherSignedLinks(String url) {
    assertThat(SignedLinks.strip(url)).isEqualTo(url.substring(0, url.indexOf('?')));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "What?No. Really? ?",
        "https://www.youtube.com/watch?v=abc",
        "https://www.patreon.com/file?h=1&i=2",
        "?\\"
      })
  void leavesOtherTextAlone(String text) {
    assertThat(SignedLinks.strip(text)).isEqualTo(text);
  }
}
