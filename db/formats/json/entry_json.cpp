#include "db/formats/json/entry_json.hpp"

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "model/text.hpp"

namespace ohhell {
namespace {

using Json = nlohmann::json;

// Each stored struct lists its fields once, for both directions. `field(key, member)` must be there;
// `field(key, member, absent)` is left out when it has that value.

const char* fields(Hand& hand, auto& field) {
    field("who", hand.who);
    field("bid", hand.bid, std::nullopt);
    field("tricks", hand.tricks, std::nullopt);
    field("bonus", hand.bonus, 0);
    field("adjustment", hand.adjustment, 0);
    return nullptr;
}

const char* fields(Round& round, auto& field) {
    field("cards", round.cards);
    field("dealer", round.dealer, std::nullopt);
    field("hands", round.hands);
    field("trump", round.trump, std::nullopt);
    field("forehead", round.forehead, false);
    field("tie_break", round.tie_break, false);
    field("cut_from", round.cut_from, std::nullopt);
    field("closed", round.closed, false);
    return nullptr;
}

// A fact's list returns the name that it is stored under.

const char* fields(Joined& fact, auto& field) {
    field("name", fact.player.name);
    field("starting_score", fact.player.starting_score, 0);
    return "joined";
}

const char* fields(Seated& fact, auto& field) {
    field("clockwise", fact.clockwise);
    return "seated";
}

const char* fields(Planned& fact, auto& field) {
    field("first", fact.first);
    field("rounds", fact.rounds);
    return "planned";
}

const char* fields(Enter& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    field("call", fact.phase);
    field("number", fact.number);
    return "entered";
}

const char* fields(BidWithdrawn& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    return "bid-withdrawn";
}

const char* fields(CallTrump& fact, auto& field) {
    field("round", fact.round);
    field("trump", fact.trump);
    return "trump";
}

const char* fields(GiveBonus& fact, auto& field) {
    field("round", fact.round);
    field("who", fact.who);
    field("points", fact.points);
    return "bonus";
}

const char* fields(RoundClosed& fact, auto& field) {
    field("round", fact.round);
    return "closed";
}

const char* fields(RoundWritten& fact, auto& field) {
    field("round", fact.round);
    field("contents", fact.contents);
    return "written";
}

const char* fields(EndGame& /*fact*/, auto& /*field*/) {
    return "ended";
}

const char* fields(Event& fact, auto& field) {
    field("kind", fact.kind);
    field("round", fact.round);
    field("who", fact.who, Participant{});
    field("other", fact.other, Participant{});
    field("amount", fact.amount, 0);
    field("note", fact.note, "");
    return "event";
}

const char* fields(SetStartingScore& fact, auto& field) {
    field("who", fact.who);
    field("points", fact.points);
    return "starting-score";
}

// In the order of Event::Kind.
constexpr std::array<std::string_view, 9> event_kinds{"joined",    "sat-out",   "left",
                                                      "came-back", "swapped",   "dealer-changed",
                                                      "redealt",   "replanned", "adjusted"};

/// Straight to text: building a tree first took most of a long import's time.
struct Writer {
    std::string& out;
    bool first = true;

    template <class Value>
    void operator()(const char* key, Value& value) {
        out.append(std::exchange(first, false) ? "\"" : ",\"").append(key).append("\":");
        write(value);
    }

    template <class Value>
    void operator()(const char* key, Value& value, const auto& absent) {
        if (value != absent) (*this)(key, value);
    }

    void write(bool value) const { out += value ? "true" : "false"; }
    void write(int value) const { out += std::to_string(value); }
    void write(Participant who) const { write(static_cast<int>(who)); }
    void write(RoundNumber round) const { write(number_of(round)); }
    void write(Phase phase) const { out += phase == Phase::bid ? R"("bid")" : R"("tricks")"; }
    void write(Event::Kind kind) const { out += Json(event_kinds.at(static_cast<std::size_t>(kind))).dump(); }
    void write(std::string& words) const { out += Json(words).dump(); }
    void write(Name& name) const { out += Json(name.text()).dump(); }
    void write(Trump& trump) const { write(trump.name); }

    template <class Value>
    void write(std::optional<Value>& value) const {
        write(value.value());
    }

    template <class Value>
    void write(std::vector<Value>& values) const {
        out += '[';
        for (Value& value : values) {
            if (&value != values.data()) out += ',';
            write(value);
        }
        out += ']';
    }

    void write(Fact& fact) const {
        std::visit(
            [this](auto& kind) {
                const auto ignore = [](auto&&...) {};
                out.append("{\"").append(fields(kind, ignore)).append("\":");
                write(kind);
                out += '}';
            },
            fact);
    }

    template <class Struct>
        requires std::is_class_v<Struct>
    void write(Struct& value) const {
        Writer members{out};
        out += '{';
        fields(value, members);
        out += '}';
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
        const auto* found = std::ranges::find(event_kinds, json.get<std::string>());
        if (found == event_kinds.end()) throw DamagedLog("an unknown kind of event");
        kind = static_cast<Event::Kind>(found - event_kinds.begin());
    }

    static void read(const Json& json, Phase& phase) {
        if (json != "bid" && json != "tricks") throw DamagedLog("neither a bid nor tricks");
        phase = json == "bid" ? Phase::bid : Phase::tricks;
    }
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

template <class Kind>
Kind blank() {
    if constexpr (std::is_same_v<Kind, Joined>) {
        return Joined{{*Name::parse("?")}};
    } else {
        return Kind{};
    }
}

/// One of each kind of fact, under its stored name.
template <class... Kinds>
std::map<std::string, Fact, std::less<>> blank_facts(std::type_identity<std::variant<Kinds...>> /*kinds*/) {
    const auto ignore = [](auto&&...) {};
    const auto named = [&](auto fact) {
        return std::pair<const std::string, Fact>(fields(fact, ignore), fact);
    };
    return {named(blank<Kinds>())...};
}

Fact read_fact(const Json& json) {
    static const auto blanks = blank_facts(std::type_identity<Fact>{});
    const auto kind = json.is_object() && json.size() == 1 ? blanks.find(json.begin().key()) : blanks.end();
    if (kind == blanks.end()) throw DamagedLog("an unknown kind of fact");
    Fact fact = kind->second;
    std::visit([&](auto& value) { Reader::read(json.front(), value); }, fact);
    return fact;
}

}  // namespace

std::string entry_to_json(const Entry& entry) {
    if (!std::holds_alternative<Step>(entry))
        return std::holds_alternative<Undo>(entry) ? R"("undo")" : R"("redo")";
    // A copy, since the lists of fields serve for reading too.
    Step step = std::get<Step>(entry);
    std::string text;
    Writer{text}.write(step);
    return text;
}

Entry entry_from_json(std::string_view text) {
    return entry_from_tree(Json::parse(text, nullptr, /*allow_exceptions=*/false));
}

Entry entry_from_tree(const Json& json) {
    try {
        if (json == "undo") return Undo{};
        if (json == "redo") return Redo{};
        Step step;
        for (const Json& fact : json.get_ref<const Json::array_t&>()) step.push_back(read_fact(fact));
        return step;
    } catch (const Json::exception&) {
        throw DamagedLog("an entry that cannot be read");
    }
}

}  // namespace ohhell
