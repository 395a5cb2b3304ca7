package gopher.panel.reader;

import gopher.browser.library.ReadingLibrary;
import gopher.core.async.Async;
import gopher.core.posts.Post;
import gopher.core.reading.Series;
import java.util.List;

/** A series, read afresh for each post, so that a chapter that has just come is not missed. */
public record SeriesOrder(ReadingLibrary library, Series series) implements Sequence {
  @Override
  public Async<List<String>> postIds(Post current) {
    return library.postIds(series);
  }
}
