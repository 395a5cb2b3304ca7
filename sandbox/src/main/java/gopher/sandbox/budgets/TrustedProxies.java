package gopher.sandbox.budgets;

import gopher.sandbox.http.WebRequest;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds a client's address behind reverse proxies.
 *
 * @param limit how many proxies may stand in a row; 0 believes none
 */
record TrustedProxies(int limit, List<IPAddress> networks) {
  private static final String KEY = "REVERSE_PROXY_TRUSTED_PROXIES";

  static TrustedProxies of(Section security) {
    List<IPAddress> networks = new ArrayList<>();
    for (String item : security.list(KEY, "127.0.0.0/8,::1/128")) {
      for (String network : item.equals("*") ? List.of("0.0.0.0/0", "::/0") : List.of(item)) {
        networks.add(
            parse(network)
                .orElseThrow(() -> security.invalid(KEY, item, "IP addresses, CIDR networks or *"))
                .toPrefixBlock());
      }
    }
    return new TrustedProxies(security.number("REVERSE_PROXY_LIMIT", 1, 0, 1_000), networks);
  }

  /**
   * Each proxy appends its own peer, so the list is read from the right, and only for as long as
   * the address that vouches for the next one is trusted.
   */
  String clientOf(WebRequest request) {
    String forwarded = request.header("X-Forwarded-For");
    List<String> hops =
        List.of((forwarded.isBlank() ? request.header("X-Real-IP") : forwarded).split(",", -1));
    Optional<IPAddress> client = parse(request.address());
    for (int hop = 1;
        hop <= Math.min(limit, hops.size()) && client.filter(this::isTrusted).isPresent();
        hop++) {
      Optional<IPAddress> named =
          parse(hops.get(hops.size() - hop)).filter(address -> !address.isMultiple());
      if (named.isEmpty()) {
        break;
      }
      client = named;
    }
    return client.map(IPAddress::toCanonicalString).orElse(request.address());
  }

  private boolean isTrusted(IPAddress address) {
    return networks.stream().anyMatch(network -> network.contains(address));
  }

  /** Never looks a name up. */
  private static Optional<IPAddress> parse(String text) {
    return text.contains(".") || text.contains(":")
        ? Optional.ofNullable(new IPAddressString(text.strip()).getAddress())
        : Optional.empty();
  }
}
