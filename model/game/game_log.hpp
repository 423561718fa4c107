#pragma once

#include <variant>
#include <vector>

#include "model/game/step.hpp"

namespace ohhell {

struct Undo {
    bool operator==(const Undo&) const = default;
};
struct Redo {
    bool operator==(const Redo&) const = default;
};

/// The log only grows: undo and redo are entries too, so they work across rounds and restarts.
using Entry = std::variant<Step, Undo, Redo>;

/// A game together with the steps that led to it and those that were undone.
class GameLog {
public:
    /// The first entry is the step that opened the game, which cannot be undone. Throws DamagedLog.
    GameLog(Rules rules, const std::vector<Entry>& entries);

    [[nodiscard]] const Game& game() const { return game_; }

    /// The rules that the game began under. A step may have changed them since.
    [[nodiscard]] const Rules& first_rules() const { return first_rules_; }

    /// The step that Undo would take back; null if there is none.
    [[nodiscard]] const Step* undoable() const { return applied_ > 1 ? &steps_[applied_ - 1] : nullptr; }
    /// The step that Redo would bring back; null if there is none.
    [[nodiscard]] const Step* redoable() const {
        return applied_ < steps_.size() ? &steps_[applied_] : nullptr;
    }

    /// Throws DamagedLog, and changes nothing, if the entry does not fit.
    void append(const Entry& entry);

    bool operator==(const GameLog&) const = default;

private:
    void update_steps(const Entry& entry);
    void replay();

    Rules first_rules_;
    Game game_;
    std::vector<Step> steps_;
    /// How many of the steps `game_` includes. The rest have been undone.
    std::size_t applied_ = 0;
};

}  // namespace ohhell
