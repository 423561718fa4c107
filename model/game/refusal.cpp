#include "model/game/refusal.hpp"

namespace ohhell {

Refusal::Refusal() = default;
Refusal::Refusal(const Refusal& other) = default;
Refusal::Refusal(Refusal&& other) noexcept = default;
Refusal& Refusal::operator=(const Refusal& other) = default;
Refusal& Refusal::operator=(Refusal&& other) noexcept = default;
Refusal::~Refusal() = default;

}  // namespace ohhell
