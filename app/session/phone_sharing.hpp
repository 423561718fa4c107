#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/session/live_game.hpp"
#include "app/session/settings.hpp"
#include "db/system/network.hpp"

namespace ohhell {

/// Where the game is being shared. Each link ends in its own key.
struct PhoneLinks {
    Endpoint endpoint;
    /// For watching and taking a seat.
    std::string table;
    /// For keeping score.
    std::string scorer;
};

/// A seat that a phone has taken.
struct HeldSeat {
    Participant who{};
    /// A phone that sleeps keeps its seat.
    bool is_connected = false;

    bool operator==(const HeldSeat&) const = default;
};

struct PhonesPresent {
    std::vector<HeldSeat> seats;
    int keeping_score = 0;
    int watching = 0;
    /// All that are connected, whatever they do.
    int connected = 0;

    bool operator==(const PhonesPresent&) const = default;
};

/// Nothing can listen at the address. what() is the message for the user.
struct CannotShare : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The server for phones, as the window sees it. Use it only on the front end's thread.
class PhoneSharing {
public:
    PhoneSharing() = default;
    PhoneSharing(const PhoneSharing&) = delete;
    PhoneSharing& operator=(const PhoneSharing&) = delete;
    virtual ~PhoneSharing() = default;

    /// Those that the user can choose from, best first.
    [[nodiscard]] virtual std::vector<Network> networks() const = 0;
    /// Listens there, with new links, in place of wherever it listened before. If it cannot, it throws
    /// CannotShare and changes nothing.
    virtual void start(const Endpoint& endpoint) = 0;
    /// The same, on our usual port or else on any that is free.
    virtual void start(const NetworkAddress& address) = 0;
    virtual void stop() = 0;
    /// Nothing while sharing is off.
    [[nodiscard]] virtual std::optional<PhoneLinks> links() const = 0;

    /// Says which game is in play; null if none is. Call it whether or not sharing is on.
    virtual void follow(std::shared_ptr<LiveGame> game, const Settings& settings) = 0;
    /// The game that was last given to follow().
    [[nodiscard]] virtual std::shared_ptr<LiveGame> game() const = 0;
    [[nodiscard]] virtual PhonesPresent present() const = 0;
    virtual void free_seat(Participant who) = 0;
    /// For a subscriber of the game: whether the change came from a phone.
    [[nodiscard]] virtual bool is_handling_tap() const = 0;
    /// Tells when links() or present() has changed.
    [[nodiscard]] virtual Subscription subscribe(Signal<>::Subscriber subscriber) = 0;
};

}  // namespace ohhell
