package gopher.sandbox;

import java.util.concurrent.CountDownLatch;

/** Holds answers back until it is opened, so that a test can act while a request is in flight. */
public final class Gate {
  private final CountDownLatch opened = new CountDownLatch(1);

  Gate() {}

  public void open() {
    opened.countDown();
  }

  void pass() {
    try {
      opened.await();
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }
}
