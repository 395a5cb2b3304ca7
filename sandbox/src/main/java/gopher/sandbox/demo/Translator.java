package gopher.sandbox.demo;

import static gopher.sandbox.world.Doc.italic;
import static gopher.sandbox.world.Doc.link;
import static gopher.sandbox.world.Doc.p;

import gopher.sandbox.world.Art;
import gopher.sandbox.world.Standing;
import gopher.sandbox.world.World;
import gopher.sandbox.world.WorldPost;
import gopher.sandbox.world.WorldPost.Role;

/** Posts in scripts that run right to left, or have no spaces between words. */
final class Translator {
  private Translator() {}

  static void addTo(World world) {
    Desk desk =
        new Desk(
            world,
            world.addCreator(
                "Letters from Elsewhere",
                "sharing short essays in many languages",
                Art.NIGHT,
                Standing.PAID));
    WorldPost arabic =
        desk.hoursAgo(
            100,
            "رسالة من مدينة على البحر",
            post ->
                post.tags("العربية")
                    .text(
                        "في الصباح الباكر، قبل أن تفتح المقاهي أبوابها، يعود الصيادون إلى الميناء. أجلس على السور القديم وأعدّ القوارب واحدًا واحدًا، كما كانت جدتي تفعل.",
                        "كانت تقول إن البحر لا يحفظ الأسماء، ولذلك علينا أن نحفظها نحن. كتبتُ في دفتري 27 اسمًا حتى الآن.",
                        "سأرسل إليكم بقية الحكاية في الأسبوع القادم."));
    WorldPost japanese =
        desk.hoursAgo(
            125,
            "雨の日の古本屋",
            post ->
                post.tags("日本語")
                    .attach(Role.COVER, desk.wide(Art.NIGHT))
                    .text(
                        "駅の裏に、雨の日にだけ開く古本屋がある。店主に理由をたずねると、「晴れた日は、みんな急いでいるから」と笑った。",
                        "棚の奥で、古い地図帳を見つけた。海のページに鉛筆で小さな丸がひとつ描いてある。そこには島も港もない。",
                        "三百円を払って店を出ると、雨はもう上がっていた。"));
    desk.daysAgo(
        13,
        "山里的邮局",
        post ->
            post.tags("中文")
                .text("山里的邮局只有一个人。他上午卖邮票，下午骑自行车送信，傍晚坐在门口替老人读信。", "我问他一天要走多远。他想了想说，不远，也就是从春天走到秋天。"));
    desk.hoursAgo(
        46,
        "On words that will not cross the border",
        post ->
            post.tags("Essays")
                .body(
                    p(
                        "Every translator keeps a drawer of words that have no twin. I used to think of mine as a list of defeats. Lately it looks more like a shelf of souvenirs."),
                    p(
                        "This week's two letters each hide one. In ",
                        link("the letter from the harbour", arabic.url()),
                        ", the same verb means both to keep and to know by heart. In ",
                        link("the one from the bookshop", japanese.url()),
                        ", the rain does not stop: it ",
                        italic("rises"),
                        "."),
                    p(
                        "Coffee at the café helped. So did your naïve questions, which are never as naïve as you fear. ☕")));
  }
}
