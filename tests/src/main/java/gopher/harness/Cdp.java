package gopher.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import java.util.Map;

/** DevTools commands in the harness's JSON types. */
final class Cdp {
  private Cdp() {}

  static JsonNode send(CDPSession session, String method, Map<String, ?> params) {
    var request = JsonParser.parseString(Io.json(params)).getAsJsonObject();
    return Io.parse(String.valueOf(session.send(method, request)));
  }
}
