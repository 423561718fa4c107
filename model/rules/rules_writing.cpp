#include "model/rules/rules_writing.hpp"

#include <map>

#include "model/rules/option_values.hpp"
#include "model/rules/toml_keys.hpp"

namespace ohhell {
namespace {

/// Writes options one after another, with a heading wherever a new section begins.
class OptionWriter {
public:
    /// `prefix` goes before the name of each section.
    explicit OptionWriter(std::string& toml, std::string prefix = {})
        : toml_(toml), prefix_(std::move(prefix)) {}

    void add(std::string_view key, const std::string& value) {
        if (value.empty()) return;
        if (section_of(key) != section_) {
            section_ = section_of(key);
            toml_.append("\n[").append(prefix_).append(section_).append("]\n");
        }
        toml_.append(short_key_of(key)).append(" = ").append(value).append("\n");
    }

private:
    std::string& toml_;
    std::string prefix_;
    std::string_view section_;
};

template <class Value>
std::string written_value(Option option, const Value& value) {
    if constexpr (std::is_same_v<Value, std::vector<int>>) {
        if (option.key == "values") return option_values::write_call_values(value);
    }
    return option_values::write(value);
}

/// `walk` is for_each_option or for_each_field.
template <class Options>
void write_options(std::string& toml, const Options& options, const auto& walk) {
    static const auto defaults = [&walk] {
        std::map<std::string_view, std::string> values;
        const Options blank;
        walk(blank,
             [&](Option option, const auto& value) { values[option.key] = written_value(option, value); });
        return values;
    }();
    OptionWriter writer(toml);
    walk(options, [&](Option option, const auto& value) {
        const std::string written = written_value(option, value);
        if (option.presence != Presence::rare || written != defaults.at(option.key))
            writer.add(option.key, written);
    });
}

struct ListWriter {
    std::string& toml;
    std::string prefix{};

    template <class Entry>
    void operator()(const char* list, const std::vector<Entry>& entries) const {
        for (const Entry& entry : entries) {
            toml.append("\n[[").append(prefix).append(list).append("]]\n");
            write_options(toml, entry, [](auto& fields, auto visit) { for_each_field(fields, visit); });
            if constexpr (std::is_same_v<Entry, Part>) write_own_rules(entry);
        }
    }

    void write_own_rules(const Part& part) const {
        OptionWriter writer(toml, "part.");
        const auto write_if_own = [&](Option option, const auto& value) {
            if (part.own_keys.contains(option.key)) writer.add(option.key, option_values::write(value));
        };
        for_each_round_option(write_if_own, part.own);
        for_each_round_list(part.own, ListWriter{toml, "part."});
    }
};

}  // namespace

std::string write_rules(const Rules& rules) {
    std::string toml;
    write_options(toml, rules, [](auto& options, auto visit) { for_each_option(options, visit); });
    for_each_list(rules, ListWriter{toml});
    return toml;
}

}  // namespace ohhell
