#pragma once

#include <string>

#include "db/formats/layouts/layout_toml.hpp"
#include "db/formats/sheets/sheet_note.hpp"

namespace ohhell {

/// "Running total"
[[nodiscard]] std::string role_name(Column role);

[[nodiscard]] std::string layout_problem_text(const std::string& file, const LayoutProblem& problem);

/// "The date is from the file’s name."
[[nodiscard]] std::string date_source_text(DateSource source);

/// The sentences for the notes that are about where a sheet has what.
struct LayoutNoteWords {
    std::string operator()(const sheet_note::MissingColumns& missing) const;
    std::string operator()(const sheet_note::NoTable& sheet) const;
    std::string operator()(const sheet_note::NoPointsOrTricks& bids) const;
    std::string operator()(const sheet_note::UnclearLine& line) const;
    std::string operator()(const sheet_note::UnclearGameBreak& line) const;
    std::string operator()(const sheet_note::UnclearColumn& column) const;
    std::string operator()(const sheet_note::TwoReadings& readings) const;
    std::string operator()(const sheet_note::RolesMissing& missing) const;
    std::string operator()(const sheet_note::UnevenRole& uneven) const;
    std::string operator()(const sheet_note::OutsideFirstRound& cell) const;
    std::string operator()(const sheet_note::LayoutDoesNotFit& cell) const;
    std::string operator()(const sheet_note::LayoutContradicted& layout) const;
    std::string operator()(const sheet_note::PointsOrTotals& doubt) const;
    std::string operator()(const sheet_note::RowSkipped& row) const;
    std::string operator()(const sheet_note::ColumnSkipped& column) const;
    std::string operator()(const sheet_note::RestSkipped& table) const;
    std::string operator()(const sheet_note::SummarySkipped& table) const;
    std::string operator()(const sheet_note::SideTableSkipped& table) const;
    std::string operator()(const sheet_note::UnplayedSkipped& rounds) const;
    std::string operator()(const sheet_note::WorksheetSkipped& sheet) const;
    std::string operator()(const sheet_note::HiddenWorksheet& sheet) const;
    std::string operator()(const sheet_note::HiddenColumns& hidden) const;
    std::string operator()(const sheet_note::DateBorrowed& borrowed) const;
};

}  // namespace ohhell
