package gopher.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gopher.sandbox.http.WebRequest;
import gopher.sandbox.http.WebResponse;
import gopher.sandbox.world.Campaign;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** A patron at an in-process Patreon whose clock only moves when it is told to. */
final class Visit {
  /** Friday, 15 January 2027, 08:00 UTC. */
  static final long START_MS = 1_800_000_000_000L;

  static final String STREAM = "/api/stream?filter[is_following]=true";

  long nowMs = START_MS;
  final World world;
  final PracticePatreon patreon;

  Visit(Function<LongSupplier, World> maker) {
    world = maker.apply(() -> nowMs);
    patreon = new PracticePatreon(world);
  }

  static String list(Campaign campaign) {
    return "/api/posts?filter[contains_exclusive_posts]=true&filter[campaign_id]=" + campaign.id();
  }

  WebResponse get(String url) {
    return patreon.handle(WebRequest.get(url).signedInAs("ada"));
  }

  JsonNode json(String url) {
    WebResponse response = get(url);
    assertThat(response.status()).as(response.bodyText()).isEqualTo(200);
    return response.bodyJson();
  }

  JsonNode next(JsonNode page) {
    return json(page.at("/links/next").asText());
  }

  /** The titles of each page, following the links. */
  List<List<String>> pages(String url) {
    JsonNode page = json(url);
    List<List<String>> pages = new ArrayList<>(List.of(titles(page)));
    while (page.at("/links/next").isTextual()) {
      assertThat(pages).hasSizeLessThan(50);
      page = next(page);
      pages.add(titles(page));
    }
    return pages;
  }

  /** Posts titled 1, 2 and so on, a minute apart, ending now. */
  List<WorldPost> numbered(Campaign campaign, int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            number ->
                world.publish(
                    campaign,
                    post ->
                        post.title("" + number).publishedAt(nowMs - (count - number) * 60_000L)))
        .toList();
  }

  static List<String> titles(JsonNode page) {
    return page.path("data")
        .valueStream()
        .map(post -> post.at("/attributes/title").asText())
        .toList();
  }

  static List<String> keys(JsonNode object) {
    return object.propertyStream().map(Map.Entry::getKey).toList();
  }
}
