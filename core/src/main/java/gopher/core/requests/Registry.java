package gopher.core.requests;

import gopher.core.limits.Need;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The flights that are queued or out. Identical requests share one, and clicks go first. */
final class Registry {
  static final int MAX_FLIGHTS = 32;

  private final List<Flight> flights = new ArrayList<>();

  @Nullable Flight find(String key) {
    for (Flight flight : flights) {
      if (flight.request.key().equals(key)) {
        return flight;
      }
    }
    return null;
  }

  /** Background work may take half of the places, so it cannot lock a click out. */
  boolean hasRoomFor(Need need) {
    return flights.size() < (need.purpose().isBackground() ? MAX_FLIGHTS / 2 : MAX_FLIGHTS);
  }

  void add(Flight flight) {
    flights.add(flight);
  }

  /** The oldest click, else the oldest flight. */
  @Nullable Flight next() {
    for (Flight flight : flights) {
      if (!flight.need.purpose().isBackground()) {
        return flight;
      }
    }
    return flights.isEmpty() ? null : flights.get(0);
  }

  /** Takes the flight out first, so that a waiter who asks again starts a new one. */
  void land(Flight flight, Result result) {
    flights.remove(flight);
    flight.result.complete(result);
  }
}
