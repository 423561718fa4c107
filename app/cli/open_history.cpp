#include "app/cli/open_history.hpp"

#include <filesystem>
#include <iostream>

#include "app/present/words/tr.hpp"
#include "db/system/paths.hpp"
#include "db/system/places.hpp"

namespace ohhell::cli {
namespace {

/// False if that cannot be told, because opening the history then gives the reason.
bool is_missing(const std::filesystem::path& history) {
    std::error_code unknown;
    return !std::filesystem::exists(history, unknown) && !unknown;
}

std::string no_history_text(const Context& context) {
    return tr("There is no history at {}.", utf8_of(context.history));
}

}  // namespace

Database existing_history(const Context& context) {
    if (is_missing(context.history)) throw Refused(no_history_text(context));
    return Database(context.history);
}

OpenedHistory::OpenedHistory(const Context& context, IfMissing if_missing) {
    if (if_missing == IfMissing::create || !is_missing(context.history)) {
        database_ = std::make_unique<Database>(context.history);
        return;
    }
    if (context.history != default_history_file()) std::cerr << no_history_text(context) << '\n';
    database_ = std::make_unique<Database>(context.history, schema_migrations(), Database::Kind::stand_in);
}

}  // namespace ohhell::cli
