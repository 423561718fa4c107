#pragma once

#include <optional>
#include <string>
#include <string_view>

class wxMsgCatalog;

namespace ohhell {

/// The country whose paper sizes the user has chosen, such as "US". Empty if the locale names none.
[[nodiscard]] std::string paper_country();

/// Chooses this language, such as "de", or the desktop's if the code is empty. It holds for our own messages
/// and, as far as the system allows, for those of its libraries. Call it only while no other thread runs.
void load_translations(const std::string& language_code);

/// While one lives, find_translation() on its thread uses this language in place of the chosen one. An empty
/// code changes nothing.
class InLanguage {
public:
    explicit InLanguage(const std::string& language_code);
    ~InLanguage();
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    std::optional<const wxMsgCatalog*> before_;
};

/// Nothing if the chosen language has no translation of the message. `count` picks among plural forms.
[[nodiscard]] std::optional<std::string> find_translation(std::string_view english,
                                                          std::optional<unsigned> count = {});

}  // namespace ohhell
