package gopher.core.stories;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A story while its corrections are applied. Its parts are positions in a {@link StoryIndex}. */
final class StoryDraft {
  private final Series own;
  private List<Integer> parts;

  /** The earliest first. There are several once the finder has joined corrected stories. */
  private final List<Correction> corrections = new ArrayList<>();

  private @Nullable StoryDraft target;
  private final List<StoryDraft> merged = new ArrayList<>();

  StoryDraft(Series own, List<Integer> parts) {
    this.own = own;
    this.parts = parts;
  }

  /** Under the name that the user gave it last, if any. */
  Series series() {
    String title = own.title();
    for (Correction correction : corrections) {
      title = correction.name().isEmpty() ? title : correction.name();
    }
    return new Series(own.kind(), own.campaignId(), own.key(), title);
  }

  Series.Kind kind() {
    return own.kind();
  }

  List<Integer> parts() {
    return parts;
  }

  /** The latest, which prevails where they disagree. */
  Correction correction() {
    return corrections.isEmpty() ? Correction.none(own) : corrections.get(corrections.size() - 1);
  }

  /** Those that change something. */
  List<Correction> corrections() {
    List<Correction> inForce = new ArrayList<>(corrections);
    inForce.removeIf(Correction::changesNothing);
    return inForce;
  }

  /** Its own, and those of every story whose parts have come to it. */
  List<Correction> correctionsWithMerged() {
    List<Correction> all = corrections();
    merged.forEach(other -> all.addAll(other.correctionsWithMerged()));
    return all;
  }

  /** The stories that were merged straight into this one. */
  List<StoryDraft> merged() {
    return merged;
  }

  boolean isCorrected() {
    return !corrections().isEmpty() || !merged.isEmpty();
  }

  boolean isMergedAway() {
    return target != null;
  }

  /** This story, or the one that its parts have gone to. */
  StoryDraft survivor() {
    StoryDraft survivor = this;
    while (survivor.target != null) {
      survivor = survivor.target;
    }
    return survivor;
  }

  /** It prevails over those that were taken before it. */
  void take(Correction correction) {
    corrections.add(correction);
  }

  /** Does nothing if it is merged already, or if that would make a circle, as two backups can. */
  void mergeInto(StoryDraft other) {
    if (target == null && !other.survivor().equals(this)) {
      target = other;
      other.merged.add(this);
    }
  }

  /** Applies its corrections, and those of the stories that were merged into it. */
  void correct(CreatorPosts posts) {
    if (own.kind() == Series.Kind.COLLECTION && !correction().patreonOrder()) {
      Collections.sort(parts);
    }
    for (StoryDraft other : merged) {
      other.correct(posts);
      addByDate(other.parts);
    }
    corrections.forEach(correction -> addByDate(posts.titled(correction.words())));
    Set<Integer> removed = new HashSet<>();
    for (Correction correction : corrections) {
      List<Integer> added = posts.positionsOf(correction.added());
      Collections.sort(added);
      addByDate(added);
      added.forEach(removed::remove);
      removed.addAll(posts.positionsOf(correction.removed()));
    }
    if (!removed.isEmpty()) {
      parts = new ArrayList<>(parts);
      parts.removeIf(removed::contains);
    }
  }

  /** Each list keeps its own order, and the earlier of their next posts goes first. */
  private void addByDate(List<Integer> more) {
    if (more.isEmpty()) {
      return;
    }
    Set<Integer> present = new HashSet<>(parts);
    List<Integer> both = new ArrayList<>();
    int next = 0;
    for (int post : more) {
      if (!present.contains(post)) {
        while (next < parts.size() && parts.get(next) < post) {
          both.add(parts.get(next++));
        }
        both.add(post);
      }
    }
    both.addAll(parts.subList(next, parts.size()));
    parts = both;
  }
}
