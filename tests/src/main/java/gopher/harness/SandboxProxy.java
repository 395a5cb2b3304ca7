package gopher.harness;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;

/**
 * Firefox cannot map hosts, so this proxy tunnels Patreon's to the sandbox and refuses the rest.
 */
final class SandboxProxy implements AutoCloseable {
  private final ServerSocket server =
      Io.unchecked(() -> new ServerSocket(0, 0, InetAddress.getLoopbackAddress()));
  private final int sandboxPort;

  private interface Job {
    void run() throws IOException;
  }

  SandboxProxy(int sandboxPort) {
    this.sandboxPort = sandboxPort;
    inBackground(
        () -> {
          while (!server.isClosed()) {
            Socket client = server.accept();
            inBackground(() -> serve(client));
          }
        });
  }

  int port() {
    return server.getLocalPort();
  }

  private void serve(Socket client) throws IOException {
    try (client) {
      // Buffering loses nothing: the browser sends no more until it has our answer.
      var reader = new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII));
      List<String> head = reader.lines().takeWhile(line -> !line.isEmpty()).toList();
      if (head.isEmpty() || !isForPatreon(head.get(0))) {
        client.getOutputStream().write("HTTP/1.1 403 Forbidden\r\n\r\n".getBytes(US_ASCII));
        return;
      }
      try (Socket sandbox = new Socket(InetAddress.getLoopbackAddress(), sandboxPort)) {
        client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(US_ASCII));
        inBackground(() -> pipe(client, sandbox));
        pipe(sandbox, client);
      }
    }
  }

  private static boolean isForPatreon(String requestLine) {
    String host = requestLine.replaceFirst("^CONNECT (\\S+):443 .*", "$1");
    return host.equals(Launch.PATREON_HOST) || host.endsWith(Launch.MEDIA_HOST_SUFFIX);
  }

  private static void pipe(Socket from, Socket to) throws IOException {
    try (to) {
      to.setTcpNoDelay(true);
      from.getInputStream().transferTo(to.getOutputStream());
    }
  }

  private static void inBackground(Job job) {
    Thread thread =
        new Thread(
            () -> {
              try {
                job.run();
              } catch (IOException | UncheckedIOException closed) {
                // Either side may hang up at any time, and that is how a job ends.
              }
            },
            "sandbox-proxy");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void close() {
    try {
      server.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
