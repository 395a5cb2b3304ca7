package gopher.sync;

import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.fakes.MemoryKeepDatabase;
import gopher.core.json.JacksonJson;
import gopher.core.json.Json;
import gopher.core.keep.KeepHost;
import gopher.core.keep.files.KeepDatabase;
import gopher.core.keep.files.KeepRows;
import gopher.core.media.MediaExchange;
import gopher.core.posts.Post;
import gopher.core.posts.StoredPost;
import gopher.core.requests.Outcome;
import gopher.core.requests.RunnerPort;
import gopher.core.requests.Tabs;
import gopher.core.requests.WorkerNetwork;
import gopher.core.requests.WorkerRunner;
import gopher.core.service.CheckObstacle;
import gopher.core.service.Host;
import gopher.core.service.Platform;
import gopher.core.service.Service;
import gopher.core.storage.Store;
import gopher.core.sync.Delivery;
import gopher.core.sync.Libraries;
import gopher.core.sync.Library;
import gopher.core.sync.News;
import gopher.core.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One life of the worker. Every call into the browser takes a moment, and none ends after a kill.
 */
final class FakeWorker
    implements Clock, Tabs, RunnerPort, WorkerNetwork, Libraries, Host, KeepHost {
  final Service service;
  final List<Runnable> timers = new ArrayList<>();
  boolean alive = true;

  private final FakeBrowser browser;

  FakeWorker(FakeBrowser browser) {
    this.browser = browser;
    service =
        new Service(
            new Platform(
                slow(browser.session),
                slow(browser.local),
                this,
                browser.random::nextDouble,
                JacksonJson::parse,
                this,
                this,
                this,
                this,
                this,
                this));
  }

  @Override
  public long wallMs() {
    return browser.clock.wallMs();
  }

  @Override
  public long monotonicMs() {
    return browser.clock.monotonicMs();
  }

  @Override
  public Runnable after(long delayMs, Runnable task) {
    Runnable cancel =
        browser.clock.after(
            delayMs,
            () -> {
              if (timers.remove(task) && alive) {
                task.run();
              }
            });
    timers.add(task);
    return () -> {
      timers.remove(task);
      cancel.run();
    };
  }

  @Override
  public Async<List<Tab>> open() {
    return later(() -> Async.of(browser.tabs.stream().map(tab -> tab.tab).toList()));
  }

  @Override
  public Async<Json> command(int tabId, Json command) {
    return later(
        () ->
            browser.tabs.stream()
                .filter(tab -> tab.tab.id() == tabId)
                .findAny()
                .filter(tab -> !tab.loading)
                .map(tab -> tab.hung ? new Async<Json>() : tab.runner.handle(command))
                .orElseGet(() -> Async.failed(new IllegalStateException("No such tab"))));
  }

  @Override
  public Async<Unit> inject(int tabId) {
    return later(Async::done);
  }

  @Override
  public Async<Optional<String>> cookieStore() {
    return later(() -> Async.of(Optional.of("")));
  }

  @Override
  public Async<Outcome> get(String path) {
    Tabs.Tab own = new Tabs.Tab(WorkerRunner.TAB_ID, "", true);
    return later(
        () -> new FakeTab(own, FakeBrowser.PATRON, browser.patreon, browser.clock).get(path));
  }

  @Override
  public String newTicket() {
    return Long.toString(browser.random.nextLong());
  }

  @Override
  public Async<Library> open(String accountId) {
    MemoryLibrary library = libraryOf(accountId);
    return Async.of(
        new Library() {
          @Override
          public Async<Json> syncState() {
            browser.reads.add("sync-state");
            return later(library::syncState);
          }

          @Override
          public Async<Map<String, StoredPost>> known(List<String> postIds) {
            return later(() -> library.known(postIds));
          }

          @Override
          public Async<List<Post>> oldestLockedPosts() {
            return later(library::oldestLockedPosts);
          }

          @Override
          public Async<List<String>> mutedCreatorIds() {
            return later(library::mutedCreatorIds);
          }

          @Override
          public Async<Unit> commit(Delivery delivery) {
            return later(() -> library.commit(delivery));
          }
        });
  }

  @Override
  public Async<Unit> erase() {
    return later(
        () -> {
          browser.libraries.values().forEach(library -> library.kept.deleted = true);
          browser.libraries.clear();
          return Async.done();
        });
  }

  @Override
  public Async<KeepDatabase> database(String accountId) {
    MemoryKeepDatabase kept = libraryOf(accountId).kept;
    return Async.of(
        new KeepDatabase() {
          @Override
          public <T> Async<T> read(Function<KeepRows, Async<T>> work) {
            return later(() -> kept.read(work));
          }

          @Override
          public <T> Async<T> write(Function<KeepRows, Async<T>> work) {
            return later(() -> kept.write(work));
          }

          @Override
          public <T> Async<T> writeFromPosts(Function<KeepRows, Async<T>> work) {
            return write(work);
          }
        });
  }

  @Override
  public MediaExchange request(String url, long fromByte) {
    return new FakeMediaExchange(browser, this, url, fromByte);
  }

  @Override
  public void setKeepAlarm(Long wallMs) {
    browser.setKeepAlarm(wallMs);
  }

  @Override
  public void keepingChanged(List<String> postIds) {}

  private MemoryLibrary libraryOf(String accountId) {
    return browser.libraries.computeIfAbsent(accountId, id -> new MemoryLibrary(browser.clock));
  }

  @Override
  public void setAlarm(Long wallMs) {
    browser.setAlarm(wallMs);
  }

  @Override
  public void showState(String accountId, Attention attention, CheckObstacle overdue) {
    browser.overdue = overdue;
    browser.attention = attention;
  }

  @Override
  public Async<Unit> openPlayer() {
    return Async.done();
  }

  @Override
  public void notifyOf(News news) {
    browser.notifications.add(news.digest(List.of()));
  }

  private Store slow(Store store) {
    return new Store() {
      @Override
      public Async<Json> read(String key) {
        browser.reads.add(key);
        return later(() -> store.read(key));
      }

      @Override
      public Async<Unit> write(String key, Json value) {
        return later(() -> store.write(key, value));
      }
    };
  }

  private <T> Async<T> later(Supplier<Async<T>> call) {
    Async<T> result = new Async<>();
    after(
        1,
        () ->
            call.get()
                .listen(
                    value -> after(0, () -> result.complete(value)),
                    failure -> after(0, () -> result.fail(failure))));
    return result;
  }
}
