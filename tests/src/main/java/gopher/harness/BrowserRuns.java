package gopher.harness;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Turns a test into one run for each browser, or for the one in the property gopher.browser. */
final class BrowserRuns implements TestTemplateInvocationContextProvider {
  private record Run(BrowserKind kind) implements TestTemplateInvocationContext {
    @Override
    public String getDisplayName(int invocationIndex) {
      return kind.toString();
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return List.of(new BrowserFixture(kind));
    }
  }

  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return true;
  }

  @Override
  public boolean mayReturnZeroTestTemplateInvocationContexts(ExtensionContext context) {
    return true;
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    InBothBrowsers test = context.getRequiredTestMethod().getAnnotation(InBothBrowsers.class);

    return Stream.of(test.only()).filter(BrowserKind.chosen()::contains).map(Run::new);
  }
}
