#include "db/formats/files/rules_file.hpp"

#include "db/system/atomic_file.hpp"
#include "db/system/paths.hpp"
#include "db/system/read_file.hpp"
#include "model/limits.hpp"

namespace ohhell {

tl::expected<WrittenRules, RulesProblems> read_rules_file(const std::filesystem::path& file) {
    return read_rules(read_text_file(file, limits::rules_file_bytes), utf8_of(file.stem()));
}

void write_rules_file(const std::filesystem::path& file, const Rules& rules) {
    write_file(file, write_rules(rules));
}

}  // namespace ohhell
