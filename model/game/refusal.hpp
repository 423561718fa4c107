#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/game/round.hpp"
#include "model/rules/rules_problem.hpp"

namespace ohhell {

/// The ways in which a move, or a new game, can break the rules.
namespace refusal {

struct TableSize {
    int players = 0;
};
struct RepeatedName {
    Name name;
    int first_seat = 0;
    int second_seat = 0;
};
struct GameOver {};
struct RoundNotOpen {
    RoundNumber round{};
};
struct NotInRound {
    Participant who{};
};
struct HandSize {
    int cards = 0;
};
struct OutOfRange {
    Participant who{};
    Phase phase{};
    int number = 0;
    int cards = 0;
};
struct PointsOutOfRange {
    Participant who{};
    Points points = 0;
};
/// Somebody else's bid or tricks must come first.
struct Awaited {
    Participant who{};
    Phase phase{};
};
struct ForbiddenBid {
    Participant who{};
    int bid = 0;
    int cards = 0;
    /// Nothing if it is the hook that forbids it.
    std::optional<ForbidLine> line{};
};
struct NotAskedToBid {
    Participant who{};
};
/// The rules have no such call, or it cannot have that value.
struct BadCall {
    Participant who{};
    std::string name;
    int value = 0;
    /// Empty if there is no such call.
    std::vector<int> values{};
};
struct TricksUnaccounted {
    int counted = 0;
    int cards = 0;
};
struct UnknownSuit {
    std::string name;
};
struct TrumpIsRuled {};
struct NoBonuses {};
struct NoForbiddenBid {};
struct AlreadyInGame {
    Participant who{};
};
struct NotSeated {
    Participant who{};
};
/// The change would start in a round that the plan does not have.
struct NoRoundToCome {};
struct BadNote {};
/// The change would take the player out of a round in which they have a penalty or credit.
struct AdjustmentPending {
    Participant who{};
};
struct TargetReached {};

// The fouls: against the rules, but the table may let them stand. A ForbiddenBid is one too.
struct CallNotAllowed {
    Participant who{};
    CallRule call;
};
struct AlreadyOut {
    Participant who{};
    RoundNumber after{};
};
/// The rules' formulas need something that has not been entered.
struct EntryMissing {
    enum class What : std::uint8_t { trump, dealer, first_bidder };
    What what{};
};
struct HookBroken {
    int cards = 0;
};
struct Miscount {
    int counted = 0;
    int cards = 0;
};

}  // namespace refusal

struct Refusal
    : std::variant<refusal::TableSize, refusal::RepeatedName, refusal::GameOver, refusal::RoundNotOpen,
                   refusal::NotInRound, refusal::HandSize, refusal::OutOfRange, refusal::PointsOutOfRange,
                   refusal::Awaited, refusal::ForbiddenBid, refusal::TricksUnaccounted, refusal::UnknownSuit,
                   refusal::TrumpIsRuled, refusal::NoBonuses, refusal::NoForbiddenBid, refusal::AlreadyInGame,
                   refusal::NotSeated, refusal::NoRoundToCome, refusal::BadNote, refusal::AdjustmentPending,
                   refusal::TargetReached, refusal::HookBroken, refusal::Miscount, refusal::NotAskedToBid,
                   refusal::BadCall, refusal::CallNotAllowed, refusal::AlreadyOut, refusal::EntryMissing,
                   RulesProblem> {
    using variant::variant;

    // Written once, in the source file: a variant of so many kinds takes seconds to compile wherever it is
    // copied.
    Refusal();
    Refusal(const Refusal& other);
    Refusal(Refusal&& other) noexcept;
    Refusal& operator=(const Refusal& other);
    Refusal& operator=(Refusal&& other) noexcept;
    ~Refusal();
};

[[nodiscard]] inline bool is_foul(const Refusal& refusal) {
    return std::holds_alternative<refusal::HookBroken>(refusal) ||
           std::holds_alternative<refusal::Miscount>(refusal) ||
           std::holds_alternative<refusal::ForbiddenBid>(refusal) ||
           std::holds_alternative<refusal::CallNotAllowed>(refusal) ||
           std::holds_alternative<refusal::AlreadyOut>(refusal) ||
           std::holds_alternative<refusal::EntryMissing>(refusal);
}

}  // namespace ohhell
