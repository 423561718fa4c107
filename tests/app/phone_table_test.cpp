#include "app/present/bounce_guard.hpp"
#include "app/present/prompt.hpp"
#include "app/present/score_sheet.hpp"
#include "app/present/seat_face.hpp"
#include "tests/app/shared_table.hpp"

namespace ohhell::test {
namespace {

constexpr int counted = 200;
constexpr int not_offered = 403;
constexpr int too_late = 409;

struct Phones : SharedSitting {
    TestPhone seated(Participant who, const std::string& language = "en") {
        TestPhone phone(*this, links().table, language);
        phone.taps({"sit:" + std::to_string(index_of(who))});
        return phone;
    }
    [[nodiscard]] std::string stored_bids(std::size_t round = 0) const {
        const SavedGame stored = on_disk(*live);
        std::string bids;
        for (const Participant who : stored.game().participants()) {
            const auto bid = stored.game().round(round_at(round)).hand_of(who)->bid;
            bids += bid ? std::to_string(*bid) : "-";
        }
        return bids;
    }
    [[nodiscard]] Numbers totals() const {
        Numbers all;
        for (const Participant who : live->game().participants())
            all.push_back(live->board().standing(who).total);
        return all;
    }
};

Rules secret_bids() {
    return house_rules(
        "hands.list = [9, 9]\nbidding.together = true\ncall = [{name = 'bold', label = 'Bold'}]");
}

TEST_CASE_FIXTURE(Phones, "the table's link enters only the bid of its own seat, on its turn") {
    share(start());
    TestPhone watcher(*this, links().table);
    for (const char* button : {"number:0", "undo", "trump:0", "choose:1", "leave"})
        CHECK(watcher.tap(button) == not_offered);
    TestPhone ben_phone = seated(ben);
    CHECK(ben_phone.tap("number:0") == not_offered);
    CHECK(watcher.look().tap("sit:1") == too_late);

    seated(ann).taps({"number:1"});
    CHECK(ben_phone.look().banner() == "Your bid");
    for (const char* button : {"number:2", "undo", "choose:0", "sit:2"})
        CHECK(ben_phone.tap(button) == not_offered);
    ben_phone.taps({"number:0"});
    CHECK(ben_phone.tap("number:1") == not_offered);

    TestPhone dealer = seated(cy);
    CHECK(dealer.banner() == "You may not bid 0");
    CHECK(dealer.shows("/controls/keypad/0/look") == "struck");
    CHECK(dealer.tap("number:0") == not_offered);
    dealer.taps({"number:1"});
    CHECK(stored_bids() == "101");
    CHECK(dealer.tap("number:0") == not_offered);
}

TEST_CASE_FIXTURE(Phones, "a tap that is repeated, late or beaten by the laptop lands nowhere") {
    share(start());
    TestPhone scorer(*this, links().scorer);
    const std::string first = scorer.client().tap_request("number:1", scorer.version());
    CHECK(ask(first).status == counted);
    CHECK(ask(first).status == too_late);
    CHECK(stored_bids() == "1--");

    scorer.look();
    static_cast<void>(must(live->play(first_round_bid(ben, 0))));
    CHECK(scorer.tap("number:1") == too_late);
    CHECK(stored_bids() == "10-");

    // The same player is to bid again, but the tap was made before the undo.
    scorer.look();
    live->undo();
    live->redo();
    CHECK(scorer.tap("number:1") == too_late);
    CHECK(ask(scorer.client().tap_request("number:1", scorer.version() + 1)).status == too_late);

    const std::string undo = scorer.client().tap_request("undo", scorer.version());
    CHECK(ask(undo).status == counted);
    CHECK(ask(undo).status == too_late);
    CHECK(stored_bids() == "1--");

    scorer.look();
    share(must(session.rematch(live->saved())));
    CHECK(scorer.tap("number:1") == too_late);
    CHECK(stored_bids() == "---");
}

TEST_CASE_FIXTURE(Phones, "bids made together are on no screen until the last is in") {
    share(start(secret_bids()));
    const Scorer laptop(live);
    TestPhone first = seated(ann);
    TestPhone second = seated(ben);
    TestPhone scorer(*this, links().scorer);
    TestPhone watcher(*this, links().table);
    const auto all_screens = [&] {
        std::string shown = prompt_for(laptop).headline + prompt_for(laptop).detail;
        const Standings standings = standings_of(live->saved());
        for (const SeatFace& seat : seat_faces(laptop, standings, Needs::shown)) {
            shown += words_of(seat.figure) + words_of(seat.calls_made);
            for (const CallFace& call : seat.calls) shown += call.label;
        }
        const ScoreSheet sheet = score_sheet_of(*live, standings);
        for (const ScoreSheetCell& cell : sheet.rows.front().cells) shown += cell.mark;
        for (TestPhone* phone : {&first, &scorer, &watcher}) shown += phone->look("sheet").shows("").dump();
        return shown;
    };
    // Whatever Ben enters, the others are shown the same.
    second.taps({"number:7"});
    const std::string before = all_screens();
    second.taps({"number:2", "call:bold"});
    CHECK(all_screens() == before);
    CHECK(second.shows("/controls/keypad/2/look") == "chosen");
    CHECK(second.shows("/controls/calls/0/look") == "chosen");
    CHECK(watcher.banner() == "Waiting for Ann and Cy");
    CHECK(laptop.cursor().who == ann);

    // Whoever takes the seat over is not told either.
    sharing->free_seat(ben);
    TestPhone newcomer = seated(ben);
    CHECK(newcomer.shows("/controls/keypad").empty());
    CHECK(newcomer.shows("/controls/calls").empty());
    CHECK(newcomer.tap("number:9") == not_offered);

    // Another's bid does not make a tap late.
    first.look();
    static_cast<void>(must(live->play(first_round_bid(cy, 4))));
    CHECK(first.tap("number:5") == counted);
    CHECK(stored_bids() == "524");
    CHECK(watcher.look().shows("/rows/1/figure/0/text") == "2");
    CHECK(words_of(seat_faces(laptop, standings_of(live->saved()), Needs::shown).at(1).figure) == "2");
}

TEST_CASE_FIXTURE(Phones, "another's secret bid leaves the scorer's entry alone, but not their Undo") {
    share(start(secret_bids(), {"Ann", "Ben", "Cy", "Dee"}));
    TestPhone scorer(*this, links().scorer);
    scorer.taps({"number:1", "choose:0"});
    seated(ben).taps({"number:2"});
    CHECK(ask(scorer.client().tap_request("undo", scorer.version())).status == too_late);
    CHECK(scorer.tap("number:4") == counted);
    CHECK(stored_bids() == "42--");
}

TEST_CASE_FIXTURE(Phones, "a scorer who makes a call that is secretly made already does not take it back") {
    share(start(house_rules("bidding.together = true\ncall = [{name = 'bold'}, {name = 'stake'}]")));
    seated(ann).taps({"call:bold", "call:stake"});
    TestPhone scorer(*this, links().scorer);
    scorer.taps({"call:bold"});
    CHECK(live->game().round(round_at(0)).hand_of(ann)->call("bold") == 1);
    CHECK(scorer.shows("/controls/calls/0/look") == "chosen");
    CHECK(scorer.shows("/controls/calls/1/look") == "ordinary");
}

TEST_CASE_FIXTURE(
    Phones, "after their bid, a player can make only a call that needs it, and only until the next bid") {
    share(start(house_rules("call = [{name = 'blind'}, {name = 'double', allowed = 'bid > 0'}]")));
    TestPhone phone = seated(ann);
    phone.taps({"number:2"});
    CHECK(phone.tap("call:blind") == not_offered);
    CHECK(phone.tap("call:double") == counted);
    seated(ben).taps({"number:0"});
    CHECK(phone.look().tap("call:double") == not_offered);
}

TEST_CASE_FIXTURE(Phones, "a bonus stays with its round while the others bid") {
    share(start(house_rules("hands.list = [1, 2]\nscoring.bonus = 'always'")));
    TestPhone scorer(*this, links().scorer);
    scorer.taps({"number:0", "number:0", "number:0", "number:1", "none", "bonus", "choose:0", "bonus:10"});
    for (const Participant who : {ben, cy, ann}) seated(who).taps({"number:0"});
    scorer.taps({"bonus:5"});
    CHECK(live->game().round(round_at(0)).hand_of(ann)->bonus == 15);
    CHECK(live->game().round(round_at(1)).hand_of(ann)->bonus == 0);
}

TEST_CASE("the laptop has lost a race if it types within 300 ms of a phone's move") {
    BounceGuard guard;
    const auto at = std::chrono::steady_clock::now();
    CHECK_FALSE(guard.has_lost_race(at));
    guard.phone_moved_cursor(at);
    CHECK(guard.has_lost_race(at + std::chrono::milliseconds(299)));
    CHECK_FALSE(guard.has_lost_race(at + std::chrono::milliseconds(300)));
}

TEST_CASE_FIXTURE(Phones,
                  "a secret bid that the table has seen cannot be changed from its seat after an undo") {
    share(start(secret_bids()));
    TestPhone phone = seated(ann);
    phone.taps({"number:1", "number:2"});
    live->undo();
    CHECK(phone.look().shows("/controls/keypad/1/look") == "chosen");
    TestPhone(*this, links().scorer).taps({"number:0", "number:0", "undo"});
    CHECK(phone.look().tap("number:3") == not_offered);
}

TEST_CASE_FIXTURE(Phones, "with no phones, bids made together are shown as they are typed") {
    share(start(secret_bids()));
    static_cast<void>(must(live->play(first_round_bid(ann, 4))));
    CHECK(live->has_secret_bids());
    sharing->stop();
    CHECK(score_sheet_of(*live, standings_of(live->saved())).rows.front().cells.front().mark == "4");
}

TEST_CASE_FIXTURE(Phones, "a seat follows its player through a rematch and a new name, until it is freed") {
    share(start());
    TestPhone phone = seated(ben);
    share(start(three_hands(), {"Ben", "Dee", "Ann"}));
    CHECK(phone.look().banner() == "Your bid");
    REQUIRE(live->replace_player(participant_at(0), must(Name::parse("Benjamin")), live->saved().revision));
    CHECK(phone.look().banner() == "Your bid");
    CHECK(sharing->present() == PhonesPresent{.seats = {{participant_at(0), true}}, .connected = 1});

    sharing->free_seat(participant_at(0));
    CHECK(phone.tap("number:0") == too_late);
    CHECK(phone.banner() == "Benjamin to bid");
    sharing->follow(nullptr, Settings());
    CHECK(phone.look().shows("").is_null());
}

TEST_CASE_FIXTURE(Phones, "a crowd of made-up phones takes nobody's seat") {
    share(start());
    TestPhone phone = seated(ann);
    for (int i = 0; i < 100; ++i) CHECK(ask(PhoneClient(links().table).view_request()).status == counted);
    CHECK(phone.tap("number:1") == counted);
}

TEST_CASE_FIXTURE(Phones, "the scorer's link enters trump, fouls, bonuses and corrections") {
    share(start(house_rules("hands.list = [2]\nscoring.bonus = 'always'")));
    TestPhone scorer(*this, links().scorer);
    scorer.taps({"trump:1", "number:1", "number:1", "number:0"});
    CHECK(live->game().round(round_at(0)).trump == Trump{"hearts"});
    CHECK(scorer.shows("/controls/tone") == "alarm");
    scorer.taps({"stand", "made", "number:2"});
    CHECK(scorer.shows("/controls/tone") == "alarm");
    scorer.taps({"undo", "bonus", "choose:2", "bonus:10", "bonus:-1", "done", "choose:1", "made", "made"});
    // Each made the bid, for 10 plus it, and Cy has a bonus of 9.
    CHECK(totals() == Numbers{11, 11, 19});
    CHECK(scorer.shows("/ending/headline/title") == "Cy wins");
    scorer.taps({"bonus", "choose:0", "bonus:50"});
    CHECK(totals() == Numbers{61, 11, 19});
}

TEST_CASE_FIXTURE(Phones, "once the bids are in, a number changes a bid only after the scorer has asked to") {
    share(start(house_rules("hands.list = [5]")));
    TestPhone scorer(*this, links().scorer);
    scorer.taps({"number:1", "number:1", "number:1", "choose:0", "choose:0", "number:2"});
    CHECK(stored_bids() == "111");
    scorer.taps({"choose:0", "rebid", "number:2"});
    CHECK(stored_bids() == "211");
}

TEST_CASE_FIXTURE(Phones, "each phone has its own language, and the laptop keeps its own") {
    share(start());
    const Scorer laptop(live);
    std::string on_laptop;
    const Subscription watching =
        live->subscribe([&](const GameChange&) { on_laptop = prompt_for(laptop).headline; });
    TestPhone german = seated(ann, "de-DE,de");
    CHECK(german.banner() == "Deine Ansage");
    german.taps({"number:0"});
    CHECK(on_laptop == "Ben to bid");
    TestPhone dutch(*this, links().scorer, "nl");
    CHECK(dutch.banner() == "Ben moet bieden");
    dutch.taps({"number:0", "number:1"});
    CHECK(dutch.banner().find("bieden") != std::string::npos);
    CHECK(dutch.shows("/controls/tone") == "alarm");
}

}  // namespace

}  // namespace ohhell::test
