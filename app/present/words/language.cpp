#include "app/present/words/language.hpp"

#include "db/system/locale.hpp"

namespace ohhell {

void use_language(const std::string& code) {
    load_translations(code);
}

}  // namespace ohhell
