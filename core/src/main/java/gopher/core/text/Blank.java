package gopher.core.text;

/** Text that shows nothing. TeaVM's {@code String.isBlank} knows only the plain space. */
public final class Blank {
  private Blank() {}

  /** Whether there are only spaces of any width, line ends and control characters. */
  public static boolean is(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isInvisible(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  public static String or(String text, String standIn) {
    return is(text) ? standIn : text;
  }

  private static boolean isInvisible(char letter) {
    return letter <= ' '
        || (letter >= 0x7F && letter <= 0xA0)
        || (letter >= 0x2000 && letter <= 0x200F)
        || (letter >= 0x2028 && letter <= 0x202F)
        || (letter >= 0x205F && letter <= 0x206F)
        || letter == 0x3000
        || letter == 0xFEFF;
  }
}
