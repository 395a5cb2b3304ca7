package gopher.core.patreon;

/**
 * A request to Patreon's API. Every type has a field list, so nothing comes that Gopher does not
 * use: above all, not the user's e-mail address.
 */
public record Query(Route route, String path) {
  private static final String COMMON = "&json-api-use-default-includes=false&json-api-version=1.0";
  private static final String CAMPAIGN_FIELDS =
      "&fields[campaign]=name,url,creation_name,avatar_photo_image_urls";
  private static final String WHOLE_POSTS =
      "include=campaign,images,audio,attachments_media,user_defined_tags,poll.choices"
          + "&fields[post]=title,published_at,post_type,url,current_user_can_view,min_cents_pledged_to_view,content,content_json_string,"
          + "teaser_text_json_string,image,embed,post_file,post_metadata"
          + "&fields[media]=file_name,mimetype,size_bytes,download_url,image_urls"
          + "&fields[post_tag]=value&fields[poll]=question_text&fields[poll_choice]=text_content,position,num_responses"
          + CAMPAIGN_FIELDS;

  public static Query account() {
    return of(
        Route.ACCOUNT,
        "?include=active_memberships.campaign&fields[user]=full_name&fields[member]=is_free_member"
            + CAMPAIGN_FIELDS);
  }

  public static Query stream(Cursor cursor, int pageSize) {
    return of(
        Route.STREAM,
        "?"
            + WHOLE_POSTS
            + "&filter[is_following]=true&page[count]="
            + pageSize
            + cursor.parameter());
  }

  public static Query posts(String campaignId, Cursor cursor, int pageSize) {
    return of(
        Route.POSTS,
        "?"
            + WHOLE_POSTS
            + "&filter[campaign_id]="
            + UrlText.encode(campaignId)
            + "&filter[contains_exclusive_posts]=true&filter[is_draft]=false&sort=-published_at&page[size]="
            + pageSize
            + cursor.parameter());
  }

  public static Query post(String postId) {
    return of(Route.POST, UrlText.encode(postId) + "?" + WHOLE_POSTS);
  }

  public static Query collections(String campaignId, Cursor cursor) {
    return of(
        Route.COLLECTIONS,
        "?fields[collection]=title,post_ids&filter[campaign_id]="
            + UrlText.encode(campaignId)
            + "&filter[must_contain_at_least_one_published_post]=true&sort=-edited_at&page[size]=100"
            + cursor.parameter());
  }

  private static Query of(Route route, String rest) {
    return new Query(route, (route.path + rest + COMMON).replace("[", "%5B").replace("]", "%5D"));
  }
}
