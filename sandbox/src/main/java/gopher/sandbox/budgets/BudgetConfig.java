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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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

  private final Map<String, Policy> policies = new TreeMap<>();
  private final boolean metrics;
  private final String cache;
  private final Supplier<UsageStore> store;
  private final TrustedProxies proxies;

  private BudgetConfig(Map<String, Section> sections) {
    sections.forEach(
        (name, section) -> {
          if ((name + ".").startsWith(PREFIX)) {
            addPolicy(name.substring(Math.min(name.length(), PREFIX.length())), section);
          }
        });
    metrics = sections.getOrDefault("metrics", new Section("metrics")).isOn("ENABLED");
    Section cacheSection = sections.getOrDefault("cache", new Section("cache"));
    String adapter = cacheSection.word("ADAPTER", "memory");
    switch (adapter.toLowerCase(Locale.ROOT)) {
      case "memory", "twoqueue" -> {
        cache = "this process's memory";
        store = () -> new MemoryStore(MemoryStore.USUAL_CAPACITY);
      }
      case "redis" -> {
        RedisAddress address = RedisAddress.of(cacheSection);
        cache = address.toString();
        store = () -> new RedisStore(address);
      }
      case "memcache" -> {
        cache = "memcache, which is not supported: every enforcing budget answers 503";
        store = () -> UsageStore.UNSUPPORTED;
      }
      default ->
          throw cacheSection.invalid("ADAPTER", adapter, "memory, twoqueue, redis or memcache");
    }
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
      ini.read(new StringReader(text.replace("\uFEFF", "").replaceAll("\\h", " ")));
    } catch (ConfigurationException | IOException notIni) {
      throw new IllegalArgumentException("This is not an INI file: " + notIni.getMessage(), notIni);
    }
    // The tree holds values as they were typed. The getters would expand ${...} in them.
    Map<String, Section> sections = new LinkedHashMap<>();
    for (ImmutableNode node : ini.getNodeModel().getInMemoryRepresentation().getChildren()) {
      String title = nameOf(node);
      Section section =
          sections.computeIfAbsent(title.toLowerCase(Locale.ROOT), unused -> new Section(title));
      node.getChildren()
          .forEach(entry -> section.put(nameOf(entry), String.valueOf(entry.getValue())));
    }
    return new BudgetConfig(sections);
  }

  /** The library takes a broken header for a key, which would lose its section without a word. */
  private static String nameOf(ImmutableNode node) {
    String name = node.getNodeName().strip();
    if (name.contains("[") || name.contains("]")) {
      throw new IllegalArgumentException(
          "\"" + name + "\" is not a section header like [" + PREFIX + "feed].");
    }
    return name;
  }

  /** What was understood, in lines for a person to check. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    policies.forEach((name, policy) -> lines.add("Budget:   " + name + ": " + policy));
    lines.add(policies.isEmpty() ? "Budget:   none is enabled" : "Counters: " + cache);
    lines.add("Proxies:  at most " + proxies.limit() + " of " + proxies.networks());
    lines.add("Metrics:  " + (metrics ? "/metrics" : "off"));
    return lines;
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

  private void addPolicy(String name, Section section) {
    if (!BudgetName.isValid(name)) {
      throw section.refused(
          "has an invalid name. Use " + BudgetName.RULE + " after \"" + PREFIX + "\".");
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
    section.refuseUnreadKeys();
    if (enabled) {
      policies.put(name, policy);
    }
  }
}
