package gopher.harness;

/** The extension's worker, as one of its pages sees it. */
public final class Background {
  private Background() {}

  /**
   * Waits until a check has run and the work that follows it has ended, with every answer stored.
   * While there is work, the worker keeps its alarm at most 30 seconds away.
   */
  public static void awaitIdle(Page page) {
    page.waitUntil("(await chrome.alarms.get('wake'))?.scheduledTime > Date.now() + 60_000");
  }

  /** Replaces the user's budgets, each written as a JavaScript object, and tells the worker. */
  public static void setBudgets(Page page, String... budgets) {
    page.evaluate(
        "chrome.storage.local.set({settings: {version: 1, ...(await chrome.storage.local.get('settings')).settings, budgets: [%s]}})"
            .formatted(String.join(", ", budgets)));
    page.send("{type: 'changed'}");
  }
}
