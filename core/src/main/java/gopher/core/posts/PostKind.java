package gopher.core.posts;

import gopher.core.json.Named;

/** Patreon's open set of post types, grouped as a reader would filter them. */
public enum PostKind implements Named {
  TEXT,
  IMAGE,
  AUDIO,
  VIDEO,
  POLL,
  LINK,
  OTHER
}
