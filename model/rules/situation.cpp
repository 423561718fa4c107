#include "model/rules/situation.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "model/text.hpp"

namespace ohhell {
namespace {

template <auto member>
Situation::Value read_member(const Situation& situation) {
    return std::invoke(member, situation);
}

constexpr auto built_ins = std::to_array<BuiltInName>({
    {"bid", Moment::bid, read_member<&Situation::bid>},
    {"tricks", Moment::tricks, read_member<&Situation::tricks>},
    {"off", Moment::tricks, read_member<&Situation::off>},
    {"cards", Moment::deal, read_member<&Situation::cards>},
    {"round", Moment::deal, read_member<&Situation::round>, true},
    {"players", Moment::seating, read_member<&Situation::players>, true},
    {"made", Moment::tricks, read_member<&Situation::made>},
    {"bonus", Moment::tricks, read_member<&Situation::bonus>},
    {"points", Moment::points, read_member<&Situation::points>},
    {"dealer", Moment::deal, read_member<&Situation::dealer>},
    {"first", Moment::deal, read_member<&Situation::first>},
    {"last", Moment::deal, read_member<&Situation::last>},
    {"bids", Moment::bid, read_member<&Situation::bids>},
    {"high_bid", Moment::bid, read_member<&Situation::high_bid>},
    {"makers", Moment::tricks, read_member<&Situation::makers>},
    {"trump", Moment::deal, nullptr},
    {"part_ends", Moment::deal, read_member<&Situation::part_ends>},
    {"most", Moment::planning, read_member<&Situation::most>},
    {"total", Moment::deal, read_member<&Situation::total>, true},
    {"place", Moment::deal, read_member<&Situation::place>, true},
    {"behind", Moment::deal, read_member<&Situation::behind>, true},
    {"ahead", Moment::deal, read_member<&Situation::ahead>, true},
    {"all_totals", Moment::deal, read_member<&Situation::all_totals>, true},
});

}  // namespace

Situation::Value Situation::made() const {
    if (!bid || !tricks) return std::nullopt;
    return !has_no_bid && bid == tricks ? 1 : 0;
}

Situation::Value Situation::off() const {
    if (!bid || !tricks) return std::nullopt;
    return has_no_bid ? 0 : std::abs(*bid - *tricks);
}

Situation::Value Situation::own(std::string_view name) const {
    if (calls != nullptr) {
        if (const auto found = calls->find(name); found != calls->end()) return found->second;
    }
    return tallies != nullptr ? Value(number_named(*tallies, name)) : std::nullopt;
}

bool BuiltInName::is_known_at(Moment moment) const {
    if (moment == Moment::ranking) return is_known_in_ranking;
    // Once the rounds are planned, `most` has no more meaning.
    if (known_from == Moment::planning) return moment == Moment::planning;
    return known_from <= moment;
}

std::span<const BuiltInName> built_in_names() {
    return built_ins;
}

const BuiltInName* find_built_in(std::string_view name) {
    const auto* found = std::ranges::find(built_ins, name, &BuiltInName::name);
    return found == built_ins.end() ? nullptr : found;
}

std::string suit_word(std::string_view name) {
    return text::skeleton(name);
}

}  // namespace ohhell
