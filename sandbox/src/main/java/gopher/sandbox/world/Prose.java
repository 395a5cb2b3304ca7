package gopher.sandbox.world;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Readable filler of any length. The same seed gives the same words, all in ASCII. */
public final class Prose {
  private static final List<String> WHO =
      List.of(
          "The ferryman",
          "Mara",
          "Her brother",
          "The harbour clerk",
          "Old Tobias",
          "The surveyor",
          "A girl from the salt works",
          "The innkeeper",
          "Captain Oyelaran",
          "The youngest apprentice",
          "Ines",
          "The night watchman",
          "A stranger in a wet coat",
          "The mapmaker's widow",
          "Corin",
          "The beekeeper");
  private static final List<String> DID =
      List.of(
          "counted the lanterns again",
          "folded the letter into quarters",
          "said nothing for a long moment",
          "traced the coastline with one finger",
          "set the kettle back on the stove",
          "listened for the second bell",
          "pulled the shutters closed",
          "found the key under the ledger",
          "laughed, though not unkindly,",
          "walked the length of the quay",
          "copied the figures into the margin",
          "wound the brass clock",
          "unrolled the oldest of the charts",
          "asked about the northern road",
          "left two coins on the table",
          "watched the herons lift from the reeds",
          "mended the torn net",
          "tried the cellar door");
  private static final List<String> WHEN =
      List.of(
          "while the tide crept over the causeway",
          "before anyone else was awake",
          "as the rain thinned to mist",
          "and decided that it could wait until morning",
          "because there was nothing else to be done",
          "as if the answer might have changed",
          "until the candle guttered",
          "with the patience of someone paid by the hour",
          "long after the last boat had gone",
          "and thought about the orchard at home",
          "though the wind had already turned",
          "just as the market was packing up",
          "without once looking at the door",
          "in the thin light of the first frost");
  private static final List<String> ASIDES =
      List.of(
          "Nobody had mentioned the bridge.",
          "It was not much of a plan.",
          "Somewhere a dog began to bark.",
          "The room smelled of tar and oranges.",
          "That, at least, was true.",
          "Winter was three weeks off.",
          "The ink had not yet dried.",
          "There would be questions.",
          "Far out, a sail caught the sun.",
          "It had been a very long day.");
  private static final List<String> ADJECTIVES =
      List.of(
          "Quiet",
          "Borrowed",
          "Last",
          "Crooked",
          "Winter",
          "Hidden",
          "Second",
          "Copper",
          "Drowned",
          "Patient",
          "Northern",
          "Unsigned",
          "Hollow",
          "Early",
          "Painted",
          "Narrow");
  private static final List<String> NOUNS =
      List.of(
          "Harbour",
          "Ledger",
          "Lantern",
          "Orchard",
          "Crossing",
          "Bargain",
          "Compass",
          "Stair",
          "Letter",
          "Tide",
          "Garden",
          "Witness",
          "Bell",
          "Road",
          "Island",
          "Promise",
          "Archive");

  private Prose() {}

  public static String title(int seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return "The " + pick(ADJECTIVES, random) + " " + pick(NOUNS, random);
  }

  /** Paragraphs that come to at least {@code characters}, and to at most a sentence more. */
  public static List<String> paragraphs(int seed, int characters) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> paragraphs = new ArrayList<>();
    for (int left = characters; left > 0; ) {
      int length = Math.min(left, random.nextInt(120, 520));
      StringBuilder paragraph = new StringBuilder(sentence(random));
      while (paragraph.length() < length) {
        paragraph.append(' ').append(sentence(random));
      }
      paragraphs.add(paragraph.toString());
      left -= paragraph.length();
    }
    return paragraphs;
  }

  static String document(int seed, int characters) {
    return Doc.node("doc", paragraphs(seed, characters).stream().map(Doc::p).toArray()).toJson();
  }

  private static String sentence(SplittableRandom random) {
    return random.nextInt(4) == 0
        ? pick(ASIDES, random)
        : pick(WHO, random) + " " + pick(DID, random) + " " + pick(WHEN, random) + ".";
  }

  private static String pick(List<String> choices, SplittableRandom random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
