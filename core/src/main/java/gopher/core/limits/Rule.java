package gopher.core.limits;

import gopher.core.budgets.Budget;
import gopher.core.json.Json;
import gopher.core.json.JsonObject;
import gopher.core.json.Named;
import gopher.core.time.Millis;

/** A budget and the requests that it counts. */
public record Rule(Scope scope, Budget budget) {
  public static Rule fromJson(Json stored) {
    return new Rule(
        Named.read(Scope.values(), stored.get("scope"), Scope.ALL),
        new Budget(
            stored.get("name").text(),
            stored.get("limit").asInt(),
            stored.get("windowSeconds").asInt() * Millis.SECOND,
            Named.read(Budget.Window.values(), stored.get("window"), Budget.Window.SLIDING),
            Named.read(Budget.Mode.values(), stored.get("mode"), Budget.Mode.ENFORCE)));
  }

  public Rule inMode(Budget.Mode mode) {
    return new Rule(
        scope, new Budget(budget.name(), budget.limit(), budget.windowMs(), budget.window(), mode));
  }

  public JsonObject toJson() {
    return Json.object()
        .put("name", budget.name())
        .put("scope", scope)
        .put("limit", budget.limit())
        .put("windowSeconds", budget.windowMs() / Millis.SECOND)
        .put("window", budget.window())
        .put("mode", budget.mode());
  }
}
