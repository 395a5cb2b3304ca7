package gopher.browser;

import gopher.core.time.Clock;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** The clocks and timers of a page, a worker or a content script. */
public final class BrowserClock implements Clock {
  @Override
  public long wallMs() {
    return (long) dateNow();
  }

  @Override
  public long monotonicMs() {
    return (long) performanceNow();
  }

  @Override
  public Runnable after(long delayMs, Runnable task) {
    int timer = Window.setTimeout(task::run, (int) Math.min(delayMs, Integer.MAX_VALUE));
    return () -> Window.clearTimeout(timer);
  }

  @JSBody(script = "return Date.now();")
  private static native double dateNow();

  @JSBody(script = "return performance.now();")
  private static native double performanceNow();
}
