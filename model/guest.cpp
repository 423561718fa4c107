#include "model/guest.hpp"

#include <string>

namespace ohhell {

Name guest_name(int number) {
    return Name::parse("Guest " + std::to_string(number)).value();
}

bool is_guest(const Name& name) {
    const std::string& text = name.text();
    const std::size_t digits = text.find_last_not_of("0123456789") + 1;
    return digits < text.size() && text.substr(0, digits) == "Guest ";
}

}  // namespace ohhell
