package gopher.panel.limits;

import gopher.browser.chrome.Strings;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.budgets.Budget;
import gopher.core.json.Json;
import gopher.core.json.Named;
import gopher.core.limits.Rule;
import gopher.core.limits.Rules;
import gopher.core.limits.Rules.Flaw;
import gopher.core.limits.Scope;
import gopher.core.settings.BudgetDraft;
import gopher.core.settings.OwnBudgets;
import gopher.core.settings.Settings;
import gopher.core.settings.Span;
import gopher.core.time.Millis;
import gopher.panel.shell.Context;
import gopher.panel.shell.View;
import gopher.panel.ui.Blocks;
import gopher.panel.ui.Controls;
import gopher.panel.ui.El;
import gopher.panel.ui.Formats;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The form for one of the user's budgets. */
final class BudgetEditor implements View {
  private static final String ERROR_ID = "budget-error";
  private static final int SUGGESTED_LIMIT = 50;

  private final Context context;
  private final @Nullable Rule replaced;
  private final El name = input("text").attr("spellcheck", "false").attr("autocapitalize", "off");
  private final El limit = input("numeric");
  private final El length = input("numeric").label(Strings.get("limitsLength"));
  private final Choice<Scope> scope;
  private final Choice<Span.Measure> measure;
  private final Choice<Budget.Window> window;
  private final El observe = Controls.checkbox(on -> {});
  private final El error = El.of("p", "field-error").attr("id", ERROR_ID).attr("role", "alert");
  private final El element;

  /** A menu of an enum's constants. */
  private static final class Choice<T extends Named> {
    private final T[] values;
    private final T first;
    final El select;

    Choice(T[] values, T first, String keyPrefix) {
      this.values = values;
      this.first = first;
      select = Controls.select(Controls.options(keyPrefix, values), first.wireName(), chosen -> {});
    }

    T value() {
      return Named.read(values, Json.of(select.value()), first);
    }
  }

  private BudgetEditor(Context context, Rule start, @Nullable Rule replaced) {
    this.context = context;
    this.replaced = replaced;
    Budget budget = start.budget();
    Span span = Span.of(budget.windowMs());
    scope = new Choice<>(Scope.values(), start.scope(), "limitsScope_");
    measure = new Choice<>(Span.Measure.values(), span.measure(), "limitsMeasure_");
    window = new Choice<>(Budget.Window.values(), budget.window(), "limitsKind_");
    name.value(budget.name());
    limit.value(Integer.toString(budget.limit()));
    length.value(Integer.toString(span.count()));
    observe.checked(budget.mode() == Budget.Mode.OBSERVE);
    element =
        Blocks.page(
            El.of("form", "budget-form")
                .add(
                    field("limitsName", name),
                    field("limitsCounts", scope.select),
                    field("limitsLimit", limit),
                    field(
                        "limitsLength",
                        El.of("span", "field-pair")
                            .add(length, measure.select.label(Strings.get("limitsMeasure")))),
                    field("limitsKind", window.select)
                        .add(Blocks.hint(Strings.get("limitsKindHint"))),
                    El.div(
                        "form-row",
                        Controls.field(Strings.get("limitsObserve"), observe),
                        Blocks.hint(Strings.get("limitsObserveHint"))),
                    buttons())
                .on("input", event -> clearError())
                .on(
                    "submit",
                    event -> {
                      event.preventDefault();
                      save();
                    }));
  }

  static View adding(Context context) {
    return starting(context, "my-budget", Scope.ALL, SUGGESTED_LIMIT, Millis.HOUR);
  }

  /** A built-in budget never changes, so tightening it adds one that starts from its values. */
  static View tightening(Context context, Rule builtIn) {
    Budget budget = builtIn.budget();
    return starting(
        context, "my-" + budget.name(), builtIn.scope(), budget.limit(), budget.windowMs());
  }

  static View editing(Context context, Rule own) {
    return new BudgetEditor(context, own, own);
  }

  private static View starting(
      Context context, String stem, Scope scope, int limit, long windowMs) {
    String name = new OwnBudgets(context.checks().settings()).freeName(stem);
    return new BudgetEditor(
        context,
        new Rule(
            scope, new Budget(name, limit, windowMs, Budget.Window.SLIDING, Budget.Mode.OBSERVE)),
        null);
  }

  /** Stores a change to the user's budgets, and has the meters read again. */
  static Async<Unit> change(Context context, Function<OwnBudgets, Settings> edit) {
    return context
        .changeSettings(stored -> edit.apply(new OwnBudgets(stored)))
        .accept(saved -> context.checks().readStatus());
  }

  @Override
  public String title() {
    return Strings.get(replaced == null ? "limitsNew" : "limitsEditing");
  }

  @Override
  public El element() {
    return element;
  }

  /** The status line would open a second Limits view. */
  @Override
  public El footer() {
    return El.div("");
  }

  private static El input(String inputMode) {
    return El.of("input").attr("inputmode", inputMode).attr("autocomplete", "off");
  }

  private static El field(String labelKey, El control) {
    return El.div("form-row stacked", Controls.field(Strings.get(labelKey), control));
  }

  private El buttons() {
    El buttons =
        Blocks.actions(
            El.of("button", "button primary").text(Strings.get("limitsSave")),
            Controls.button(Strings.get("cancel"), context.navigation()::back));
    Rule own = replaced;
    return own == null
        ? buttons
        : buttons.add(Controls.dangerButton(Strings.get("limitsRemove"), () -> remove(own)));
  }

  private void save() {
    Rule rule =
        new BudgetDraft(
                typed(name),
                scope.value(),
                typed(limit),
                typed(length),
                measure.value(),
                window.value(),
                observe.matches(":checked") ? Budget.Mode.OBSERVE : Budget.Mode.ENFORCE)
            .toRule();
    Flaw flaw = new OwnBudgets(context.checks().settings()).flawOf(rule, replaced);
    if (flaw == null) {
      leaveAfter(change(context, own -> own.with(rule, replaced)));
    } else {
      refuse(flaw, rule);
    }
  }

  private void remove(Rule rule) {
    leaveAfter(change(context, own -> own.without(rule)).accept(saved -> offerUndo(rule)));
  }

  private void offerUndo(Rule removed) {
    context
        .toasts()
        .offer(
            Strings.get("limitsRemoved", removed.budget().name()),
            Strings.get("undo"),
            () -> context.run(change(context, own -> own.with(removed, removed))));
  }

  private void leaveAfter(Async<Unit> saving) {
    BooleanSupplier stillHere = context.navigation().intend();
    context.run(
        saving.accept(
            saved -> {
              if (stillHere.getAsBoolean()) {
                context.navigation().back();
              }
            }));
  }

  private void refuse(Flaw flaw, Rule rule) {
    String key = "limitsFlaw_" + flaw.name();
    Span.Measure unit = measure.value();
    switch (flaw) {
      case NAME_INVALID, NAME_TAKEN -> blame(name, Strings.get(key, rule.budget().name()));
      case TOO_MANY -> blame(name, Strings.get(key, Formats.number(Rules.MAX_USER_RULES)));
      case LIMIT_OUT_OF_RANGE ->
          blame(limit, Strings.get(key, Formats.number(Rules.MAX_USER_LIMIT)));
      case WINDOW_OUT_OF_RANGE ->
          blame(
              length,
              Strings.get(key, Formats.count("limitsSpan_" + unit.name(), unit.mostInAWindow())));
    }
  }

  private void blame(El input, String message) {
    clearError();
    for (El row : element.all(".form-row")) {
      if (row.contains(input)) {
        row.add(error.text(message)).reveal();
      }
    }
    input.attr("aria-invalid", "true").attr("aria-describedby", ERROR_ID).focus();
  }

  private void clearError() {
    error.remove();
    element
        .all("input")
        .forEach(input -> input.flag("aria-invalid", false).flag("aria-describedby", false));
  }

  /** Full-width digits and no-break spaces become plain ones. */
  private static String typed(El input) {
    return normalize(input.value());
  }

  @JSBody(params = "text", script = "return text.normalize('NFKC');")
  private static native String normalize(String text);
}
