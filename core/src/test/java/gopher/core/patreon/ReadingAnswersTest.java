package gopher.core.patreon;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.http.Answer;
import gopher.core.json.JacksonJson;
import gopher.core.posts.FetchedPost;
import gopher.core.posts.PostContent;
import gopher.core.posts.StoredPost;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingAnswersTest {
  @Test
  void theBodyIsTheDocumentAndOlderPostsFallBackToHtml() {
    PostPage page =
        page(
            """
        {'data': [{'id': '1', 'attributes': {'content': null, 'content_json_string': '{\\'content\\':[{\\'text\\':\\'Two words\\'}]}'}},
                  {'id': '2', 'attributes': {'content': '<p>Old</p>'}}, {'id': '3', 'attributes': {'current_user_can_view': true}}]}""");
    assertThat(page.posts().get(0).post().words()).isEqualTo(2);
    assertThat(page.posts().get(1).content().html()).isEqualTo("<p>Old</p>");
    assertThat(StoredPost.firstSeen(page.posts().get(2), 0).holding())
        .isEqualTo(StoredPost.Holding.NO_BODY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"null", "7", "'text'", "[]", "[null]", "{}", "{'data': 1}", "{'data': [7]}"})
  void anyPartOfAPostMayBeNullOrOfAnotherType(String odd) {
    String attributes =
        "'title':X,'published_at':X,'image':X,'embed':X,'post_file':X,'post_metadata':X,'post_type':X,'content_json_string':X,'current_user_can_view':X";
    String relationships =
        "'campaign':X,'images':X,'audio':X,'poll':X,'attachments_media':X,'user_defined_tags':X";
    PostPage page =
        page(
            ("{'included':X,'meta':X,'links':X,'data':[X,{'id':'1','attributes':X,'relationships':X},{'id':'2','attributes':{"
                    + attributes
                    + "},'relationships':{"
                    + relationships
                    + "}}]}")
                .replace("X", odd));
    assertThat(page.postIds()).containsExactly("1", "2");
  }

  @Test
  void anIncludedResourceIsFoundByTypeAndId() {
    PostPage page =
        page(
            """
        {'data': [{'id': '1', 'attributes': {'post_metadata': {'image_order': [6, '5']}}, 'relationships': {'images': {'data': [{'type': 'media', 'id': '5'}, {'type': 'media', 'id': '6'}]}}}],
         'included': [{'type': 'media', 'id': '5', 'attributes': {'download_url': 'five'}}, {'type': 'novelty', 'id': '5'},
                      {'type': 'media', 'id': '6', 'attributes': {'image_urls': {'default': 'six'}}}]}""");
    assertThat(page.posts().get(0).content().images())
        .extracting(PostContent.Media::url)
        .containsExactly("six", "five");
  }

  @Test
  void aCursorIsTakenFromALinkButTheLinkIsNeverFollowed() {
    Cursor next =
        page("{'data': [], 'links': {'next': 'https://elsewhere.example/x?a=%2Q&page%5Bcursor%5D=a%26b%3D1&c=d'}}")
            .next();
    assertThat(next).isEqualTo(new Cursor("a&b=1"));
    assertThat(Query.posts("1", next, 5).path())
        .startsWith("/api/posts?")
        .contains("page%5Bcursor%5D=a%26b%3D1&")
        .doesNotContain("elsewhere");
  }

  @Test
  void aTimestampCursorOverlapsItsSecond() {
    assertThat(new Cursor("2027-12-31T23:59:59").overlapping())
        .isEqualTo(new Cursor("2028-01-01T00:00:00"));
    assertThat(new Cursor("opaque").overlapping()).isEqualTo(new Cursor("opaque"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{'errors': []}",
        "{'data': null}",
        "{'data': {}}",
        "{'data': [{}]}",
        "<html>"
      })
  void anAnswerWithoutDataIsNeverTheEndOfAList(String body) {
    assertThat(Fault.of(Route.POSTS, answer(body)).kind()).isEqualTo(Fault.Kind.UNREADABLE);
  }

  @Test
  void aBugReportHasTheShapeAndNoneOfTheContent() {
    String details =
        Fault.of(
                Route.POST,
                answer(
                    "{'posts': [{'id': '4711', 'title': 'Secret', 'url': 'https://x/?token-hash=y'}], 'by_user': {'4712': true, 'Ada L': 1}}"))
            .details();
    assertThat(details)
        .isEqualTo(
            "GET /api/posts/\nstatus 200\n{ posts:[1 x { id:string title:string url:string }] by_user:{ ?:boolean ?:number } }");
  }

  @Test
  void aStoredPostNeverLosesItsBodyOrItsMarks() {
    FetchedPost whole =
        page("{'data': [{'id': '1', 'attributes': {'content': '<p>A whole chapter</p>'}}]}")
            .posts()
            .get(0);
    StoredPost stored = StoredPost.firstSeen(whole, 0).withStarred(true);
    for (String poorer :
        List.of(
            "'current_user_can_view': false", "'current_user_can_view': true, 'content': null")) {
      FetchedPost again =
          page("{'data': [{'id': '1', 'attributes': {" + poorer + "}}]}").posts().get(0);
      assertThat(stored.takesContentOf(again)).isFalse();
      assertThat(stored.updatedBy(again))
          .matches(
              after ->
                  after.starred()
                      && !after.locked()
                      && after.post().words() == whole.post().words());
    }
  }

  @Test
  void anEditedPreviewIsChangedTextForSearchOnlyWhereItIsShown() {
    String locked = "'current_user_can_view': false";
    String open = "'content': '<p>All of it</p>'";

    assertThat(previewed("Soon", locked).hasTextOf(previewed("Later", locked))).isFalse();
    assertThat(previewed("Soon", locked).hasTextOf(previewed("Soon", locked))).isTrue();
    assertThat(previewed("Soon", locked).post().words()).isZero();
    assertThat(previewed("Soon", open).hasTextOf(previewed("Later", open))).isTrue();
  }

  private static StoredPost previewed(String preview, String attributes) {
    String json =
        """
        {'data': [{'id': '1', 'attributes': {%s, 'teaser_text_json_string': '{\\'text\\':\\'%s\\'}'}}]}"""
            .formatted(attributes, preview);
    return StoredPost.firstSeen(page(json).posts().get(0), 0);
  }

  private static PostPage page(String json) {
    return PostPage.read(answer(json).json(), "9", 0, JacksonJson::parse);
  }

  private static Answer answer(String json) {
    return new Answer(200, Map.of(), json, JacksonJson.parse(json.replace('\'', '"')));
  }
}
