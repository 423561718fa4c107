#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/session/phone_sharing.hpp"
#include "app/web/messages.hpp"
#include "app/web/phone_view.hpp"

namespace ohhell::web {

/// The phones at one table: which has which seat, what each is shown, and what their taps do. It lives on the
/// front end's thread, and knows nothing of HTTP.
class PhoneTable {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// `news` is called after each change to what the phones show. The waiting phones get it at the next
    /// answer_waiting_phones(), which lets the window paint first.
    explicit PhoneTable(std::function<void()> news) : news_(std::move(news)) {}
    ~PhoneTable();
    PhoneTable(const PhoneTable&) = delete;
    PhoneTable& operator=(const PhoneTable&) = delete;

    /// Phones keep the seats of the players who are in this game too.
    void follow(std::shared_ptr<LiveGame> game, const Settings& settings);
    /// Answers at once, unless the phone is waiting for news. A tap is answered after it has been saved.
    void take(const PhoneRequest& request, Caller caller, Time at);
    void answer_waiting_phones();

    [[nodiscard]] PhonesPresent present(Time at) const;
    void free_seat(Participant who);
    [[nodiscard]] bool is_handling_tap() const { return is_handling_tap_; }

private:
    struct Phone {
        std::string language;
        Time last_heard;
        /// The last change that could have given its buttons another meaning. A tap on anything older is
        /// refused.
        Version buttons_since{};
        /// By name, so that it lasts into the next game.
        std::optional<Name> seat{};
        /// The secret bids that it has entered since the bids were last shown.
        std::set<int> own_bids{};
        /// Null while there is no game.
        std::unique_ptr<Scorer> scorer{};
    };

    struct Waiting {
        PhoneRequest request;
        Caller caller;
    };

    Phone& phone_for(const PhoneRequest& request, Time at);
    void forget_quietest_phone();
    void give_scorer(Phone& phone);
    Version next_version();
    void on_change(const GameChange& change);
    void keep_seats_through_renaming();

    [[nodiscard]] std::optional<Participant> seat_of(const Phone& phone) const;
    [[nodiscard]] std::vector<SeatOffer> offers_to(const PhoneId& id, const Phone& phone) const;
    [[nodiscard]] const Standings& standings_in(const std::string& language);
    [[nodiscard]] PhoneControls controls_of(const PhoneId& id, const Phone& phone);
    [[nodiscard]] Response view_for(const PhoneRequest& request, const Phone& phone, Status status);
    [[nodiscard]] std::string make_view(const PhoneRequest& request, const Phone& phone);
    [[nodiscard]] Status tap(const PhoneRequest& request, Phone& phone);
    [[nodiscard]] Status press(const PhoneRequest& request, Phone& phone);

    std::function<void()> news_;
    std::shared_ptr<LiveGame> game_;
    Settings settings_;
    Subscription following_;
    /// The names of the game's players, as the seats know them.
    std::vector<Name> names_;
    Version version_{};
    /// When this game took the place of the last.
    Version game_since_{};
    Version last_move_{};
    std::map<PhoneId, Phone> phones_;
    std::vector<Waiting> waiting_;
    /// By language. They last until the game changes.
    std::map<std::string, Standings> standings_;
    /// By language and tab. All who only watch share these, so their number costs the window little.
    std::map<std::pair<std::string, PhoneTab>, std::string> watchers_views_;
    bool is_handling_tap_ = false;
};

}  // namespace ohhell::web
