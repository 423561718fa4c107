#pragma once

#include <map>
#include <optional>
#include <vector>

#include "db/formats/sheets/written_scores.hpp"
#include "model/game/transcript.hpp"

namespace ohhell {

/// The rows of one game, sorted into rounds. It reads them as the moves that write those rounds.
class SheetRounds {
public:
    /// Reports the rows that belong to no round.
    SheetRounds(SheetCells& cells, std::vector<Name> players);

    /// What the rounds are under some rules.
    struct Moves {
        std::vector<WriteRound> rounds;
        /// The hands in which an empty bid or count of tricks was filled in.
        SheetRows with_blanks;
        /// The hand sizes that no cell gives.
        std::vector<int> inferred_cards;
        std::vector<RoundNumber> of_unknown_size;
    };
    /// Reports to `cells` whatever cannot be read.
    [[nodiscard]] Moves moves(SheetCells& cells, const Rules& rules) const;
    /// Seats the players, with the starting scores and the departures that the rows give.
    [[nodiscard]] tl::expected<Step, Refusal> seating(SheetCells& cells, const Rules& rules) const;

    /// Our own exports say everything, so nothing in them is guessed or pointed out.
    [[nodiscard]] bool is_export() const { return is_export_; }

    std::vector<Name> names;
    /// Whether every row found its round, and every round has rows.
    bool is_sound = true;
    /// In the order written.
    std::vector<SheetRows> rounds;
    std::vector<RowsOfRound> by_player;
    /// From a line of sums.
    RowsOfRound totals;

private:
    class Reader;

    [[nodiscard]] std::optional<Participant> participant_named(const Cell& cell) const;
    void add_to_its_round(SheetCells& cells, const SheetRow& row);

    bool is_export_;
    mutable std::map<const Cell*, std::optional<Participant>> participants_;
};

}  // namespace ohhell
