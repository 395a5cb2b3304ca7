package gopher.panel.widgets.stories;

import gopher.browser.chrome.Strings;
import gopher.browser.intl.Formats;
import gopher.core.stories.Correction;
import gopher.core.stories.CreatorStories;
import gopher.core.stories.Series;
import gopher.core.text.Blank;
import gopher.panel.widgets.Blocks;
import gopher.panel.widgets.Controls;
import gopher.panel.widgets.Dialogs;
import gopher.panel.widgets.El;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The dialog for a story's name, the words that define it and a collection's order. */
public final class StoryForm {
  private static final String MAX_CHARS = "200";
  private static final String BY_DATE = "date";
  private static final String AS_ON_PATREON = "patreon";

  private final Corrector corrector;
  private final CreatorStories stories;
  private final El name = textBox();
  private final El words = textBox();
  private final El matches = Blocks.hint("").attr("role", "status");
  private final El order =
      Controls.select(
          List.of(
              new Controls.Option(BY_DATE, Strings.get("storyByDate")),
              new Controls.Option(AS_ON_PATREON, Strings.get("storyAsOnPatreon"))),
          BY_DATE,
          chosen -> {});
  private final El fields =
      El.div(
          "section story-form",
          Controls.field(Strings.get("storyName"), name),
          Controls.field(Strings.get("storyWords"), words),
          matches);

  /** The words of each story that has become part of this one, by its id. */
  private final Map<String, El> otherWords = new HashMap<>();

  private StoryForm(Corrector corrector, CreatorStories stories) {
    this.corrector = corrector;
    this.stories = stories;
    words.on("input", event -> showMatches());
  }

  public static void create(Corrector corrector, String campaignId) {
    corrector.with(campaignId, stories -> new StoryForm(corrector, stories).showNew(campaignId));
  }

  public static void edit(Corrector corrector, Series series) {
    corrector.with(
        series.campaignId(), stories -> new StoryForm(corrector, stories).showFor(series));
  }

  private void showNew(String campaignId) {
    El save =
        Controls.primaryButton(
            Strings.get("storyCreate"),
            () -> {
              String title = Blank.or(name.value(), words.value()).trim();
              Series series = Series.own(campaignId, title, System.currentTimeMillis());
              save(series, title, Strings.get("storyCreated", title));
            });
    Runnable check = () -> save.flag("disabled", Blank.is(name.value() + words.value()));
    fields.on("input", event -> check.run());
    check.run();
    show(Strings.get("storyNew"), save);
  }

  private void showFor(Series series) {
    Correction correction = stories.correctionOf(series);
    name.value(series.title());
    words.value(correction.words());
    for (Correction other : stories.otherWordsOf(series)) {
      El box = textBox().value(other.words());
      otherWords.put(other.series().id(), box);
      fields.add(
          Controls.field(
              Strings.get("storyOtherWords", Blank.or(other.name(), other.series().title())), box));
    }
    if (series.kind() == Series.Kind.COLLECTION) {
      order.value(correction.patreonOrder() ? AS_ON_PATREON : BY_DATE);
      fields.add(Controls.field(Strings.get("storyOrder"), order));
    }
    show(
        Strings.get("storyEdit"),
        Controls.primaryButton(
            Strings.get("storySave"),
            () -> {
              // A name that was left alone goes on following the creator's.
              String typed = Blank.or(name.value(), "").trim();
              save(
                  series,
                  typed.equals(series.title()) ? correction.name() : typed,
                  Strings.get("storySaved"));
            }));
  }

  private void save(Series series, String title, String done) {
    Correction latest = stories.correctionOf(series);
    boolean asOnPatreon = order.value().equals(AS_ON_PATREON);
    corrector.correctAll(
        toStore(series, latest),
        one ->
            one.series().id().equals(latest.series().id())
                ? one.described(title, words.value().trim(), asOnPatreon)
                : one.described(one.name(), wordsTypedFor(one), one.patreonOrder()),
        done);
  }

  /** What is stored again counts as later, so it is as little as keeps joined ones in order. */
  private List<Correction> toStore(Series series, Correction latest) {
    List<Correction> changed = stories.otherWordsOf(series);
    changed.removeIf(other -> other.words().equals(wordsTypedFor(other)));
    List<Correction> joined = stories.correctionsOf(series);
    if (changed.removeAll(joined)) {
      changed.addAll(joined);
      changed.remove(latest);
    }
    changed.add(latest);
    return changed;
  }

  private String wordsTypedFor(Correction other) {
    El box = otherWords.get(other.series().id());
    return box == null ? other.words() : box.value().trim();
  }

  private void show(String heading, El save) {
    showMatches();
    // A form with one hidden submit button makes Enter in a text box save.
    El form = El.of("form").add(fields, El.of("button").attr("type", "submit").visible(false));
    form.on(
        "submit",
        event -> {
          event.preventDefault();
          save.call("click");
        });
    Dialogs.ask(heading, form, save);
  }

  private void showMatches() {
    List<CreatorStories.Titled> found = stories.titled(words.value());
    if (Blank.is(words.value())) {
      matches.text(Strings.get("storyWordsHint"));
    } else if (found.isEmpty()) {
      matches.text(Strings.get("storyWordsNone"));
    } else {
      matches.text(
          Strings.get(
              "storyWordsMatch", Formats.count("postCount", found.size()), found.get(0).title()));
    }
  }

  private static El textBox() {
    return El.of("input").attr("type", "text").attr("maxlength", MAX_CHARS).autoDirection();
  }
}
