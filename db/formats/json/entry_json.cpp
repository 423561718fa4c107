#include "db/formats/json/entry_json.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "db/formats/json/implied_move.hpp"
#include "db/formats/json/stored_fields.hpp"
#include "db/formats/json/stored_names.hpp"
#include "db/system/last_answer.hpp"
#include "model/rules/rules_toml.hpp"
#include "model/text.hpp"

// A step is stored as an array of facts, each an object of one member: [{"closed":{"round":3}}]. A field
// that a reader does not know is skipped.

namespace ohhell {
namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

/// A field of a step's first fact, which is the one place where release 1.0.0 skips what it does not know.
constexpr const char* move_key = "move";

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
    static OrderedJson write(PartNumber part) { return static_cast<int>(part); }
    static OrderedJson write(NamedNumbers& numbers) { return numbers; }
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
    static void read(const Json& json, PartNumber& part) { part = PartNumber{number<std::uint8_t>(json)}; }
    static void read(const Json& json, NamedNumbers& numbers) {
        for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) read(value, numbers[name]);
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
    static LastAnswer<std::string, Rules> last;
    return last.to(toml, [&] {
        const auto rules = read_stored_rules(toml);
        if (!rules && rules_are_newer(toml)) throw NewerLog("rules");
        if (!rules) throw DamagedLog("rules that cannot be read");
        return *rules;
    });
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
