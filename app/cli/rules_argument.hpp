#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/commands.hpp"
#include "model/rules/hand_plan.hpp"
#include "model/rules/presets.hpp"
#include "model/rules/rules_toml.hpp"

namespace ohhell::cli {

/// The presets, and the saved rule sets if a history exists. This never creates a history.
[[nodiscard]] std::vector<Preset> rule_sets_on_offer(const Context& context);

[[nodiscard]] std::optional<Rules> saved_rules_named(const std::string& name, const Context& context);

/// RULES on the command line: a preset, a saved rule set or a file.
class RulesArgument {
public:
    /// Throws Refused.
    RulesArgument(std::string typed, const Context& context);

    [[nodiscard]] const Rules& rules() const { return written_.rules; }
    /// The hands for this number of players. If they cannot play these rules, throws Refused, naming the line
    /// of the rules file that prevents it.
    HandPlan plan_for(int players) const;  // NOLINT(modernize-use-nodiscard): also called for the check alone

private:
    std::string typed_;
    WrittenRules written_;
};

}  // namespace ohhell::cli
