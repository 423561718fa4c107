#include "app/cli/printable_output.hpp"

#include <string>
#include <string_view>

#include "app/present/words/tr.hpp"
#include "model/text.hpp"

namespace ohhell::cli {

PrintableOutput::PrintableOutput(std::ostream& stream) : stream_(stream), original_(stream.rdbuf(this)) {}

PrintableOutput::~PrintableOutput() {
    stream_.flush();
    stream_.rdbuf(original_);
}

int PrintableOutput::sync() {
    bool written = true;
    for (std::string_view rest = view(); !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find_first_of("\n\t"));
        const std::string_view separator = rest.substr(part.size(), 1);
        const bool is_plain = text::is_utf8(part) && !text::has_control_characters(part);
        std::string shown = is_plain ? std::string(part) : printable(part, part.size());
        shown += separator;
        written = written && original_->sputn(shown.data(), std::ssize(shown)) == std::ssize(shown);
        rest.remove_prefix(part.size() + separator.size());
    }
    str("");
    return written && original_->pubsync() == 0 ? 0 : -1;
}

}  // namespace ohhell::cli
