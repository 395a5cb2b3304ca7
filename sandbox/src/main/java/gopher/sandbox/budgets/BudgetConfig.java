package gopher.sandbox.budgets;

import gopher.core.budgets.Budget;
import gopher.core.budgets.BudgetName;
import gopher.core.time.Millis;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.configuration2.INIConfiguration;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.apache.commons.configuration2.tree.ImmutableNode;

/**
 * The budgets of an INI file. A bad value throws {@link IllegalArgumentException} with its section
 * and key. Other sections are ignored, so a server's whole {@code app.ini} will do.
 */
public final class BudgetConfig {
  public static final BudgetConfig NONE = new BudgetConfig(Map.of());

  private static final String PREFIX = "codefloe.ratelimit.";
  private static final int MAX_REQUESTS = 1_000_000_000;

  private final Map<String, Policy> policies = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final boolean metrics;
  private final Supplier<UsageStore> store;
  private final TrustedProxies proxies;

  private BudgetConfig(Map<String, Section> sections) {
    sections.forEach(
        (name, section) -> {
          if ((name + ".").startsWith(PREFIX)) {
            addPolicy(name, section);
          }
        });
    metrics = sections.getOrDefault("metrics", new Section("metrics")).isOn("ENABLED");
    store = store(sections.getOrDefault("cache", new Section("cache")));
    proxies = TrustedProxies.of(sections.getOrDefault("security", new Section("security")));
  }

  public static BudgetConfig read(Path file) {
    try {
      return parse(Files.readString(file));
    } catch (NoSuchFileException missing) {
      throw new IllegalArgumentException(file + ": there is no such file.", missing);
    } catch (CharacterCodingException notUtf8) {
      throw new IllegalArgumentException(file + ": save it as UTF-8.", notUtf8);
    } catch (IOException | IllegalArgumentException unreadable) {
      throw new IllegalArgumentException(file + ": " + unreadable.getMessage(), unreadable);
    }
  }

  public static BudgetConfig parse(String text) {
    INIConfiguration ini = INIConfiguration.builder().setSectionInLineCommentsAllowed(true).build();
    try {
      ini.read(new StringReader(text.replace("\uFEFF", "")));
    } catch (ConfigurationException | IOException notIni) {
      throw new IllegalArgumentException("This is not an INI file: " + notIni.getMessage(), notIni);
    }
    // The tree holds values as they were typed. The getters would expand ${...} in them.
    Map<String, Section> sections = new LinkedHashMap<>();
    for (ImmutableNode node : ini.getNodeModel().getInMemoryRepresentation().getChildren()) {
      Section section =
          sections.computeIfAbsent(
              node.getNodeName().strip().toLowerCase(Locale.ROOT), Section::new);
      for (ImmutableNode entry : node.getChildren()) {
        section.put(entry.getNodeName(), String.valueOf(entry.getValue()));
      }
    }
    return new BudgetConfig(sections);
  }

  /** Things that are allowed but probably not meant. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  Optional<Policy> policy(String name) {
    return Optional.ofNullable(policies.get(name));
  }

  boolean servesMetrics() {
    return metrics;
  }

  UsageStore openStore() {
    return store.get();
  }

  TrustedProxies proxies() {
    return proxies;
  }

  private void addPolicy(String title, Section section) {
    String name = title.substring(Math.min(title.length(), PREFIX.length()));
    if (!BudgetName.isValid(name)) {
      throw new IllegalArgumentException(
          "["
              + title
              + "] has an invalid name. Use "
              + BudgetName.RULE
              + " after \""
              + PREFIX
              + "\".");
    }
    boolean enabled = section.isOn("ENABLED");
    Budget.Mode mode = section.isOn("OBSERVE_ONLY") ? Budget.Mode.OBSERVE : Budget.Mode.ENFORCE;
    long windowMs =
        section.number("WINDOW_SECONDS", 60, 1, Budget.MAX_WINDOW_SECONDS) * Millis.SECOND;
    Function<Integer, Budget> budget =
        limit -> new Budget(name, limit, windowMs, Budget.Window.FIXED, mode);
    Policy policy =
        new Policy(
            budget.apply(section.number("AUTHENTICATED_REQUESTS", 60, 1, MAX_REQUESTS)),
            Optional.of(section.number("ANONYMOUS_REQUESTS", 0, 0, MAX_REQUESTS))
                .filter(limit -> limit > 0)
                .map(budget),
            Set.copyOf(
                section.list("EXEMPT_ACCOUNTS", "").stream()
                    .map(account -> account.toLowerCase(Locale.ROOT))
                    .toList()),
            section.isOn("ANNOUNCE"));
    section
        .unreadKeys()
        .forEach(
            key ->
                warnings.add(
                    "[" + title + "] " + key + " is not a key of a budget, and is ignored."));
    if (enabled) {
      policies.put(name, policy);
    }
  }

  private Supplier<UsageStore> store(Section cache) {
    String adapter = cache.text("ADAPTER", "memory");
    return switch (adapter.toLowerCase(Locale.ROOT)) {
      case "memory", "twoqueue" -> () -> new MemoryStore(MemoryStore.USUAL_CAPACITY);
      case "redis" -> RedisAddress.of(cache)::open;
      case "memcache" -> {
        warnings.add("[cache] memcache cannot count, so every enforcing budget answers 503.");
        yield () -> UsageStore.UNSUPPORTED;
      }
      default -> throw cache.invalid("ADAPTER", adapter, "memory, twoqueue, redis or memcache");
    };
  }
}
