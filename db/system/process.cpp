#include "db/system/process.hpp"

#include <cstdlib>

namespace ohhell {

// On Windows this is UTF-8 too, because the program's manifest asks for that.
std::string environment_variable(const char* name) {
    const char* value =
        std::getenv(name);  // NOLINT(concurrency-mt-unsafe): set only while no other thread runs
    return value == nullptr ? "" : value;
}

}  // namespace ohhell
