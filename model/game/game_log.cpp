#include "model/game/game_log.hpp"

namespace ohhell {

GameLog::GameLog(Rules rules, const std::vector<Entry>& entries) : game_{std::move(rules)} {
    for (const Entry& entry : entries) note(entry);
    // Undone steps too must fit, or the damage would first show at a redo.
    if (const std::size_t in_force = in_force_; redoable() != nullptr) {
        in_force_ = steps_.size();
        replay();
        in_force_ = in_force;
    }
    replay();
    if (game_.seats.empty()) throw DamagedLog("a game with no players");
}

void GameLog::append(const Entry& entry) {
    if (const auto* step = std::get_if<Step>(&entry)) {
        Game next = game_;
        for (const Fact& fact : step->facts) ohhell::apply(next, fact);
        note(entry);
        game_ = std::move(next);
    } else {
        note(entry);
        replay();
    }
}

void GameLog::note(const Entry& entry) {
    if (const auto* step = std::get_if<Step>(&entry)) {
        if (step->empty()) throw DamagedLog("an empty entry");
        steps_.resize(in_force_);
        steps_.push_back(*step);
        ++in_force_;
    } else if (std::holds_alternative<Undo>(entry)) {
        if (undoable() == nullptr) throw DamagedLog("an undo with nothing to undo");
        --in_force_;
    } else {
        if (redoable() == nullptr) throw DamagedLog("a redo with nothing to redo");
        ++in_force_;
    }
}

void GameLog::replay() {
    game_ = Game{game_.rules};
    for (std::size_t i = 0; i < in_force_; ++i) {
        for (const Fact& fact : steps_[i].facts) ohhell::apply(game_, fact);
    }
}

}  // namespace ohhell
