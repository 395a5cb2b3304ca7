package gopher.sandbox.media;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** A quiet music box that wanders over a pentatonic scale. */
final class Tunes {
  private static final int SAMPLES_PER_SECOND = 8_000;
  private static final int SAMPLES_PER_NOTE = SAMPLES_PER_SECOND / 2;
  private static final int HEADER_BYTES = 44;
  private static final double[] SCALE_HZ = {220.00, 261.63, 293.66, 329.63, 392.00, 440.00, 523.25};

  private Tunes() {}

  static int sizeBytes(int seconds) {
    return HEADER_BYTES + seconds * SAMPLES_PER_SECOND * Short.BYTES;
  }

  static byte[] wav(int seed, int seconds) {
    SplittableRandom random = new SplittableRandom(seed);
    List<byte[]> notes = Arrays.stream(SCALE_HZ).mapToObj(Tunes::note).toList();
    ByteBuffer samples = ByteBuffer.allocate(sizeBytes(seconds) - HEADER_BYTES);
    for (int step = 0;
        samples.hasRemaining();
        step = Math.floorMod(step + random.nextInt(-2, 3), notes.size())) {
      samples.put(notes.get(step));
    }
    AudioFormat format =
        new AudioFormat(
            SAMPLES_PER_SECOND, Short.SIZE, 1, /* signed= */ true, /* bigEndian= */ false);
    ByteArrayOutputStream wav = new ByteArrayOutputStream(sizeBytes(seconds));
    try (AudioInputStream in =
        new AudioInputStream(
            new ByteArrayInputStream(samples.array()),
            format,
            (long) seconds * SAMPLES_PER_SECOND)) {
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, wav);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return wav.toByteArray();
  }

  private static byte[] note(double hertz) {
    ByteBuffer note =
        ByteBuffer.allocate(SAMPLES_PER_NOTE * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < SAMPLES_PER_NOTE; i++) {
      double phase = 2 * Math.PI * hertz * i / SAMPLES_PER_SECOND;
      double loudness = Math.min(1, i / 60.0) * Math.pow(1 - (double) i / SAMPLES_PER_NOTE, 2);
      note.putShort((short) (5_000 * loudness * (Math.sin(phase) + 0.3 * Math.sin(2 * phase))));
    }
    return note.array();
  }
}
