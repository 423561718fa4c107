#include "db/system/locale.hpp"

#include <libintl.h>
#include <clocale>
#include <cstdlib>
#include <string_view>

#include "db/system/places.hpp"
#include "db/system/process.hpp"

namespace ohhell {
namespace {

/// The locale that the user has set for a category such as "LC_PAPER".
std::string locale_for(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"}) {
        if (std::string locale = environment_variable(variable); !locale.empty()) return locale;
    }
    return "C";
}

/// In the form of gettext's LANGUAGE, such as "de_AT:de".
std::string desktop_languages() {
    const std::string locale = locale_for("LC_MESSAGES");
    const std::string listed = environment_variable("LANGUAGE");
    return listed.empty() || locale == "C" ? locale : listed;
}

}  // namespace

std::string paper_country() {
    const std::string locale = locale_for("LC_PAPER");
    const std::size_t underscore = locale.find('_');
    return underscore == std::string::npos ? "" : locale.substr(underscore + 1, 2);
}

// NOLINTBEGIN(concurrency-mt-unsafe): called only while none of our other threads runs
void load_translations(const std::string& language_code) {
    // Read once, before LANGUAGE is overwritten below.
    static const std::string from_desktop = desktop_languages();
    const std::string& wanted = language_code.empty() ? from_desktop : language_code;
    setenv("LANGUAGE", wanted.c_str(), 1);
    // gettext translates nothing in the C locale, and the desktop's own locale may not be installed.
    const char* locale = std::setlocale(LC_MESSAGES, "");
    if (locale == nullptr || std::string_view(locale) == "C")
        static_cast<void>(std::setlocale(LC_MESSAGES, "C.UTF-8"));
    bindtextdomain("ohhell", translations_folder().c_str());
    bind_textdomain_codeset("ohhell", "UTF-8");
    textdomain("ohhell");
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace ohhell
