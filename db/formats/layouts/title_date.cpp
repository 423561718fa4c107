#include "db/formats/layouts/title_date.hpp"

#include <algorithm>
#include <regex>

#include "db/formats/files/typed_date.hpp"
#include "db/system/clock.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

std::optional<When> date_in_either_order(const std::string& typed) {
    auto when = parse_date(typed, DateOrder::day_first);
    if (!when) when = parse_date(typed, DateOrder::month_first);
    return when ? std::optional(*when) : std::nullopt;
}

bool is_past_date(const std::string& typed) {
    constexpr std::int64_t a_day = std::int64_t{24} * 60 * 60;
    const std::optional<When> when = date_in_either_order(typed);
    return when && seconds_between(now(), when->instant) < a_day;
}

}  // namespace

std::optional<std::string> date_within(std::string_view title) {
    if (title.size() > limits::sentence_length || title.find_first_of("0123456789") == std::string_view::npos)
        return std::nullopt;
    const std::string year = R"((?:19|20)\d\d)";
    const std::string month = R"([^-\s\d.,_/()]{3,12}\.?)";
    const std::string day = R"(\d\d?(?:st|nd|rd|th|er|\.)?)";
    // The most exact first. Each has the date as its first group.
    static const std::vector<std::regex> forms = [&] {
        std::vector<std::regex> all;
        for (const std::string& form :
             {year + R"([-./ ]\d\d?[-./ ]\d\d?)", R"(\d\d?[-./]\d\d?[-./](?:)" + year + R"(|\d\d))",
              year + R"(\d{4})", day + "[- ]*(?:of |de )?" + month + ",?[- ]*(?:de )?" + year,
              month + "[- ]*" + day + ",?[- ]+" + year, year})
            all.emplace_back(R"((?:^|\D)()" + form + R"()(?![0-9a-z]))");
        return all;
    }();
    std::string text = text::fold(title);
    std::ranges::replace(text, '_', ' ');
    static const std::regex version(R"(\bv(?:ersion ?)?\d\d?(?:\.\d\d?)+\b(?!\.\d))");
    text = std::regex_replace(text, version, " ");
    // A date after one of these words says when the family began to play, or when the form was printed.
    static const std::string since = R"((?:\b(?:since|seit|depuis|desde|sinds|copyright)\b|\best\.|©|\(c\)))";
    static const std::string years = ".*?" + year + "(?: ?(?:-|–) ?" + year + R"((?![-./]\d))?)";
    static const std::string short_date = R"( *\d[\d./-]*)";
    // Any date after "Record:" says when a record was set.
    static const std::string record = R"(\b(?:record|rekord) ?:.*)";
    static const std::regex other_date(since + "(?:" + years + '|' + short_date + ")|" + record);
    text = std::regex_replace(text, other_date, " ");
    for (const std::regex& form : forms) {
        for (auto found = std::sregex_iterator(text.begin(), text.end(), form);
             found != std::sregex_iterator(); ++found) {
            // The match may have taken the first letter of a month for what comes before the date.
            for (const std::string& typed : {found->str(0), found->str(1)}) {
                if (is_past_date(typed)) return text::tidy(typed);
            }
        }
    }
    return std::nullopt;
}

bool are_on_same_day(const std::string& one, const std::string& other) {
    const auto day_of = [](const std::string& typed) {
        const std::optional<When> when = date_in_either_order(typed);
        return when ? when->iso().substr(0, std::string_view("yyyy-mm-dd").size()) : typed;
    };
    return day_of(one) == day_of(other);
}

bool are_of_one_evening(const std::string& earlier, const std::string& later) {
    if (are_on_same_day(earlier, later)) return true;
    const std::optional<When> when = date_in_either_order(later);
    const std::size_t time = std::string_view("yyyy-mm-ddT").size();
    return when && when->iso().size() > time && when->iso().substr(time) < "06";
}

std::optional<std::string> date_among(std::span<const PlacedCell> cells) {
    for (const PlacedCell& each : cells) {
        if (each.cell->is_date() && is_past_date(each.cell->text)) return each.cell->text;
        if (auto date = date_within(each.cell->text)) return date;
    }
    return std::nullopt;
}

std::optional<std::string> date_above(const SheetGrid& grid, const TableLayout& layout, int first_line) {
    // On the page, what comes before the first place of an across table is above it.
    PlaceRange places = layout.within;
    int end = layout.first_line;
    if (layout.rounds == RoundsRun::across) {
        for (const auto& [role, spots] : layout.cells) {
            for (const Spot spot : spots) places.last = std::min(places.last, spot.place - 1);
        }
        constexpr int widest_title = 8;
        end += widest_title;
    }
    std::optional<std::string> nearest;
    for (const SheetLine& line : grid.from(first_line)) {
        if (line.index >= end) break;
        if (auto date = date_among(line.within(places))) nearest = std::move(date);
    }
    return nearest;
}

}  // namespace ohhell
