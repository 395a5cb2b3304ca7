package gopher.sandbox;

import static gopher.sandbox.Visit.STREAM;
import static gopher.sandbox.Visit.titles;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlsTest {
  private final Visit visit = new Visit(World::empty);
  private final Campaign campaign = visit.world.addCreator("<b>Wren</b>");

  private WebResponse post(String command, String body) {
    return visit.patreon.handle(WebRequest.post("/sandbox/" + command, body));
  }

  private boolean canView() {
    return visit.json(STREAM).findValue("current_user_can_view").asBoolean();
  }

  @Test
  void aScriptPublishesEditsLocksAndDeletes() {
    String id =
        post("publish", "{\"campaign\": " + campaign.id() + ", \"title\": \"100% new\"}")
            .bodyJson()
            .path("postId")
            .asText();
    assertThat(titles(visit.json(STREAM))).containsExactly("100% new");
    post("edit", "post=" + id + "&title=Caf%C3%A9+two&text=Hello");
    assertThat(visit.get(STREAM).bodyText()).contains("Café two", "Hello");
    post("lock", "post=" + id);
    assertThat(canView()).isFalse();
    post("membership", "standing=TOP_TIER");
    assertThat(canView()).isTrue();
    post("delete", "post=" + id);
    assertThat(titles(visit.json(STREAM))).isEmpty();
  }

  @Test
  void aScriptSwitchesFaultsAndReadsTheLog() {
    visit.get("/api/current_user");
    post("sign-out", "");
    visit.get("/api/current_user");
    post("sign-in", "account=ada");
    post("fault", "fault=throttled&value=3&route=stream&times=");
    assertThat(visit.json("/sandbox/state").path("faults"))
        .hasToString("[\"throttled 3 on stream\"]");
    visit.get(STREAM);
    post("clear-faults", "");
    visit.get(STREAM);
    JsonNode log = visit.json("/sandbox/log?after=1");
    assertThat(log.findValuesAsText("status")).containsExactly("401", "429", "200");
    assertThat(log.findValuesAsText("account")).containsExactly("", "ada", "ada");
    assertThat(log.at("/1/responseHeaders/Retry-After").asText()).isEqualTo("3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      fault   | fault=gremlins           | fault must be one of [throttled,
      fault   | fault=slow&times=many    | times must be a whole number
      fault   | fault=slow&time=1        | Unknown field "time"
      publish | campaign=9               | no campaign with the id 9
      publish | access=friends           | access must be one of
      publish | {"title":                | not JSON
      delete  | ''                       | "post" is missing
      """)
  void aBadCommandNamesItsMistakeAndChangesNothing(String command, String body, String error) {
    WebResponse response = post(command, body);
    assertThat(response.status()).isEqualTo(400);
    assertThat(response.bodyJson().path("error").asText()).contains(error);
    assertThat(visit.world.posts()).isEmpty();
    assertThat(visit.patreon.faults().switches()).isEmpty();
  }

  @Test
  void aFormReturnsToThePageWhereTextStaysText() {
    WebResponse done =
        visit.patreon.handle(
            WebRequest.post("/sandbox/publish", "title=<script>")
                .withHeader("Accept", "text/html"));
    visit.patreon.handle(WebRequest.get(STREAM).signedInAs("<i>"));
    assertThat(done.status()).isEqualTo(303);
    assertThat(visit.get(done.header("Location")).bodyText())
        .contains("Published “&lt;script&gt;”", "&lt;b&gt;Wren")
        .doesNotContain("<script>");
    assertThat(visit.get("/sandbox/live").bodyText()).contains("/api/stream", "&lt;i&gt;");
  }
}
