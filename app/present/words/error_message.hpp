#pragma once

#include <exception>

#include "app/present/words/message.hpp"

namespace ohhell {

/// What to tell the user about an exception of any kind.
[[nodiscard]] Message message_for(const std::exception_ptr& error);

}  // namespace ohhell
