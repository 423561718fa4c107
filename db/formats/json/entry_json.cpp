#include "db/formats/json/entry_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "model/overloaded.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

// A step is stored as an array of facts, each an object of one member: [{"closed":{"round":3}}]. A field
// that a reader does not know is skipped.

namespace ohhell {
namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

template <class Value>
struct StoredName {
    const char* name;
    Value value;
};

constexpr auto phase_names =
    std::to_array<StoredName<Phase>>({{"bid", Phase::bid}, {"tricks", Phase::tricks}});

constexpr auto event_names = std::to_array<StoredName<Event::Kind>>({
    {"joined", Event::Kind::joined},
    {"sat-out", Event::Kind::sat_out},
    {"left", Event::Kind::left},
    {"came-back", Event::Kind::came_back},
    {"swapped", Event::Kind::swapped},
    {"dealer-changed", Event::Kind::dealer_changed},
    {"redealt", Event::Kind::redealt},
    {"replanned", Event::Kind::replanned},
    {"adjusted", Event::Kind::adjusted},
    {"rules-changed", Event::Kind::rules_changed},
});

constexpr auto move_names = std::to_array<StoredName<MoveKind>>({
    {"open-game", MoveKind::open_game},
    {"enter", MoveKind::enter},
    {"rest-took-none", MoveKind::rest_took_none},
    {"took-all", MoveKind::took_all},
    {"call-trump", MoveKind::call_trump},
    {"give-bonus", MoveKind::give_bonus},
    {"let-stand", MoveKind::let_stand},
    {"write-round", MoveKind::write_round},
    {"end-game", MoveKind::end_game},
    {"let-bid-stand", MoveKind::let_bid_stand},
    {"adjust", MoveKind::adjust},
    {"set-starting-score", MoveKind::set_starting_score},
    {"join", MoveKind::join},
    {"sit-out", MoveKind::sit_out},
    {"leave", MoveKind::leave},
    {"come-back", MoveKind::come_back},
    {"swap-seats", MoveKind::swap_seats},
    {"plan-rounds", MoveKind::plan_rounds},
    {"change-dealer", MoveKind::change_dealer},
    {"redeal", MoveKind::redeal},
    {"change-rules", MoveKind::change_rules},
});

/// Each kind of fact, with a blank one to read into.
const auto& fact_names() {
    static const auto names = std::to_array<StoredName<Fact>>({
        {"joined", Joined{{*Name::parse("?")}}},
        {"seated", Seated{}},
        {"planned", Planned{}},
        {"entered", Enter{}},
        {"bid-withdrawn", BidWithdrawn{}},
        {"trump", CallTrump{}},
        {"bonus", GiveBonus{}},
        {"closed", RoundClosed{}},
        {"written", RoundWritten{}},
        {"ended", EndGame{}},
        {"event", Event{}},
        {"starting-score", SetStartingScore{}},
        {"rules", ChangeRules{}},
    });
    static_assert(std::tuple_size_v<decltype(names)> == std::variant_size_v<Fact>);
    return names;
}

template <class Value, std::size_t size>
const char* stored_name_of(Value value, const std::array<StoredName<Value>, size>& names) {
    const auto found = std::ranges::find(names, value, &StoredName<Value>::value);
    if (found == names.end()) throw std::logic_error("a value with no stored name");
    return found->name;
}

const char* stored_name_of(const Fact& fact) {
    const auto same_kind = [&](const StoredName<Fact>& each) { return each.value.index() == fact.index(); };
    return std::ranges::find_if(fact_names(), same_kind)->name;
}

std::vector<std::string> all_names(const auto& names) {
    std::vector<std::string> all;
    for (const auto& each : names) all.emplace_back(each.name);
    return all;
}

template <class Value, std::size_t size>
Value value_named(const std::string& name, const std::array<StoredName<Value>, size>& names,
                  const char* if_unknown) {
    for (const StoredName<Value>& each : names) {
        if (name == each.name) return each.value;
    }
    if (text::is_new_keyword(name, all_names(names))) throw NewerLog(name);
    throw DamagedLog(if_unknown);
}

// Each stored struct lists its fields once, for both reading and writing. `field(key, member)` must be
// there; `field(key, member, absent)` is left out when it has the value `absent`.

void fields(Hand& hand, auto& field) {
    field("who", hand.who);
    field("bid", hand.bid, std::nullopt);
    field("tricks", hand.tricks, std::nullopt);
    field("bonus", hand.bonus, 0);
    field("adjustment", hand.adjustment, 0);
}

void fields(Round& round, auto& field) {
    field("cards", round.cards);
    field("dealer", round.dealer, std::nullopt);
    field("hands", round.hands);
    field("trump", round.trump, std::nullopt);
    field("forehead", round.forehead, false);
    field("tie_break", round.tie_break, false);
    field("cut_from", round.cut_from, std::nullopt);
    field("closed", round.closed, false);
}

void fields(Joined& fact, auto& field) {
    field("name", fact.player.name);
    field("starting_score", fact.player.starting_score, 0);
}

void fields(Seated& fact, auto& field) {
    field("clockwise", fact.clockwise);
    field("still_ranked", fact.still_ranked, std::vector<Participant>());
}

void fields(Planned& fact, auto& field) {
    field("first", fact.first);
    field("rounds", fact.rounds);
}

void fields(Enter& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    field("call", fact.phase);
    field("number", fact.number);
}

void fields(BidWithdrawn& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
}

void fields(CallTrump& fact, auto& field) {
    field("round", fact.round);
    field("trump", fact.trump);
}

void fields(GiveBonus& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    field("points", fact.points);
}

void fields(RoundClosed& fact, auto& field) {
    field("round", fact.round);
}

void fields(RoundWritten& fact, auto& field) {
    field("round", fact.round);
    field("contents", fact.contents);
}

void fields(EndGame& /*fact*/, auto& /*field*/) {}

void fields(Event& fact, auto& field) {
    field("kind", fact.kind);
    field("round", fact.round);
    field("who", fact.who, Participant{});
    field("other", fact.other, Participant{});
    field("amount", fact.amount, 0);
    field("note", fact.note, "");
}

void fields(SetStartingScore& fact, auto& field) {
    field("who", fact.who);
    field("points", fact.points);
}

void fields(ChangeRules& fact, auto& field) {
    field("toml", fact.rules);
}

/// A field of a step's first fact, which is the one place where release 1.0.0 skips what it does not know.
constexpr const char* move_key = "move";

MoveKind move_noted_by(Event::Kind kind) {
    switch (kind) {
        case Event::Kind::joined: return MoveKind::join;
        case Event::Kind::sat_out: return MoveKind::sit_out;
        case Event::Kind::left: return MoveKind::leave;
        case Event::Kind::came_back: return MoveKind::come_back;
        case Event::Kind::swapped: return MoveKind::swap_seats;
        case Event::Kind::dealer_changed: return MoveKind::change_dealer;
        case Event::Kind::redealt: return MoveKind::redeal;
        case Event::Kind::replanned: return MoveKind::plan_rounds;
        case Event::Kind::adjusted: return MoveKind::adjust;
        case Event::Kind::rules_changed: return MoveKind::change_rules;
    }
    throw std::logic_error("not a kind of event");
}

/// Works out the move of a stored step that does not name it, as is the case for all steps of release 1.0.0.
/// The move is stored only when this answer would be wrong. So never change the answer, or saved games will
/// load differently.
MoveKind implied_move(const Step& step) {
    if (step.empty()) return MoveKind::open_game;
    if (const auto* event = step.find<Event>()) return move_noted_by(event->kind);
    const auto is_entry = [](const Fact& fact) { return std::holds_alternative<Enter>(fact); };
    if (std::ranges::count_if(step.facts, is_entry) > 1) return MoveKind::rest_took_none;
    return std::visit(Overloaded{[](const Enter&) { return MoveKind::enter; },
                                 [](const CallTrump&) { return MoveKind::call_trump; },
                                 [](const GiveBonus&) { return MoveKind::give_bonus; },
                                 [](const RoundClosed&) { return MoveKind::let_stand; },
                                 [](const RoundWritten&) { return MoveKind::write_round; },
                                 [](const EndGame&) { return MoveKind::end_game; },
                                 [](const SetStartingScore&) { return MoveKind::set_starting_score; },
                                 [](const auto&) { return MoveKind::open_game; }},
                      step.facts.front());
}

struct Writer {
    OrderedJson& object;

    template <class Value>
    void operator()(const char* key, Value& value) const {
        object[key] = write(value);
    }
    template <class Value>
    void operator()(const char* key, Value& value, const auto& absent) const {
        if (value != absent) object[key] = write(value);
    }

    static OrderedJson write(bool value) { return value; }
    static OrderedJson write(int value) { return value; }
    static OrderedJson write(Participant who) { return static_cast<int>(who); }
    static OrderedJson write(RoundNumber round) { return number_of(round); }
    static OrderedJson write(Phase phase) { return stored_name_of(phase, phase_names); }
    static OrderedJson write(Event::Kind kind) { return stored_name_of(kind, event_names); }
    static OrderedJson write(std::string& words) { return words; }
    static OrderedJson write(Name& name) { return name.text(); }
    static OrderedJson write(Trump& trump) { return trump.name; }
    static OrderedJson write(Rules& rules) { return write_rules(rules); }

    template <class Value>
    static OrderedJson write(std::optional<Value>& value) {
        return write(value.value());
    }
    template <class Value>
    static OrderedJson write(std::vector<Value>& values) {
        OrderedJson array = OrderedJson::array();
        for (Value& value : values) array.push_back(write(value));
        return array;
    }
    static OrderedJson write(Fact& fact) {
        OrderedJson named = OrderedJson::object();
        named[stored_name_of(fact)] = std::visit([](auto& kind) { return write(kind); }, fact);
        return named;
    }
    template <class Struct>
        requires std::is_class_v<Struct>
    static OrderedJson write(Struct& value) {
        OrderedJson members = OrderedJson::object();
        // An ordered object copies all its members whenever it outgrows its space.
        constexpr std::size_t most_fields = 8;
        members.get_ref<OrderedJson::object_t&>().reserve(most_fields);
        const Writer writer{members};
        fields(value, writer);
        return members;
    }
};

struct Reader {
    const Json& object;

    template <class Value>
    void operator()(const char* key, Value& value) const {
        read(object.at(key), value);
    }
    template <class Value>
    void operator()(const char* key, Value& value, const auto& /*absent*/) const {
        if (object.contains(key)) read(object.at(key), value);
    }

    template <class Number>
    static Number number(const Json& json) {
        if (!json.is_number_integer() || !std::in_range<Number>(json.get<std::int64_t>())) {
            throw DamagedLog("not a usable number");
        }
        return static_cast<Number>(json.get<std::int64_t>());
    }

    static void read(const Json& json, bool& value) { value = json.get<bool>(); }
    static void read(const Json& json, int& value) { value = number<int>(json); }
    static void read(const Json& json, Participant& who) { who = Participant{number<std::uint8_t>(json)}; }
    static void read(const Json& json, RoundNumber& round) {
        round = RoundNumber{number<std::int16_t>(json)};
    }
    static void read(const Json& json, Trump& trump) { trump.name = json.get<std::string>(); }
    static void read(const Json& json, std::string& words) {
        words = json.get<std::string>();
        if (!text::is_note(words)) throw DamagedLog("not a note");
    }

    static void read(const Json& json, Event::Kind& kind) {
        kind = value_named(json.get<std::string>(), event_names, "an unknown kind of event");
    }
    static void read(const Json& json, Phase& phase) {
        phase = value_named(json.get<std::string>(), phase_names, "neither a bid nor tricks");
    }
    static void read(const Json& json, Rules& rules) { rules = rules_from_stored(json.get<std::string>()); }
    static void read(const Json& json, Name& name) {
        const auto parsed = Name::parse(json.get<std::string>());
        if (!parsed) throw DamagedLog("not a name");
        name = *parsed;
    }
    template <class Value>
    static void read(const Json& json, std::optional<Value>& value) {
        read(json, value.emplace());
    }
    template <class Value>
    static void read(const Json& json, std::vector<Value>& values) {
        for (const Json& element : json.get_ref<const Json::array_t&>()) read(element, values.emplace_back());
    }
    template <class Struct>
        requires std::is_class_v<Struct>
    static void read(const Json& json, Struct& value) {
        const Reader reader{json};
        fields(value, reader);
    }
};

Fact read_fact(const Json& json) {
    if (!json.is_object() || json.size() != 1 || !json.front().is_object())
        throw DamagedLog("an unknown kind of fact");
    Fact fact = value_named(json.begin().key(), fact_names(), "an unknown kind of fact");
    std::visit([&](auto& value) { Reader::read(json.front(), value); }, fact);
    return fact;
}

Step read_step(const Json& json) {
    Step step;
    for (const Json& fact : json.get_ref<const Json::array_t&>()) step.facts.push_back(read_fact(fact));
    if (!step.empty() && json.front().front().contains(move_key)) {
        const Json& name = json.front().front().at(move_key);
        step.move = value_named(name.get<std::string>(), move_names, "an unknown kind of move");
    } else {
        step.move = implied_move(step);
    }
    return step;
}

/// "closed: round"
template <class Struct>
std::string field_names(const char* name, Struct value) {
    std::string line = std::string(name) + ':';
    const auto add = [&](const char* key, const auto&... /*member_and_absent*/) {
        line += ' ' + std::string(key);
    };
    fields(value, add);
    return line;
}

std::string choice_names(const char* key, const auto& names) {
    std::string line = std::string(key) + " =";
    for (const std::string& name : all_names(names)) line += ' ' + name;
    return line;
}

}  // namespace

OrderedJson entry_to_tree(const Entry& entry) {
    if (std::holds_alternative<Undo>(entry)) return "undo";
    if (std::holds_alternative<Redo>(entry)) return "redo";
    // A copy, because the lists of fields also serve for reading and so need members that can be changed.
    Step step = std::get<Step>(entry);
    OrderedJson facts = Writer::write(step.facts);
    if (!step.empty() && step.move != implied_move(step))
        facts.front().front()[move_key] = stored_name_of(step.move, move_names);
    return facts;
}

std::string entry_to_json(const Entry& entry) {
    return entry_to_tree(entry).dump();
}

Entry entry_from_json(std::string_view text) {
    return entry_from_tree(Json::parse(text, nullptr, /*allow_exceptions=*/false));
}

Entry entry_from_tree(const Json& json) {
    try {
        if (json == "undo") return Undo{};
        if (json == "redo") return Redo{};
        return read_step(json);
    } catch (const Json::exception&) {
        throw DamagedLog("an entry that cannot be read");
    }
}

Rules rules_from_stored(const std::string& toml) {
    // Remembers the last answer, because most games have the same rules as the one before.
    thread_local std::optional<std::pair<std::string, Rules>> last;
    if (!last || last->first != toml) {
        const auto rules = read_stored_rules(toml);
        if (!rules && rules_are_newer(toml)) throw NewerLog("rules");
        if (!rules) throw DamagedLog("rules that cannot be read");
        last.emplace(toml, *rules);
    }
    return last->second;
}

std::vector<std::string> stored_entry_names() {
    std::vector<std::string> lines;
    for (const StoredName<Fact>& fact : fact_names())
        lines.push_back(
            std::visit([&](const auto& blank) { return field_names(fact.name, blank); }, fact.value));
    lines.push_back(field_names("a round", Round{}));
    lines.push_back(field_names("a hand", Hand{}));
    lines.push_back(choice_names("call", phase_names));
    lines.push_back(choice_names("kind", event_names));
    lines.push_back(choice_names(move_key, move_names));
    return lines;
}

}  // namespace ohhell
