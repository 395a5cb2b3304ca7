package gopher.core.requests;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Patreon tab that answers at once unless it is frozen. */
final class FakeTab {
  private final RuntimeException noListener = new IllegalStateException("No listener");
  private final int id;
  private final String cookieStore;
  private final Supplier<Runner> newRunner;
  private final List<Async<Json>> replies = new ArrayList<>();
  private Async<Unit> running = Async.done();
  private @Nullable Runner runner;

  final List<String> commands = new ArrayList<>();
  boolean listedAsAwake = true;
  boolean refusesScripts;
  int injections;

  /** Runs as each command arrives, before the runner sees it. */
  Consumer<String> onCommand = name -> {};

  FakeTab(int id, String cookieStore, Supplier<Runner> newRunner) {
    this.id = id;
    this.cookieStore = cookieStore;
    this.newRunner = newRunner;
  }

  Tabs.Tab asTab() {
    return new Tabs.Tab(id, cookieStore, listedAsAwake);
  }

  void freeze() {
    running = new Async<>();
  }

  /** Freezes once, just before the runner would see the command. */
  void freezeOn(String command) {
    onCommand =
        name -> {
          if (name.equals(command)) {
            onCommand = later -> {};
            freeze();
          }
        };
  }

  void thaw() {
    running.complete(Unit.UNIT);
  }

  void orphanRunner() {
    runner = null;
  }

  void navigate() {
    runner = null;
    List.copyOf(replies).forEach(reply -> reply.fail(noListener));
  }

  Async<Unit> inject() {
    injections++;
    return refusesScripts
        ? Async.failed(noListener)
        : running.accept(unit -> runner = newRunner.get());
  }

  Async<Json> command(Json command) {
    String name = command.get(Runner.COMMAND).text();
    commands.add(name);
    onCommand.accept(name);
    Async<Json> reply = new Async<>();
    replies.add(reply);
    running
        .then(unit -> runner == null ? Async.<Json>failed(noListener) : runner.handle(command))
        .then(answer -> running.map(unit -> answer))
        .listen(reply::complete, reply::fail);
    return reply;
  }
}
