#include "app/web/phone_table.hpp"

#include <algorithm>
#include <tuple>

#include "app/session/scoped_flag.hpp"
#include "app/web/limits.hpp"
#include "db/system/locale.hpp"
#include "model/game/table_change.hpp"

namespace ohhell::web {
namespace {

/// Whose bid or call the change is, if it is nothing more than one of those in a round of secret bids.
std::optional<Participant> secret_bidder_in(const GameChange& change, const LiveGame& live) {
    if (!change.is_entry_in_play(live.game()) || !live.has_secret_bids()) return std::nullopt;
    if (const auto* entry = change.step.find<Enter>()) return entry->who;
    if (const auto* call = change.step.find<MakeCall>()) return call->who;
    return std::nullopt;
}

}  // namespace

PhoneTable::~PhoneTable() {
    following_ = {};
    if (game_) game_->set_phones_at_table(false);
}

void PhoneTable::follow(std::shared_ptr<LiveGame> game, const Settings& settings) {
    settings_ = settings;
    const Version now = next_version();
    if (game == game_) return;
    following_ = {};
    if (game_) game_->set_phones_at_table(false);
    game_ = std::move(game);
    game_since_ = now;
    standings_.clear();
    names_.clear();
    if (game_) {
        game_->set_phones_at_table(true);
        following_ = game_->subscribe([this](const GameChange& change) { on_change(change); });
        keep_seats_through_renaming();
    }
    for (auto& [id, phone] : phones_) {
        phone.own_bids.clear();
        give_scorer(phone);
    }
}

void PhoneTable::give_scorer(Phone& phone) {
    phone.scorer = game_ ? std::make_unique<Scorer>(game_, phone.language) : nullptr;
    phone.buttons_since = version_;
}

Version PhoneTable::next_version() {
    version_ = Version{static_cast<std::uint64_t>(version_) + 1};
    watchers_views_.clear();
    news_();
    return version_;
}

void PhoneTable::on_change(const GameChange& change) {
    const Version now = next_version();
    last_move_ = now;
    standings_.clear();
    keep_seats_through_renaming();
    // Where all bid at once, one player's bid must not make the others' taps late.
    const std::optional<Participant> bidder = secret_bidder_in(change, *game_);
    for (auto& [id, phone] : phones_) {
        const bool is_undisturbed = id.link == Link::scorer ? phone.scorer->keeps_cursor_after(change)
                                                            : bidder && seat_of(phone) != bidder;
        if (!is_undisturbed) phone.buttons_since = now;
        // So an undo of the last bid does not let those who have seen them all bid again.
        if (!game_->has_secret_bids()) phone.own_bids.clear();
    }
}

void PhoneTable::keep_seats_through_renaming() {
    const std::vector<Player>& players = game_->game().players;
    for (auto& [id, phone] : phones_) {
        const auto place = static_cast<std::size_t>(std::ranges::find(names_, phone.seat) - names_.begin());
        if (place < names_.size() && place < players.size()) phone.seat = players[place].name;
    }
    names_.clear();
    for (const Player& player : players) names_.push_back(player.name);
}

std::optional<Participant> PhoneTable::seat_of(const Phone& phone) const {
    const auto found = std::ranges::find(names_, phone.seat);
    if (found == names_.end()) return std::nullopt;
    return participant_at(static_cast<std::size_t>(found - names_.begin()));
}

PhoneTable::Phone& PhoneTable::phone_for(const PhoneRequest& request, Time at) {
    if (!phones_.contains(request.phone) && phones_.size() == limit::connections) forget_quietest_phone();
    Phone& phone = phones_[request.phone];
    phone.last_heard = at;
    if (phone.language != request.language) {
        phone.language = request.language;
        give_scorer(phone);
    }
    return phone;
}

/// A phone that is waiting, keeps score or has a seat in this game is the last to be forgotten.
void PhoneTable::forget_quietest_phone() {
    phones_.erase(std::ranges::min_element(phones_, {}, [this](const auto& entry) {
        const bool is_waiting = std::ranges::any_of(
            waiting_, [&](const Waiting& each) { return each.request.phone == entry.first; });
        return std::tuple(seat_of(entry.second) || entry.first.link == Link::scorer, is_waiting,
                          entry.second.last_heard);
    }));
}

void PhoneTable::take(const PhoneRequest& request, Caller caller, Time at) {
    std::erase_if(waiting_, [](const Waiting& each) { return !each.caller.is_waiting(); });
    if (!request.tap && !caller.is_waiting()) return;
    // A phone that has been forgotten may be showing buttons that it would no longer be given.
    const bool is_known = phones_.contains(request.phone);
    Phone& phone = phone_for(request, at);
    if (is_known && !request.tap && request.seen == version_)
        return waiting_.push_back({request, std::move(caller)});
    Status status = Status::ok;
    if (request.tap) status = is_known ? tap(request, phone) : Status::out_of_date;
    caller.answer(view_for(request, phone, status));
}

void PhoneTable::answer_waiting_phones() {
    std::erase_if(waiting_, [this](const Waiting& each) {
        const auto phone = phones_.find(each.request.phone);
        if (phone == phones_.end() || !each.caller.is_waiting()) return true;
        if (each.request.seen == version_) return false;
        each.caller.answer(view_for(each.request, phone->second, Status::ok));
        return true;
    });
}

PhonesPresent PhoneTable::present(Time at) const {
    constexpr auto quiet_for_too_long = limit::wait_for_news + std::chrono::seconds(3);
    PhonesPresent present;
    for (const auto& [id, phone] : phones_) {
        const bool is_connected = at - phone.last_heard < quiet_for_too_long;
        const auto seat = seat_of(phone);
        if (seat) present.seats.push_back({*seat, is_connected});
        if (!is_connected) continue;
        ++present.connected;
        if (id.link == Link::scorer) ++present.keeping_score;
        if (id.link == Link::table && !seat) ++present.watching;
    }
    std::ranges::sort(present.seats, {}, &HeldSeat::who);
    return present;
}

void PhoneTable::free_seat(Participant who) {
    for (auto& [id, phone] : phones_) {
        if (seat_of(phone) != who) continue;
        phone.seat.reset();
        phone.own_bids.clear();
        phone.scorer->clear();
        phone.buttons_since = next_version();
    }
}

std::vector<SeatOffer> PhoneTable::offers_to(const PhoneId& id, const Phone& phone) const {
    std::vector<SeatOffer> offers;
    if (id.link == Link::scorer || seat_of(phone)) return offers;
    for (const Participant who : at_the_table(game_->game()))
        offers.push_back({who, std::ranges::any_of(phones_, [&](const auto& other) {
                              return seat_of(other.second) == who;
                          })});
    return offers;
}

const Standings& PhoneTable::standings_in(const std::string& language) {
    if (!standings_.contains(language)) standings_[language] = standings_of(game_->saved(), game_->board());
    return standings_.at(language);
}

PhoneControls PhoneTable::controls_of(const PhoneId& id, const Phone& phone) {
    const InLanguage language(phone.language);
    if (id.link == Link::scorer) return controls_for_scorer(*phone.scorer, standings_in(phone.language));
    const auto seat = seat_of(phone);
    if (!seat) return {prompt_for_watcher(*phone.scorer)};
    return controls_for_seat(*phone.scorer, *seat, phone.own_bids);
}

Response PhoneTable::view_for(const PhoneRequest& request, const Phone& phone, Status status) {
    constexpr const char* json = "application/json";
    if (request.phone.link == Link::scorer || seat_of(phone))
        return {status, make_view(request, phone), json};
    std::string& view = watchers_views_[{phone.language, request.tab}];
    if (view.empty()) view = make_view(request, phone);
    return {status, view, json};
}

std::string PhoneTable::make_view(const PhoneRequest& request, const Phone& phone) {
    const InLanguage language(phone.language);
    std::optional<GameOnPhone> game;
    if (game_ && !game_->saved().binned) {
        game.emplace(GameOnPhone{
            *phone.scorer, standings_in(phone.language), controls_of(request.phone, phone), seat_of(phone),
            offers_to(request.phone, phone), settings_.shows_needs ? Needs::shown : Needs::left_out});
    }
    return view_json(request, version_, settings_.game_name, game);
}

Status PhoneTable::tap(const PhoneRequest& request, Phone& phone) {
    if (!game_ || game_->saved().binned || request.seen < game_since_ || request.seen > version_)
        return Status::out_of_date;
    // Whatever has happened since, these two buttons mean what they meant.
    if (const auto seat = seat_of(phone); seat && request.tap == leaving_id) {
        free_seat(*seat);
        return Status::ok;
    }
    for (const SeatOffer& offer : offers_to(request.phone, phone)) {
        if (request.tap != sitting_id(offer.who)) continue;
        if (offer.is_taken) return Status::out_of_date;
        phone.seat = names_.at(index_of(offer.who));
        phone.buttons_since = next_version();
        return Status::ok;
    }
    // What Undo would take back changes with every move, whoever makes it.
    if ((request.tap == undo_id || request.tap == redo_id) && request.seen < last_move_)
        return Status::out_of_date;
    return request.seen < phone.buttons_since ? Status::out_of_date : press(request, phone);
}

Status PhoneTable::press(const PhoneRequest& request, Phone& phone) {
    const PhoneControls controls = controls_of(request.phone, phone);
    const PhoneButton* button = controls.find(request.tap.value());
    if (button == nullptr || !button->action) return Status::forbidden;
    {
        const ScopedFlag handling(is_handling_tap_);
        button->action(*phone.scorer);
    }
    if (button->number && !phone.scorer->message() && game_->has_secret_bids())
        phone.own_bids.insert(*button->number);
    // Even if the game is as it was, the cursor or the message may have changed, and a repeat must not count.
    phone.buttons_since = next_version();
    return Status::ok;
}

}  // namespace ohhell::web
