#include "model/game/game_log.hpp"

namespace ohhell {
namespace {

void apply_all(Game& game, const Step& step) {
    for (const Fact& fact : step.facts) ohhell::apply(game, fact);
}

}  // namespace

GameLog::GameLog(Rules rules, const std::vector<Entry>& entries) : first_rules_(std::move(rules)) {
    for (const Entry& entry : entries) update_steps(entry);
    // Check the undone steps too, or damage in them would not show until a redo.
    if (redoable() != nullptr) {
        Game redone{first_rules_};
        for (const Step& step : steps_) apply_all(redone, step);
    }
    replay();
    if (game_.seats.empty()) throw DamagedLog("a game with no players");
}

void GameLog::append(const Entry& entry) {
    if (const auto* step = std::get_if<Step>(&entry)) {
        Game next = game_;
        apply_all(next, *step);
        update_steps(entry);
        game_ = std::move(next);
    } else {
        update_steps(entry);
        replay();
    }
}

void GameLog::update_steps(const Entry& entry) {
    if (const auto* step = std::get_if<Step>(&entry)) {
        if (step->empty()) throw DamagedLog("an empty entry");
        steps_.resize(applied_);
        steps_.push_back(*step);
        ++applied_;
    } else if (std::holds_alternative<Undo>(entry)) {
        if (undoable() == nullptr) throw DamagedLog("an undo with nothing to undo");
        --applied_;
    } else {
        if (redoable() == nullptr) throw DamagedLog("a redo with nothing to redo");
        ++applied_;
    }
}

void GameLog::replay() {
    game_ = Game{first_rules_};
    for (std::size_t i = 0; i < applied_; ++i) apply_all(game_, steps_[i]);
}

}  // namespace ohhell
