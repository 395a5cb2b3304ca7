package gopher.player;

import gopher.browser.BrowserClock;
import gopher.browser.PlayerChannel;
import gopher.browser.library.LibrarySchema;
import gopher.browser.library.ReadingLibrary;
import gopher.core.async.Async;
import gopher.core.async.Unit;
import gopher.core.listening.Episode;
import gopher.core.listening.ListeningSession;
import gopher.core.listening.NowPlaying;
import gopher.core.listening.PlayerCommand;
import gopher.core.listening.sound.Equipment;
import gopher.core.listening.sound.Speaker;
import gopher.core.listening.sound.StreamMeter;
import gopher.core.time.Clock;
import gopher.panel.data.media.MediaLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins a {@link ListeningSession} to one account's library, the panels and the media keys. */
final class AccountPlayer implements ListeningSession.Display {
  final String accountId;
  private final PlayerMedia media;
  private final StreamMeter meter;
  private final ListeningSession session;
  private final MediaKeys keys;
  private final Consumer<NowPlaying> onReport;
  private @Nullable Episode shown;

  private AccountPlayer(
      String accountId,
      ReadingLibrary library,
      Speaker speaker,
      MediaKeys keys,
      Consumer<NowPlaying> onReport) {
    this.accountId = accountId;
    this.keys = keys;
    this.onReport = onReport;
    Clock clock = new BrowserClock();
    media = new PlayerMedia(accountId, library);
    meter = new StreamMeter(media, clock);
    session =
        new ListeningSession(
            new LibraryEpisodes(accountId, library),
            new Equipment(speaker, meter, media, clock),
            this);
    readStatus();
  }

  static Async<AccountPlayer> open(
      String accountId, Speaker speaker, MediaKeys keys, Consumer<NowPlaying> onReport) {
    return LibrarySchema.open(accountId)
        .map(
            database ->
                new AccountPlayer(accountId, new ReadingLibrary(database), speaker, keys, onReport))
        .then(player -> player.reload().map(loaded -> player));
  }

  Async<Unit> reload() {
    return media.readClock().then(read -> session.reload());
  }

  Async<Unit> obey(PlayerChannel.Order order) {
    session.setUsualSpeed(order.usualSpeedPercent());
    return handle(order.command());
  }

  Async<Unit> handle(PlayerCommand command) {
    return session.handle(command);
  }

  Async<Unit> end() {
    return session.end().always(keys::clear);
  }

  void requestEnded() {
    meter.requestEnded();
  }

  /** A stop may have been lifted, or a budget changed. */
  void readStatus() {
    MediaLoader.readStatusInto(meter.queue());
    media.readStatus();
  }

  @Override
  public void show(NowPlaying now) {
    PlayerChannel.report(accountId, now);
    keys.show(now, session.speedPercent());
    onReport.accept(now);
  }

  @Override
  public void episodeChanged(@Nullable Episode episode) {
    shown = episode;
    keys.clear();
    if (episode != null) {
      media
          .credits(episode)
          .accept(
              credits -> {
                if (episode.equals(shown)) {
                  keys.describe(episode.post().title(), credits);
                }
              })
          .reportFailure();
    }
  }
}
