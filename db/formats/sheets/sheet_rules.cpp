#include "db/formats/sheets/sheet_rules.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "db/formats/sheets/slips.hpp"
#include "model/rules/common_formulas.hpp"
#include "model/rules/consistency.hpp"
#include "model/rules/presets.hpp"

namespace ohhell {
namespace {

enum class Source : std::uint8_t { earlier_game, known, fitted };

struct Candidate {
    Rules rules;
    Source source{};
    /// Rounds that have their tricks and are not scored, and then slips.
    std::pair<int, int> faults;
    /// Whether it takes the bonuses or the adjustments to come on top of the sheet's points.
    bool adds_extras = false;

    [[nodiscard]] bool is_faultless() const { return faults == std::pair(0, 0); }
    /// Lower is better. Fitted formulas fit by chance more often than known rules do, and unusual ones most
    /// often.
    [[nodiscard]] std::tuple<std::pair<int, int>, bool, bool> doubts() const {
        const bool is_fitted = source == Source::fitted;
        return {faults, is_fitted, is_fitted && is_unusual(rules.scoring)};
    }
};

struct Findings {
    std::optional<Candidate> best{};
    /// Rules that fit the points, but under which the sheet has entries that they cannot have.
    std::optional<Rules> unplayable{};
};

class RulesSearch {
public:
    RulesSearch(SheetCells& cells, const WrittenScores& written, const std::vector<Round>& rounds,
                const PlayUnder& play)
        : cells_(cells),
          written_(written),
          rounds_(rounds),
          play_(play),
          seen_(written.observations(rounds)) {
        for (const Round& round : rounds) {
            sizes_.push_back(round.cards);
            players_ = std::max(players_, count_of(round.hands));
        }
    }

    Findings run() && {
        SheetMemory& memory = cells_.memory;
        // A family's games probably share their rules.
        for (const Rules& rules : memory.inferred) offer(rules, Source::earlier_game);
        if (!is_done() && !memory.saved_rule_sets)
            memory.saved_rule_sets =
                cells_.options.saved_rule_sets ? cells_.options.saved_rule_sets() : std::vector<Rules>();
        for (const Rules& rules : is_done() ? std::vector<Rules>() : memory.saved_rule_sets.value())
            offer(without_broken_hook(rules), Source::known);
        // With no points for the hands, the default rules apply unless the totals show others.
        if (written_.has_only_totals()) offer(default_preset().rules, Source::known);
        for (const Preset& preset : presets()) {
            // Points do not show which suit was trump.
            if (!is_done() && preset.rules.trump.method != TrumpMethod::cycle &&
                deals_these_hands(preset.rules))
                offer(preset.rules, Source::known);
        }
        offer_fitted_formulas();
        for (const Preset& preset : presets()) {
            if (!is_done()) offer(without_broken_hook(preset.rules), Source::known);
        }
        offer_scorings_of_presets();
        return {std::move(best_), std::move(unplayable_)};
    }

private:
    [[nodiscard]] bool is_done() const { return best_ && best_->is_faultless(); }

    [[nodiscard]] bool deals_these_hands(const Rules& rules) const {
        const HandPlan plan = plan_hands(rules, players_).value_or(HandPlan{});
        return plan.size() >= sizes_.size() &&
               std::ranges::equal(sizes_, std::span(plan).first(sizes_.size()), {}, {}, &PlannedHand::cards);
    }

    [[nodiscard]] Rules without_broken_hook(Rules rules) const {
        if (std::ranges::any_of(rounds_, [&](const Round& round) { return breaks_hook(rules, round); }))
            rules.bidding.hook = false;
        return rules;
    }

    /// A quick look, since playing the whole game under every rule set would be slow.
    [[nodiscard]] bool could_fit(const Rules& rules) const {
        const auto fits_many = [&](const Observations& seen) {
            return 3 * explained_by(rules.scoring, seen) >= count_of(seen);
        };
        const bool has_more_rules =
            !rules.parts.empty() || !rules.tallies.empty() || rules.scoring.bonus == BonusRule::in_formula ||
            (!rules.scoring.then.empty() && rules.calls.empty()) || rules.end.start != 0;
        return seen_.empty() || has_more_rules || std::ranges::any_of(seen_, fits_many);
    }

    void offer(const Rules& rules, Source source) {
        if (is_done() || !could_fit(rules)) return;
        const std::optional<Game> game = play_(rules);
        if (!game) {
            // The sheet will be refused. These rules keep its report to what is really wrong.
            if (source == Source::fitted && !unplayable_) unplayable_ = rules;
            return;
        }
        const Scoreboard board(*game);
        int unscored = 0;
        for (std::size_t i = 0; i < game->rounds.size(); ++i) {
            const Round& round = game->rounds[i];
            if (breaks_hook(rules, round) || !board.fouls(round_at(i)).empty()) return;
            unscored += !round.closed && round.all_in(Phase::tricks) ? 1 : 0;
        }
        const ScoreComparison comparison = written_.closest(*game, board);
        if (source != Source::known && may_fit_by_chance(rules.scoring, comparison)) return;
        const std::pair faults(unscored, count_of(comparison.slips));
        const RulesAre kind = source == Source::known ? RulesAre::known : RulesAre::guessed;
        if ((comparison.slips.empty() || are_mistakes(comparison, *game, board, cells_.rows, kind)) &&
            (!best_ || faults < best_->faults))
            best_ = {rules, source, faults, comparison.reading.left_out != LeftOut{}};
    }

    /// A house may take a preset's scoring, and play with other suits or more players.
    void offer_scorings_of_presets() {
        for (const Preset& preset : presets()) {
            if (is_done()) break;
            Rules rules = inferred_rules(preset.rules.scoring, sizes_, players_);
            if (!preset.rules.calls.empty() || !preset.rules.tallies.empty()) rules.scoring.then.clear();
            if (make_consistent(rules).empty()) offer(rules, Source::fitted);
        }
    }

    void offer_fitted_formulas() {
        for (const Observations& seen : seen_) {
            const auto scoring = is_done() ? std::nullopt : infer_scoring(seen);
            if (scoring) offer(inferred_rules(*scoring, sizes_, players_), Source::fitted);
        }
        for (const Formula& made :
             written_.has_only_totals() ? common_formulas(Outcome::made) : std::vector<Formula>()) {
            for (const Formula& missed : common_formulas(Outcome::missed)) {
                ScoringRules scoring;
                scoring.made = made;
                scoring.missed = missed;
                if (!is_done()) offer(inferred_rules(scoring, sizes_, players_), Source::fitted);
            }
        }
    }

    SheetCells& cells_;
    const WrittenScores& written_;
    const std::vector<Round>& rounds_;
    const PlayUnder& play_;
    std::vector<Observations> seen_;
    std::vector<int> sizes_;
    int players_ = 0;
    std::optional<Candidate> best_;
    std::optional<Rules> unplayable_;
};

/// The two differ in whether the points include the bonuses or the adjustments. If both explain several hands
/// that have those, nothing shows which is right.
bool is_clearly_better(const Candidate& best, const Candidate& rival, const SheetCells& cells) {
    const auto has_an_extra = [](const SheetRow* row) {
        return row->has_play() && ((*row)[Column::bonus].number.value_or(0) != 0 ||
                                   (*row)[Column::adjustment].number.value_or(0) != 0);
    };
    const bool may_be_scored_twice = best.adds_extras && best.faults == rival.faults &&
                                     std::ranges::count_if(cells.rows, has_an_extra) > 1;
    return best.doubts() != rival.doubts() && (!may_be_scored_twice || cells.options.layout);
}

/// Gives the rules their name, says where they come from, and keeps them for the file's later games.
Rules adopt(Candidate chosen, SheetCells& cells) {
    SheetMemory& memory = cells.memory;
    Rules& rules = chosen.rules;
    Source& source = chosen.source;
    // Whoever asks to save the rules wants them under their own name, even if a preset scores alike.
    if (source == Source::known && cells.options.name_for_inferred) source = Source::fitted;
    if (source == Source::fitted && memory.inferred.empty())
        rules.name = cells.options.name_for_inferred.value_or(rules.name);
    const SheetRow& first_row = *cells.rows.front();
    if (source == Source::fitted) cells.note(first_row, sheet_note::RulesInferred{rules});
    if (source == Source::known) cells.note(first_row, sheet_note::RulesMatched{rules});
    // Trying very many would make a long file slow.
    constexpr std::size_t most_remembered = 20;
    if (source != Source::earlier_game && memory.inferred.size() < most_remembered)
        memory.inferred.push_back(rules);
    return rules;
}

}  // namespace

std::optional<Rules> rules_from_points(SheetCells& cells, const WrittenScores& written,
                                       const std::vector<Round>& rounds, const PlayUnder& play) {
    std::vector<Candidate> candidates;
    std::optional<Rules> unplayable;
    for (const WrittenScores& scores : written.by_what_is_left_out()) {
        Findings found = RulesSearch(cells, scores, rounds, play).run();
        if (found.best) candidates.push_back(std::move(*found.best));
        if (!unplayable) unplayable = std::move(found.unplayable);
    }
    if (candidates.empty()) return unplayable;
    std::ranges::sort(candidates, {}, &Candidate::doubts);
    if (candidates.size() > 1 && !is_clearly_better(candidates[0], candidates[1], cells)) return std::nullopt;
    return adopt(std::move(candidates.front()), cells);
}

}  // namespace ohhell
