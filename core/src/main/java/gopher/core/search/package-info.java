/**
 * Full-text search over an index that stays on disk.
 *
 * <p>The index is a set of immutable {@link gopher.core.search.Segment segments}. Each holds the
 * words of some posts, sorted and cut into small blocks, so a search reads only the blocks that its
 * own words fall in. The {@link gopher.core.search.Manifest} lists the segments and the posts in
 * them that have since been edited or removed. Segments are never merged: their posts are read from
 * the library again, which is the only truth. For the same reason a hit is shown only after {@link
 * gopher.core.search.Excerpt} has found the query in the post's present text.
 */
package gopher.core.search;
