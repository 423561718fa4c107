#include "db/system/locale.hpp"

#include <wx/translation.h>
#include <climits>
#include <filesystem>
#include <map>
#include <mutex>
#include <string_view>
#include <type_traits>

#include "db/system/desktop.hpp"
#include "db/system/paths.hpp"
#include "db/system/places.hpp"
#include "db/system/process.hpp"
#include "db/system/read_file.hpp"
#include "model/text.hpp"

namespace ohhell {
namespace {

constexpr std::size_t most_catalogue_bytes = std::size_t{16} * 1024 * 1024;

/// The locale that the user has set for a category such as "LC_PAPER". Empty if there is none.
std::string locale_for(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"}) {
        if (std::string locale = environment_variable(variable); !locale.empty()) return locale;
    }
    return "";
}

/// In the form of gettext's LANGUAGE, such as "de_AT:de".
std::string desktop_languages() {
    const std::string locale = locale_for("LC_MESSAGES");
    if (locale.empty()) return languages_of_account();
    const std::string listed = environment_variable("LANGUAGE");
    return listed.empty() || locale == "C" ? locale : listed;
}

/// Null for English. We read the catalogue without gettext, which translates nothing in the C locale and,
/// from glibc 2.39, nothing in C.UTF-8 either. A computer may have no other locale.
const wxMsgCatalog*& chosen_catalogue() {
    static const wxMsgCatalog* catalogue = nullptr;
    return catalogue;
}

/// What an InLanguage has put in the place of the chosen catalogue.
std::optional<const wxMsgCatalog*>& catalogue_of_thread() {
    thread_local std::optional<const wxMsgCatalog*> catalogue;
    // MinGW frees the memory of a thread_local before it runs the destructor.
    static_assert(std::is_trivially_destructible_v<decltype(catalogue)>);
    return catalogue;
}

/// Each is loaded once and never freed, because wxWidgets 3.2.2 does not export all of its destructor.
const wxMsgCatalog* catalogue_in(const std::filesystem::path& file) {
    static auto& loaded = *new std::map<std::filesystem::path, const wxMsgCatalog*>();
    static std::mutex loading;
    const std::lock_guard lock(loading);
    if (!loaded.contains(file)) {
        // Given the file's name, wxWidgets would garble any letter that the C locale lacks.
        const std::string bytes = read_bytes(file, most_catalogue_bytes);
        wxCharBuffer data(bytes.size());
        bytes.copy(data.data(), bytes.size());
        loaded[file] = wxMsgCatalog::CreateFromData(data, L"ohhell");
    }
    return loaded.at(file);
}

/// The catalogue of the first language in the list that we have.
const wxMsgCatalog* catalogue_for(const std::string& languages) {
    for (const std::string& locale : text::split(languages, ':')) {
        const std::string language = locale.substr(0, locale.find_first_of("_.@"));
        if (language == "en") break;
        const auto file = translations_folder() / path_from_utf8(language) / "LC_MESSAGES" / "ohhell.mo";
        if (std::error_code unknown; std::filesystem::exists(file, unknown)) return catalogue_in(file);
    }
    return nullptr;
}

}  // namespace

std::string paper_country() {
    const std::string locale = locale_for("LC_PAPER");
    if (locale.empty()) return country_of_account();
    const std::size_t underscore = locale.find('_');
    return underscore == std::string::npos ? "" : locale.substr(underscore + 1, 2);
}

void load_translations(const std::string& language_code) {
    // Read once, since translate_system_messages() may overwrite LANGUAGE.
    static const std::string from_desktop = desktop_languages();
    const std::string& wanted = language_code.empty() ? from_desktop : language_code;
    chosen_catalogue() = catalogue_for(wanted);
    translate_system_messages(wanted);
}

InLanguage::InLanguage(const std::string& language_code) : before_(catalogue_of_thread()) {
    if (!language_code.empty()) catalogue_of_thread() = catalogue_for(language_code);
}

InLanguage::~InLanguage() {
    catalogue_of_thread() = before_;
}

std::optional<std::string> find_translation(std::string_view english, std::optional<unsigned> count) {
    const wxMsgCatalog* catalogue = catalogue_of_thread().value_or(chosen_catalogue());
    if (catalogue == nullptr) return std::nullopt;
    const wxString key = wxString::FromUTF8(english.data(), english.size());
    // The empty message is the catalogue's own header.
    if (key.empty()) return std::nullopt;
    const wxString* found = catalogue->GetString(key, count.value_or(UINT_MAX));
    if (found == nullptr) return std::nullopt;
    // From a copy, because converting a wxString writes to it, and any thread may be here.
    return wxString(*found).utf8_string();
}

}  // namespace ohhell
