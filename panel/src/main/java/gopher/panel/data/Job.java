package gopher.panel.data;

import gopher.browser.chrome.Messaging;
import gopher.browser.chrome.Strings;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.messages.Message;
import gopher.core.messages.Reply;
import gopher.panel.shell.Context;
import gopher.panel.ui.Blocks;
import gopher.panel.ui.Controls;
import gopher.panel.ui.Dialogs;
import gopher.panel.ui.El;
import java.util.List;
import java.util.function.Function;

/** A dialog that shows long work and then its outcome. Closing it stops the work. */
final class Job {
  private static final int STEPS = 1_000;

  private final El message = El.div("job").attr("role", "status");
  private final El bar;
  private final El button = Controls.button(Strings.get("cancel"), () -> {});
  private boolean closed;

  private Job(String heading) {
    bar = Controls.progress(heading, 0, STEPS);
    Dialogs.show(heading, El.div("job", message, bar), button).on("close", event -> closed = true);
  }

  /** {@code work} gives the sentences to show at its end. */
  static void run(String heading, Function<Job, Async<List<String>>> work) {
    Job job = new Job(heading);
    Async.of(job).then(work).listen(job::succeed, job::fail);
  }

  void say(String doing) {
    message.set(El.of("p").text(doing));
  }

  /** Throws if the user has closed the dialog, which ends the work at a safe point. */
  void progress(double fraction) {
    if (closed) {
      throw new Failed(Strings.get("cancel"));
    }
    bar.attr("value", Integer.toString((int) (fraction * STEPS)));
  }

  private void succeed(List<String> sentences) {
    message.set();
    sentences.forEach(sentence -> message.add(El.of("p").text(sentence)));
    end();
  }

  private void fail(Throwable failure) {
    message.set(Blocks.banner(Blocks.Tone.ERROR, describe(failure)));
    end();
  }

  private void end() {
    bar.remove();
    button.text(Strings.get("close"));
  }

  static String describe(Throwable failure) {
    return failure instanceof Failed
        ? String.valueOf(failure.getMessage())
        : Context.describe(failure);
  }

  /** Sends the worker a message that it must carry out before the job can go on. */
  static Async<Unit> tellWorker(Message message) {
    return Messaging.ask(message)
        .accept(
            reply -> {
              if (reply instanceof Reply.Failed failed) {
                throw new IllegalStateException(failed.reason().wireName());
              }
            });
  }

  /** A failure whose message is written for the user. */
  static final class Failed extends RuntimeException {
    Failed(String message) {
      super(message);
    }
  }
}
