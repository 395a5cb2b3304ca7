package gopher.core.stories;

import static org.assertj.core.api.Assertions.assertThat;

import gopher.core.posts.Creator;
import gopher.core.posts.PostCollection;
import gopher.core.sync.SyncSummary.CatalogueState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Each post's id is its title, and every index and correction goes through its stored form. */
class CreatorStoriesTest {
  private static final Creator WREN = new Creator("7", "Wren", "", "", "");

  private final List<PostCollection> collections = new ArrayList<>();
  private final Map<String, Correction> corrections = new LinkedHashMap<>();
  private StoryIndex index = StoryIndex.EMPTY;
  private CatalogueState catalogue = CatalogueState.NONE;
  private long nowMs = 1_000;

  @Test
  void postsOfOneSecondGoByTheirIdsAsNumbers() {
    add(
        new PostHeading("100000000", 5, "C", List.of()),
        new PostHeading("99999999", 5, "B", List.of()),
        new PostHeading("99999998", 5, "A", List.of()));

    assertThat(parts(Series.of(WREN))).containsExactly("99999998", "99999999", "100000000");
  }

  @Test
  void aCollectionRunsByDateUnlessTheUserChoosesPatreonsOrder() {
    publish("Ash", "Elm", "Oak");
    Series book = collect("Trees", "Oak", "Ash", "Elm");
    assertThat(parts(book)).containsExactly("Ash", "Elm", "Oak");

    correct(book, own -> own.described("", "", true));

    assertThat(parts(book)).containsExactly("Oak", "Ash", "Elm");
  }

  @Test
  void postsOfACollectionThatAreNotStoredAreAGap() {
    publish("Ash", "Oak");
    Series book = collect("Trees", "Oak", "Fir", "Elm", "Ash", "Yew");

    assertThat(stories().story(book).gaps()).isEqualTo(Map.of("Oak", 2));
    assertThat(stories().unsavedIn(book)).isEqualTo(3);
  }

  @Test
  void withTheWholeCatalogueTheyAreDraftsAndOnlyASkippedNumberIsAGap() {
    publish("Salt 1", "Salt 2", "Salt 3", "Salt 5");
    Series book = collect("Trees", "Salt 1", "Draft", "Salt 2", "Salt 3", "Salt 5", "Later");
    catalogue = CatalogueState.COMPLETE;

    assertThat(stories().story(book).gaps()).isEqualTo(Map.of("Salt 5", 1));
    assertThat(stories().unsavedIn(book)).isZero();
  }

  @Test
  void aGapClosesWhenTheUserAddsThePartThatFillsIt() {
    publish("Salt 1", "Salt 2", "The Toll", "Salt 4", "Salt 5");
    assertThat(main("Salt 1").gaps()).isEqualTo(Map.of("Salt 4", 1));

    correct(main("Salt 1").series(), own -> own.withPosts(List.of("The Toll")));

    assertThat(main("The Toll").postIds())
        .containsExactly("Salt 1", "Salt 2", "The Toll", "Salt 4", "Salt 5");
    assertThat(main("Salt 1").gaps()).isEmpty();
  }

  @Test
  void aPartThatIsAddedFillsOnlyOnePlaceOfAGap() {
    publish("Salt Ch 1", "Salt Ch 2", "The Toll", "Salt Ch 6", "Salt Ch 7");

    correct(main("Salt Ch 1").series(), own -> own.withPosts(List.of("The Toll")));

    assertThat(main("Salt Ch 1").gaps()).isEqualTo(Map.of("Salt Ch 6", 2));
  }

  @Test
  void correctionsOutlastAMergeThatTheFinderLaterMakesItself() {
    publish("Salt Ch 1", "Salt Ch 2", "Map", "Ferry Ch 3", "Ferry Ch 4");
    Series salt = main("Salt Ch 1").series();
    Series ferry = main("Ferry Ch 3").series();
    correct(salt, own -> own.described("Mine", "", false).withoutPost("Salt Ch 2"));
    correct(ferry, own -> own.withPosts(List.of("Map")).mergedInto(salt));

    add(
        new PostHeading("Ferry Ch 3", nowMs, "Salt Ch 3", List.of()),
        new PostHeading("Ferry Ch 4", nowMs + 1, "Salt Ch 4", List.of()));

    assertThat(listed()).containsExactly("Mine");
    assertThat(parts(salt)).containsExactly("Salt Ch 1", "Map", "Ferry Ch 3", "Ferry Ch 4");
  }

  @Test
  void twoStoriesThatTheFinderJoinsKeepTheCorrectionsOfBoth() {
    publish("Salt Ch 1", "Salt Ch 2", "Map", "Ferry Ch 3", "Ferry Ch 4", "Song", "Toll");
    Series salt = main("Salt Ch 1").series();
    correct(salt, own -> own.described("Mine", "map", false).withoutPost("Salt Ch 2"));
    correct(salt, own -> own.withPosts(List.of("Toll")));
    correct(
        main("Ferry Ch 3").series(),
        own -> own.described("", "song", false).withoutPost("Ferry Ch 4"));

    add(
        new PostHeading("Ferry Ch 3", nowMs, "Salt Ch 3", List.of()),
        new PostHeading("Ferry Ch 4", nowMs + 1, "Salt Ch 4", List.of()));

    assertThat(listed()).containsExactly("Mine");
    assertThat(parts(salt)).containsExactly("Salt Ch 1", "Map", "Song", "Toll", "Ferry Ch 3");
    assertThat(stories().correctionsOf(salt)).hasSize(2);
    assertThat(stories().otherWordsOf(salt)).extracting(Correction::words).containsExactly("map");

    correct(salt, own -> own.withPosts(List.of("Salt Ch 2")).withoutPost("Toll"));

    assertThat(parts(salt)).containsExactly("Salt Ch 1", "Salt Ch 2", "Map", "Song", "Ferry Ch 3");
  }

  @Test
  void aFoundStoryKeepsItsIdAsOlderAndNewerPostsArrive() {
    publish("SR Ch 8", "SR Ch 9");
    String id = main("SR Ch 8").series().id();

    add(new PostHeading("Salt Road Ch 7", 1, "Salt Road Ch 7", List.of()));
    publish("Salt Road Ch 10");

    assertThat(main("Salt Road Ch 7").series().id()).isEqualTo(id);
    assertThat(main("Salt Road Ch 7").series().title()).isEqualTo("Salt Road");
  }

  @Test
  void correctionsFindTheirStoryInALibraryThatHasOtherPartsOfIt() {
    publish("Salt Ch 1", "Salt Ch 2");
    correct(main("Salt Ch 1").series(), own -> own.described("Mine", "", false));

    index = StoryIndex.EMPTY;
    publish("Salt Ch 8", "Salt Ch 9");

    assertThat(listed()).containsExactly("Mine");
    assertThat(main("Salt Ch 9").series().title()).isEqualTo("Mine");
  }

  @Test
  void aMergeAndARemovalApplyToLaterPosts() {
    publish("Salt Ch 1", "Ferry Ch 1", "Salt Ch 2", "Ferry Ch 2");
    Series salt = main("Salt Ch 1").series();
    Series ferry = main("Ferry Ch 1").series();
    correct(ferry, own -> own.mergedInto(salt));
    correct(salt, own -> own.withoutPost("Ferry Ch 1"));

    publish("Ferry Ch 3");

    assertThat(listed()).containsExactly("Salt");
    assertThat(parts(ferry)).containsExactly("Salt Ch 1", "Salt Ch 2", "Ferry Ch 2", "Ferry Ch 3");
    assertThat(main("Ferry Ch 1").series().kind()).isEqualTo(Series.Kind.CREATOR);
  }

  @Test
  void theWordsOfEveryMergedStoryCanBeFoundAgain() {
    publish("Salt Ch 1", "Ferry Ch 1", "Tin Ch 1", "Salt Ch 2", "Ferry Ch 2", "Tin Ch 2", "Map");
    Series salt = main("Salt Ch 1").series();
    Series ferry = main("Ferry Ch 1").series();
    correct(main("Tin Ch 1").series(), own -> own.described("", "map", false).mergedInto(ferry));
    correct(ferry, own -> own.mergedInto(salt));

    assertThat(parts(salt)).contains("Map");
    assertThat(stories().otherWordsOf(salt)).extracting(Correction::words).containsExactly("map");
  }

  @Test
  void storiesThatAreMergedIntoEachOtherAreOne() {
    publish("Salt Ch 1", "Ferry Ch 1", "Salt Ch 2", "Ferry Ch 2");
    Series salt = main("Salt Ch 1").series();
    Series ferry = main("Ferry Ch 1").series();

    corrections.put("a", Correction.none(salt).mergedInto(ferry));
    corrections.put("b", Correction.none(ferry).mergedInto(salt));

    assertThat(listed()).hasSize(1);
    assertThat(parts(salt)).hasSize(4).isEqualTo(parts(ferry));
  }

  @Test
  void aHiddenStoryLeadsNoPostOn() {
    publish("Salt Ch 1", "Salt Ch 2");
    Series salt = main("Salt Ch 1").series();

    correct(salt, own -> own.hidden(true));
    publish("Salt Ch 3");

    assertThat(listed()).isEmpty();
    assertThat(main("Salt Ch 3").series().kind()).isEqualTo(Series.Kind.CREATOR);
    assertThat(stories().hidden()).extracting(Story::series).containsExactly(salt);
  }

  @Test
  void wordsDefineAStoryUntilItIsDeleted() {
    publish("A letter home", "Newsletter", "LETTER: home again");
    Series letters = Series.own(WREN.id(), "Letters", 1);
    correct(letters, own -> own.described("Letters", "letter, home", false));

    publish("One more letter home");

    assertThat(parts(letters))
        .containsExactly("A letter home", "LETTER: home again", "One more letter home");
    correct(letters, own -> Correction.none(letters));
    assertThat(listed()).isEmpty();
  }

  @Test
  void aCollectionComesBeforeTheSameSerialFoundByTitle() {
    publish("Map", "Salt Ch 1", "Salt Ch 2");
    collect("The book", "Salt Ch 2", "Salt Ch 1", "Map");

    assertThat(listed()).containsExactly("The book");
    assertThat(holding("Salt Ch 1")).containsExactly("The book", "Wren");
  }

  @Test
  void aCollectionThatMixesSerialsComesAfterThem() {
    String[] titles = {"Salt Ch 1", "Ferry Ch 1", "Salt Ch 2", "Ferry Ch 2"};
    publish(titles);
    collect("Fiction", titles);

    assertThat(holding("Salt Ch 1")).containsExactly("Salt", "Fiction", "Wren");
  }

  @Test
  void aTagLeadsOnOnlyAPostThatHasNoOther() {
    add(
        new PostHeading("Ash", 1, "Ash", List.of("trees")),
        new PostHeading("Elm", 2, "Elm", List.of("trees", "art")));
    publish("Later");

    assertThat(holding("Ash")).containsExactly("trees", "Wren");
    assertThat(holding("Elm")).containsExactly("Wren");
  }

  @Test
  void aPostWhoseTitleIsEditedMoves() {
    publish("Salt Ch 1", "Salt Ch 2", "Oops");

    add(new PostHeading("Oops", nowMs, "Salt Ch 3", List.of()));

    assertThat(main("Oops").postIds()).containsExactly("Salt Ch 1", "Salt Ch 2", "Oops");
  }

  private void publish(String... titles) {
    for (String title : titles) {
      add(new PostHeading(title, ++nowMs, title, List.of()));
    }
  }

  private void add(PostHeading... posts) {
    index = StoryIndex.fromJson(StoryIndexer.update(index, List.of(posts)).toJson());
  }

  private Series collect(String title, String... postIds) {
    collections.add(new PostCollection(title, WREN.id(), title, List.of(postIds)));
    return Series.of(collections.get(collections.size() - 1));
  }

  private void correct(Series series, UnaryOperator<Correction> change) {
    Correction next = change.apply(stories().correctionOf(series)).at(++nowMs);
    corrections.put(next.series().id(), Correction.fromJson(next.toJson()));
  }

  private CreatorStories stories() {
    return new CreatorStories(
        WREN, index, collections, new ArrayList<>(corrections.values()), catalogue);
  }

  private Story main(String postId) {
    return stories().holding(postId).get(0);
  }

  private List<String> parts(Series series) {
    return stories().story(series).postIds();
  }

  private List<String> holding(String postId) {
    return titles(stories().holding(postId));
  }

  private List<String> listed() {
    return titles(stories().listed());
  }

  private static List<String> titles(List<Story> stories) {
    return stories.stream().map(story -> story.series().title()).toList();
  }
}
