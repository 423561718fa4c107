#include "app/present/words/language.hpp"

#include <libintl.h>

#include <clocale>
#include <cstdlib>

#include "db/system/places.hpp"

namespace ohhell {

// NOLINTBEGIN(concurrency-mt-unsafe): called only while none of our other threads runs
void use_language(const std::string& code) {
    static const std::string desktops = desktop_languages();
    const std::string wanted = code.empty() ? desktops : code;
    setenv("LANGUAGE", wanted.c_str(), 1);
    // In the C locale gettext translates nothing, and the desktop's own may not be installed.
    const char* locale = std::setlocale(LC_MESSAGES, "");
    if (locale == nullptr || std::string_view(locale) == "C")
        static_cast<void>(std::setlocale(LC_MESSAGES, "C.UTF-8"));
    bindtextdomain("ohhell", translations_folder().c_str());
    bind_textdomain_codeset("ohhell", "UTF-8");
    textdomain("ohhell");
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace ohhell
