#include "db/system/places.hpp"

#include "db/system/paths.hpp"
#include "db/system/process.hpp"

namespace ohhell {

std::filesystem::path default_history_file() {
    const std::string chosen = environment_variable("OHHELL_DB");
    return chosen.empty() ? usual_history_file() : path_from_utf8(chosen);
}

}  // namespace ohhell
