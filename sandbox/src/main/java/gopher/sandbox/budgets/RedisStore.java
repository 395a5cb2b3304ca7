package gopher.sandbox.budgets;

import static java.util.stream.Collectors.joining;

import gopher.core.budgets.Usage;
import java.time.Duration;
import java.util.Objects;
import java.util.function.UnaryOperator;
import redis.clients.jedis.ConnectionPool;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/**
 * Counters that every process shares. Redis only compares and sets text; the arithmetic stays in
 * {@link Budget}. A lost race means that another request was counted, so the loop makes progress.
 */
final class RedisStore implements UsageStore {
  /** Holds the version of the values' format. */
  private static final String PREFIX = "codefloe:ratelimit:v1:";

  /** Outlasts a busy machine's stalls. A Redis that is down refuses at once. */
  private static final int TIMEOUT_MS = 15_000;

  private static final int CONNECTIONS = 16;

  /** Returns what was there, which is ARGV[1] if it was replaced. */
  private static final String COMPARE_AND_SET =
      """
      local found = redis.call('GET', KEYS[1]) or ''
      if found == ARGV[1] then redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
      return found
      """;

  private final ConnectionPool pool;

  RedisStore(RedisAddress address) {
    ConnectionPoolConfig limits = new ConnectionPoolConfig();
    limits.setMaxTotal(CONNECTIONS);
    limits.setMaxIdle(CONNECTIONS);
    limits.setMaxWait(Duration.ofMillis(TIMEOUT_MS));
    // Connections from before a restart of Redis are dead, and must not fail a request each.
    limits.setTestOnBorrow(true);
    pool =
        new ConnectionPool(
            new HostAndPort(address.host(), address.port()),
            DefaultJedisClientConfig.builder()
                .database(address.database())
                .user(address.user())
                .password(address.password())
                .timeoutMillis(TIMEOUT_MS)
                .build(),
            limits);
  }

  @Override
  public Usage getAndUpdate(String key, long expiresInMs, UnaryOperator<Usage> change)
      throws UnavailableException {
    try (Jedis redis = new Jedis(pool.getResource())) {
      String expected = Objects.requireNonNullElse(redis.get(PREFIX + key), "");
      while (true) {
        Usage before = decode(expected);
        Usage after = change.apply(before);
        String found =
            after.equals(before)
                ? expected
                : redis
                    .eval(
                        COMPARE_AND_SET,
                        1,
                        PREFIX + key,
                        expected,
                        encode(after),
                        Long.toString(expiresInMs))
                    .toString();
        if (found.equals(expected)) {
          return before;
        }
        expected = found;
      }
    } catch (JedisException | NumberFormatException failure) {
      throw new UnavailableException("Redis gave no usable answer", failure);
    }
  }

  @Override
  public void close() {
    pool.close();
  }

  private static String encode(Usage usage) {
    return usage.spends().stream()
        .map(spend -> spend.atMs() + ":" + spend.units())
        .collect(joining(","));
  }

  private static Usage decode(String text) {
    Usage usage = Usage.NONE;
    for (String spend : text.isEmpty() ? new String[0] : text.split(",", -1)) {
      int colon = Math.max(0, spend.indexOf(':'));
      usage =
          usage.plus(
              Long.parseLong(spend.substring(0, colon)),
              Integer.parseInt(spend.substring(colon + 1)));
    }
    return usage;
  }
}
