#include "model/rules/rules_problem.hpp"

namespace ohhell {

RulesProblemKind::RulesProblemKind() = default;
RulesProblemKind::RulesProblemKind(const RulesProblemKind& other) = default;
RulesProblemKind::RulesProblemKind(RulesProblemKind&& other) noexcept = default;
RulesProblemKind& RulesProblemKind::operator=(const RulesProblemKind& other) = default;
RulesProblemKind& RulesProblemKind::operator=(RulesProblemKind&& other) noexcept = default;
RulesProblemKind::~RulesProblemKind() = default;

}  // namespace ohhell
