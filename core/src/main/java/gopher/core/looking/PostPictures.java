package gopher.core.looking;

import gopher.core.json.JsonParser;
import gopher.core.keep.files.PostFile;
import gopher.core.keep.files.PostFiles;
import gopher.core.media.FileLink;
import gopher.core.places.Pagination;
import gopher.core.posts.FileKind;
import gopher.core.posts.Post;
import gopher.core.posts.PostContent;
import gopher.core.posts.StoredPost;
import gopher.core.reading.Body;
import gopher.core.reading.Markup;
import gopher.core.reading.MediaLinks;
import gopher.core.reading.PictureOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A post with the pictures that the viewer and the grid show of it. */
public record PostPictures(StoredPost stored, List<Item> items, Pagination pages) {
  /**
   * One picture.
   *
   * @param shown the smaller copy that the reader shows
   */
  public record Item(FileLink shown, String alt, PostFile original) {}

  /** Of a locked post there is only the preview, which is its own original. */
  public static PostPictures of(
      StoredPost stored, PostContent content, Body body, JsonParser parser) {
    Post post = stored.post();
    PictureOrder order = PictureOrder.of(content, body);
    Map<String, PostFile> originals = new HashMap<>();
    if (!order.pictures().isEmpty()) {
      PostFiles.of(stored, content, parser).files().forEach(file -> originals.put(file.id(), file));
    }
    List<Item> items = new ArrayList<>();
    for (Markup.Picture picture : order.pictures()) {
      if (stored.isOpenVideo() && MediaLinks.isOnlyCover(picture.url(), content, body)) {
        continue;
      }
      String id = PostFile.idOf(picture.url());
      items.add(
          new Item(
              new FileLink(picture.url(), post.campaignId(), post.id()),
              picture.alt(),
              originals.getOrDefault(
                  id, new PostFile(id, FileKind.PICTURE, picture.url(), "", "", 0))));
    }
    return new PostPictures(stored, items, stored.locked() ? Pagination.NONE : order.pagesOf(post));
  }

  public Post post() {
    return stored.post();
  }

  /** The first picture stands in for one that an edit has removed. */
  public int indexOf(String fileId) {
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i).original().id().equals(fileId)) {
        return i;
      }
    }
    return 0;
  }
}
