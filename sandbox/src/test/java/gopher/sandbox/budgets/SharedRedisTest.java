package gopher.sandbox.budgets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import gopher.sandbox.SandboxMain;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import okio.ByteString;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

/** Two sandboxes, each a process of its own, that count in one real Redis. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(120)
class SharedRedisTest {
  private static final int CLIENTS = 64;
  private static final int REQUESTS_EACH = 4;
  private static final String ENFORCED = "/api/stream?page[count]=1&fields[post]=title";
  private static final String OBSERVED = "/api/current_user";

  /** The longest window, so that a run all but never straddles the end of one. */
  private static final String CONFIG =
      """
      [codefloe.ratelimit.feed]
      ENABLED = true
      AUTHENTICATED_REQUESTS = 150
      WINDOW_SECONDS = 31536000
      ANNOUNCE = true
      [codefloe.ratelimit.account]
      ENABLED = true
      OBSERVE_ONLY = true
      [metrics]
      ENABLED = true
      [cache]
      ADAPTER = redis
      HOST = redis://127.0.0.1:%d/0?pool_size=100&idle_timeout=180s
      """;

  private final List<Process> processes = new ArrayList<>();
  private final List<Node> nodes = new ArrayList<>();
  private Path folder;
  private int redisPort;
  private Process redis;

  private record Node(URI root, HttpClient client) {
    HttpResponse<String> get(String target, String account) throws Exception {
      return client.send(
          HttpRequest.newBuilder(root.resolve(target))
              .header("Cookie", "session_id=" + account)
              .build(),
          HttpResponse.BodyHandlers.ofString());
    }
  }

  @BeforeAll
  void start(@TempDir Path temporary) throws Exception {
    folder = temporary;
    redisPort = lastingFreePort();
    startRedis();
    String config =
        Files.writeString(folder.resolve("app.ini"), CONFIG.formatted(redisPort)).toString();
    String[] command = {
      Path.of(System.getProperty("java.home"), "bin", "java").toString(),
      "-XX:TieredStopAtLevel=1",
      "-XX:+UseSerialGC",
      "-cp",
      System.getProperty("java.class.path"),
      SandboxMain.class.getName(),
      "--config",
      config
    };
    for (Process sandbox : List.of(launch(command), launch(command))) {
      URI root = URI.create(awaitLine(sandbox, "Sandbox:"));
      nodes.add(
          new Node(
              root,
              HttpClient.newBuilder()
                  .sslContext(pinnedTo(awaitLine(sandbox, "Key hash:")))
                  .build()));
    }
  }

  @AfterAll
  void stop() throws InterruptedException {
    for (Process process : processes) {
      process.destroyForcibly().waitFor();
    }
  }

  @Test
  void sixtyFourClientsAreAdmittedExactlyTheBudget() throws Exception {
    CyclicBarrier together = new CyclicBarrier(CLIENTS);
    List<HttpResponse<String>> answers = Collections.synchronizedList(new ArrayList<>());
    List<Callable<Void>> clients =
        IntStream.range(0, CLIENTS)
            .<Callable<Void>>mapToObj(
                client ->
                    () -> {
                      for (int i = 0; i < REQUESTS_EACH; i++) {
                        together.await();
                        answers.add(nodes.get(client % 2).get(ENFORCED, "crowd"));
                      }
                      return null;
                    })
            .toList();
    ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
    try {
      for (Future<Void> client : threads.invokeAll(clients)) {
        client.get();
      }
    } finally {
      threads.shutdownNow();
    }
    assertThat(answers.stream().collect(groupingBy(HttpResponse::statusCode, counting())))
        .isEqualTo(Map.of(200, 150L, 429, 106L));
    assertThat(
            answers.stream()
                .filter(answer -> answer.statusCode() == 200)
                .map(answer -> answer.headers().firstValue("RateLimit-Remaining")))
        .doesNotHaveDuplicates();
    try (Jedis inspector = new Jedis("127.0.0.1", redisPort)) {
      assertThat(inspector.keys("*crowd")).hasSize(1).allMatch(key -> inspector.ttl(key) > 0);
    }
  }

  @Test
  void withoutRedisOnlyObservingBudgetsPassAndBothRecover() throws Exception {
    assertThat(statuses()).containsExactly(200, 200, 200, 200);
    redis.destroyForcibly().waitFor();
    try {
      assertThat(statuses()).containsExactly(503, 200, 503, 200);
    } finally {
      startRedis();
    }
    assertThat(statuses()).containsExactly(200, 200, 200, 200);
    assertThat(nodes.get(1).get("/metrics", "ada").body())
        .contains(
            "requests_total{policy=\"feed\",mode=\"enforce\",result=\"error\"} 1\n",
            "requests_total{policy=\"account\",mode=\"observe\",result=\"error\"} 1\n",
            "requests_total{policy=\"account\",mode=\"observe\",result=\"admitted\"} 2\n");
  }

  @Test
  void aRestartBetweenTwoRequestsFailsNeither() throws Exception {
    assertThat(nodes.get(0).get(ENFORCED, "bob").statusCode()).isEqualTo(200);
    redis.destroyForcibly().waitFor();
    startRedis();
    assertThat(nodes.get(0).get(ENFORCED, "bob").statusCode()).isEqualTo(200);
  }

  private List<Integer> statuses() throws Exception {
    List<Integer> statuses = new ArrayList<>();
    for (Node node : nodes) {
      statuses.add(node.get(ENFORCED, "ada").statusCode());
      statuses.add(node.get(OBSERVED, "ada").statusCode());
    }
    return statuses;
  }

  /** Below the ports that the system hands out, so that none can take it while Redis is down. */
  private static int lastingFreePort() throws IOException {
    for (int port = 20_000 + (int) (ProcessHandle.current().pid() % 10_000); ; port++) {
      try (ServerSocket free = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
        return free.getLocalPort();
      } catch (BindException taken) {
        // The next one may be free.
      }
    }
  }

  private void startRedis() throws IOException {
    redis =
        launch(
            "redis-server",
            "--bind",
            "127.0.0.1",
            "--port",
            "" + redisPort,
            "--save",
            "",
            "--dir",
            folder.toString());
    awaitLine(redis, "Ready to accept connections");
  }

  private Process launch(String... command) throws IOException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    processes.add(process);
    return process;
  }

  /** Reads output up to a line with the marker, and returns what follows the marker. */
  private static String awaitLine(Process process, String marker) throws IOException {
    BufferedReader output = process.inputReader(UTF_8);
    StringBuilder seen = new StringBuilder();
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      if (line.contains(marker)) {
        return line.substring(line.indexOf(marker) + marker.length()).strip();
      }
      seen.append(line).append('\n');
    }
    throw new IOException("The process ended before \"" + marker + "\":\n" + seen);
  }

  /** Trusts the one key that a sandbox printed, as Chromium does. */
  private static SSLContext pinnedTo(String keyHash) throws Exception {
    TrustManager pin =
        new X509TrustManager() {
          @Override
          public void checkServerTrusted(X509Certificate[] chain, String type)
              throws CertificateException {
            if (!ByteString.of(chain[0].getPublicKey().getEncoded())
                .sha256()
                .base64()
                .equals(keyHash)) {
              throw new CertificateException("Not the sandbox's key");
            }
          }

          @Override
          public void checkClientTrusted(X509Certificate[] chain, String type)
              throws CertificateException {
            throw new CertificateException("No client is trusted");
          }

          @Override
          public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
          }
        };
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, new TrustManager[] {pin}, null);
    return context;
  }
}
