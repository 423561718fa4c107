#include "app/web/phone_view.hpp"

#include <nlohmann/json.hpp>

#include "app/present/ending.hpp"
#include "app/present/round_heading.hpp"
#include "app/present/score_sheet.hpp"
#include "app/present/words/game_words.hpp"
#include "app/present/words/rules_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/web/page.hpp"
#include "model/game/bidding.hpp"

namespace ohhell::web {
namespace {

using Json = nlohmann::json;

template <class Items, class Convert>
Json list_of(const Items& items, const Convert& convert) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(convert(item));
    return list;
}

/// Takes its values one by one, since a Json made from a list in braces copies everything in it.
class Object {
public:
    Object&& with(const char* key, Json value) && {
        json_.emplace(key, std::move(value));
        return std::move(*this);
    }
    [[nodiscard]] Json done() && { return std::move(json_); }

private:
    Json json_ = Json::object();
};

Json run_json(const Run& run) {
    return Object()
        .with("text", run.text)
        .with("colour", css_variable(run.colour))
        .with("bold", run.bold)
        .with("small", run.scale < 0.5)
        .done();
}

Json text_json(const Text& text) {
    return list_of(text, run_json);
}

Json titled_json(const std::string& title, const std::string& detail) {
    return Object().with("title", title).with("detail", detail).done();
}

Json person_json(const PlayerNames& name, ColourRole fill) {
    return Object()
        .with("name", name.whole)
        .with("brief", name.brief)
        .with("initials", name.initials)
        .with("fill", css_variable(fill))
        .done();
}

const char* name_of(ButtonLook look) {
    switch (look) {
        case ButtonLook::prominent: return "prominent";
        case ButtonLook::struck: return "struck";
        case ButtonLook::chosen: return "chosen";
        case ButtonLook::red: return "red";
        case ButtonLook::ordinary: break;
    }
    return "ordinary";
}

const char* name_of(Tone tone) {
    switch (tone) {
        case Tone::reminder: return "reminder";
        case Tone::tricks: return "tricks";
        case Tone::alarm: return "alarm";
        case Tone::calm: break;
    }
    return "calm";
}

Json button_json(const PhoneButton& button) {
    return Object()
        .with("id", button.id)
        .with("label", button.label)
        .with("spoken", button.spoken)
        .with("detail", button.detail)
        .with("isToggle", button.id.starts_with("call:"))
        .with("look", name_of(button.look))
        .with("enabled", button.action != nullptr)
        .done();
}

Json words_json() {
    return Object()
        .with("table", tr("Table"))
        .with("sheet", tr("Sheet"))
        .with("rules", tr("Rules"))
        .with("cards", tr("Cards"))
        .with("scoreSheet", tr("Score sheet"))
        .with("you", tr("you"))
        .with("whoAreYou", tr("To bid on this phone, tap your name"))
        .with("justWatch", tr("Just watch"))
        .with("takeSeat", tr("Take a seat"))
        .with("leaveSeat", tr("Leave the seat"))
        .with("noGame", tr("Waiting for a game to start on the laptop"))
        .with("offline", tr("No connection to the laptop. Trying again…"))
        .with("ended", tr("This link is not in use. Scan the code on the laptop again."))
        .with("outOfDate", tr("The game had moved on, so that tap did not count."))
        .with("tapLost", tr("That tap may not have arrived. Check before you tap again."))
        .done();
}

Json heading_json(const Scorer& scorer) {
    const RoundHeading heading = round_heading(scorer.game());
    const Round& round = *scorer.round();
    Json bids;
    if (heading.bids) {
        bids = titled_json(heading.bids->title, tr("Bids: {}", round.total(Phase::bid)));
    } else if (round.begun() && !round.bidders().empty() && !scorer.live()->has_secret_bids()) {
        bids = titled_json(tr("Bids: {}", round.total(Phase::bid)), tr("so far"));
    }
    // A letter means little without the word that the laptop has room for beside it.
    Text trump = heading.trump_card;
    if (round.trump && !round.trump->standard_suit()) trump.front().text = heading.trump.title;
    return Object()
        .with("cards", titled_json(heading.cards.title, heading.cards.detail))
        .with("bids", std::move(bids))
        .with("trump", text_json(trump))
        .with("trumpSpoken", heading.trump.title + ' ' + heading.trump.detail)
        .done();
}

/// What the rows of the seats and of the ending have in common.
Object row_of(const GameOnPhone& game, const StandingLine& player, bool is_chosen) {
    const PhoneButton* choice = game.controls.find(choice_id(player.who));
    return Object()
        .with("person", person_json(player.name, player.fill))
        .with("isYou", game.seat == player.who)
        .with("isChosen", is_chosen)
        .with("hasWon", game.scorer.game().finished() && player.has_played && player.rank == 1)
        .with("tap", choice != nullptr ? Json(choice->id) : Json());
}

bool is_somebodys_turn(const Scorer& scorer) {
    return !scorer.live()->has_secret_bids() && !awaits_first_bidder(scorer.game().rules, *scorer.round());
}

Json seat_rows(const GameOnPhone& game) {
    return list_of(seat_faces(game.scorer, game.standings, game.needs), [&](SeatFace face) {
        const bool is_chosen = game.controls.chosen ? game.controls.chosen == face.who
                                                    : face.is_chosen && is_somebodys_turn(game.scorer);
        if (!is_chosen && words_of(face.figure) == "?") face.caption = face.figure = {};
        const StandingLine& player = game.standings.of(face.who);
        const std::string place = game.scorer.game().previous_round() ? player.place : "";
        return row_of(game, player, is_chosen)
            .with("about", joined({words_of(face.total), place, face.role, words_of(face.calls_made)}, " · "))
            .with("caption", text_json(face.caption))
            .with("figure", text_json(face.figure))
            .with("outcome", text_json(face.outcome))
            .done();
    });
}

Json standing_rows(const GameOnPhone& game) {
    return list_of(game.standings.lines, [&](const StandingLine& player) {
        const std::string place = player.left_early ? player.position : player.place;
        const std::string about =
            joined({place, game.scorer.game().finished() ? player.bids_made : ""}, " · ");
        return row_of(game, player, game.scorer.round() == nullptr && game.controls.chosen == player.who)
            .with("about", player.has_played || game.scorer.game().finished() ? about : "")
            .with("caption", text_json({}))
            .with("figure", text_json({bold(player.total)}))
            .with("outcome", text_json({}))
            .done();
    });
}

Json ending_json(const SavedGame& saved) {
    const Ending ending = ending_of(saved);
    return Object()
        .with("headline", titled_json(ending.headline, ending.story))
        .with("awards", list_of(ending.awards,
                                [](const AwardCard& award) {
                                    return titled_json(award.title + ": " + award.names, award.detail);
                                }))
        .done();
}

Json controls_json(const GameOnPhone& game) {
    const PhoneControls& controls = game.controls;
    const Scorer& scorer = game.scorer;
    const Prompt& prompt = controls.prompt;
    const auto round = scorer.game().current_round();
    // The page only compares it with the one before.
    const std::string target = fmt::format("{} {} {} {}", round ? number_of(*round) : 0,
                                           controls.chosen ? index_of(*controls.chosen) + 1 : 0,
                                           scorer.has_all_bids(), scorer.bonus_for().has_value());
    return Object()
        .with("tone", name_of(prompt.tone))
        .with("prompt", titled_json(prompt.headline, joined({prompt.detail, prompt.instruction}, " ")))
        .with("target", target)
        .with("trumps", list_of(controls.trumps, button_json))
        .with("calls", list_of(controls.calls, button_json))
        .with("keypad", list_of(controls.keypad, button_json))
        .with("actions", list_of(controls.actions, button_json))
        .done();
}

Json cell_json(const ScoreSheetCell& cell) {
    using State = ScoreSheetCell::State;
    const bool is_scored = cell.state == State::scored;
    std::string mark = cell.mark;
    if (cell.state == State::sat_out) mark = "–";
    if (cell.state == State::not_begun) mark = cell.deals ? deals_mark : "";
    return Object()
        .with("mark", run_json(plain(mark, is_scored ? cell.colour() : ColourRole::muted)))
        .with("total", is_scored ? points_text(cell.total) + (cell.has_extra_points ? "*" : "") : "")
        .done();
}

Json sheet_json(const GameOnPhone& game) {
    const ScoreSheet sheet = score_sheet_of(*game.scorer.live(), game.standings);
    const auto row_json = [](const ScoreSheetRow& row) {
        return Object()
            .with("cards", row.marked_cards())
            .with("trump",
                  run_json(plain(row.trump, row.trump_is_red ? ColourRole::missed : ColourRole::text)))
            .with("isInPlay", row.state == ScoreSheetRow::State::in_play)
            .with("cells", list_of(row.cells, cell_json))
            .done();
    };
    Json legend = list_of(legend_of(sheet), [](const LegendEntry& entry) {
        return text_json({entry.mark, plain(' ' + entry.meaning, ColourRole::muted)});
    });
    for (const Footnote& note : sheet.notes)
        legend.push_back(text_json({plain(note.mark + ' ' + note.text, ColourRole::muted)}));
    return Object()
        .with("standings", standing_rows(game))
        .with("players",
              list_of(sheet.players,
                      [](const StandingLine& player) { return person_json(player.name, player.fill); }))
        .with("rows", list_of(sheet.rows, row_json))
        .with("legend", std::move(legend))
        .done();
}

Json rules_json(const Game& game) {
    return Object()
        .with("name", tr_preset(game.rules.name))
        .with("topics",
              list_of(describe(game.rules, count_of(game.seats)),
                      [](const RulesTopic& topic) { return titled_json(topic.title, topic.sentences); }))
        .done();
}

Json game_json(const GameOnPhone& game, PhoneTab tab) {
    const bool is_over = game.scorer.round() == nullptr;
    const auto offer_json = [&](const SeatOffer& offer) {
        const StandingLine& player = game.standings.of(offer.who);
        return Object()
            .with("id", sitting_id(offer.who))
            .with("person", person_json(player.name, player.fill))
            .with("isTaken", offer.is_taken)
            .done();
    };
    return Object()
        .with("heading", is_over ? Json() : heading_json(game.scorer))
        .with("ending", is_over ? ending_json(game.scorer.saved()) : Json())
        .with("rows", is_over ? standing_rows(game) : seat_rows(game))
        .with("controls", controls_json(game))
        .with("offers", list_of(game.offers, offer_json))
        .with("leave", game.seat ? Json(leaving_id) : Json())
        .with("sheet", tab == PhoneTab::sheet ? sheet_json(game) : Json())
        .with("rules", tab == PhoneTab::rules ? rules_json(game.scorer.game()) : Json())
        .done();
}

}  // namespace

std::string sitting_id(Participant who) {
    return "sit:" + std::to_string(index_of(who));
}

std::string view_json(const PhoneRequest& request, Version version, const std::string& game_name,
                      const std::optional<GameOnPhone>& game) {
    return Object()
        .with("version", static_cast<std::uint64_t>(version))
        .with("language", request.language)
        .with("title", game_name)
        .with("words", words_json())
        .with("game", game ? game_json(*game, request.tab) : Json())
        .done()
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ohhell::web
