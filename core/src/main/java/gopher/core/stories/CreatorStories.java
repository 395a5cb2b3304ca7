package gopher.core.stories;

import gopher.core.posts.Creator;
import gopher.core.posts.PostCollection;
import gopher.core.stories.finder.TitleTokens;
import gopher.core.sync.SyncSummary.CatalogueState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One creator's stories as they are now: collections, tags and found ones, as the user corrected
 * them.
 */
public final class CreatorStories {
  private final Creator creator;
  private final StoryIndex index;
  private final List<PostCollection> mayLackPosts;
  private final CreatorPosts posts;
  private final StoryDrafts drafts;

  private final Map<StoryDraft, Story> finished = new HashMap<>();
  private @Nullable StoryRanking ranking;

  /** A post as a list of choices shows it. */
  public record Titled(String postId, String title) {}

  /** Once the catalogue is complete, a collection's posts that are not stored are its drafts. */
  public CreatorStories(
      Creator creator,
      StoryIndex index,
      List<PostCollection> collections,
      List<Correction> corrections,
      CatalogueState catalogue) {
    this.creator = creator;
    this.index = index;
    mayLackPosts = catalogue == CatalogueState.COMPLETE ? List.of() : collections;
    posts = new CreatorPosts(index, mayLackPosts);
    drafts = new StoryDrafts(creator.id(), index, posts, collections, corrections);
  }

  /** As {@link StoryLookup#story}. */
  public Story story(Series series) {
    if (series.kind() == Series.Kind.CREATOR) {
      return new Story(Series.of(creator), index.postIds, Map.of());
    }
    StoryDraft draft = draftOf(series);
    return draft == null ? new Story(series, List.of(), Map.of()) : finish(draft);
  }

  /** As {@link StoryLookup#holding}. */
  public List<Story> holding(String postId) {
    List<Story> stories = finish(ranking().holding(posts.positionOf(postId)));
    stories.add(story(Series.of(creator)));
    return stories;
  }

  /** For the creator's page. A story that only repeats another is left out. */
  public List<Story> listed() {
    return finish(ranking().listed());
  }

  public List<Story> hidden() {
    List<StoryDraft> hidden = drafts.all();
    hidden.removeIf(draft -> !draft.correction().hidden());
    return finish(hidden);
  }

  /** The correction to build on for this story. Its own series is where it is stored. */
  public Correction correctionOf(Series series) {
    StoryDraft draft = draftOf(series);
    return draft == null ? Correction.none(series) : draft.correction();
  }

  /**
   * All that apply to this story, the earliest first. The finder may have joined several stories.
   */
  public List<Correction> correctionsOf(Series series) {
    StoryDraft draft = draftOf(series);
    return draft == null ? List.of() : draft.corrections();
  }

  /** The corrections that merged other stories into this one. */
  public List<Correction> mergesInto(Series series) {
    List<Correction> merges = new ArrayList<>();
    StoryDraft draft = draftOf(series);
    if (draft != null) {
      draft.merged().forEach(merged -> merges.addAll(merged.corrections()));
    }
    merges.removeIf(correction -> correction.mergedInto() == null);
    return merges;
  }

  /** Those besides {@link #correctionOf} whose words bring posts into this story. */
  public List<Correction> otherWordsOf(Series series) {
    StoryDraft draft = draftOf(series);
    List<Correction> others = draft == null ? new ArrayList<>() : draft.correctionsWithMerged();
    Correction latest = correctionOf(series);
    others.removeIf(other -> other.words().isEmpty() || other.equals(latest));
    return others;
  }

  /** How many posts of a collection may still be fetched. Zero for other stories. */
  public int unsavedIn(Series series) {
    for (PostCollection collection : mayLackPosts) {
      if (Series.of(collection).id().equals(series.id())) {
        return new HashSet<>(collection.postIds()).size()
            - posts.positionsOf(collection.postIds()).size();
      }
    }
    return 0;
  }

  /** The posts that a story of these words would have, newest first. */
  public List<Titled> titled(String words) {
    List<Titled> matches = new ArrayList<>();
    posts.titled(words).forEach(post -> matches.add(titledAt(post)));
    Collections.reverse(matches);
    return matches;
  }

  /** Up to {@code limit} posts outside a story whose titles contain the text, newest first. */
  public List<Titled> outside(Series series, String text, int limit) {
    Set<String> inside = new HashSet<>(story(series).postIds());
    String wanted = TitleTokens.wordsOf(text).trim();
    List<Titled> matches = new ArrayList<>();
    for (int post = index.size() - 1; post >= 0 && matches.size() < limit; post--) {
      if (!inside.contains(index.postIds.get(post)) && posts.wordsOf(post).contains(wanted)) {
        matches.add(titledAt(post));
      }
    }
    return matches;
  }

  /** It goes through every part of every story, and the Shelf seldom needs it. */
  private StoryRanking ranking() {
    if (ranking == null) {
      ranking = new StoryRanking(index, drafts.all());
    }
    return ranking;
  }

  private Titled titledAt(int post) {
    return new Titled(index.postIds.get(post), index.titles.get(post));
  }

  private @Nullable StoryDraft draftOf(Series series) {
    StoryDraft draft = drafts.find(series);
    return draft == null ? null : draft.survivor();
  }

  private List<Story> finish(List<StoryDraft> some) {
    List<Story> stories = new ArrayList<>();
    some.forEach(draft -> stories.add(finish(draft)));
    return stories;
  }

  private Story finish(StoryDraft draft) {
    return finished.computeIfAbsent(draft, this::withIdsAndGaps);
  }

  private Story withIdsAndGaps(StoryDraft draft) {
    List<String> postIds = new ArrayList<>();
    draft.parts().forEach(post -> postIds.add(index.postIds.get(post)));
    // A collection of the second book is whole although it begins at chapter 40.
    boolean countsFromStart = draft.kind() == Series.Kind.FOUND;
    return new Story(draft.series(), postIds, posts.gapsIn(draft.parts(), countsFromStart));
  }
}
