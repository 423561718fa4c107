#include "db/formats/files/xml_events.hpp"

#include <expat.h>
#include <algorithm>
#include <new>
#include <utility>

namespace ohhell {
namespace {

/// "x:row" gives "row".
std::string_view without_prefix(std::string_view name) {
    return name.substr(name.rfind(':') + 1);
}

/// With its zero byte. Most names and values have only a few letters, so this is quicker than measuring them
/// first.
void pack(std::string& packed, const char* text) {
    for (; *text != '\0'; ++text) packed.push_back(*text);
    packed.push_back('\0');
}

}  // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Attribute::name);
    return found != all_.end() ? found->value : std::string_view();
}

std::string_view XmlEvents::next_string() {
    const std::string_view text = &packed_[position_];
    position_ += text.size() + 1;
    return text;
}

bool XmlEvents::next(XmlEvent& event) {
    if (position_ == packed_.size()) return false;
    event.kind = static_cast<XmlEvent::Kind>(packed_[position_++]);
    event.text = event.kind == XmlEvent::Kind::text ? next_string() : without_prefix(next_string());
    if (event.kind != XmlEvent::Kind::start) return true;
    event.attributes.all_.clear();
    for (std::string_view name = next_string(); !name.empty(); name = next_string()) {
        const std::string_view value = next_string();
        if (!name.starts_with("xmlns:")) event.attributes.all_.push_back({without_prefix(name), value});
    }
    return true;
}

/// An exception must not pass through expat, which is C. So parse() throws it afterwards.
template <class Work>
void XmlParser::recording(void* parser, const Work& work) noexcept {
    XmlParser& self = *static_cast<XmlParser*>(parser);
    try {
        if (!self.events_.error) work(self.events_);
    } catch (const std::bad_alloc&) {
        self.is_out_of_memory_ = true;
    }
    if (self.is_out_of_memory_ || self.events_.error) XML_StopParser(self.expat_.get(), XML_FALSE);
}

XmlParser::XmlParser() : expat_(XML_ParserCreate(nullptr), XML_ParserFree) {
    using enum XmlEvent::Kind;
    if (!expat_) throw std::bad_alloc();
    XML_SetUserData(expat_.get(), this);
    XML_SetStartElementHandler(expat_.get(), [](void* parser, const char* name, const char** attributes) {
        recording(parser, [&](XmlEvents& events) {
            events.packed_.push_back(static_cast<char>(start));
            pack(events.packed_, name);
            for (; *attributes != nullptr; ++attributes) pack(events.packed_, *attributes);
            events.packed_.push_back('\0');
        });
    });
    XML_SetEndElementHandler(expat_.get(), [](void* parser, const char* name) {
        recording(parser, [&](XmlEvents& events) {
            events.packed_.push_back(static_cast<char>(end));
            pack(events.packed_, name);
        });
    });
    XML_SetCharacterDataHandler(expat_.get(), [](void* parser, const char* letters, int length) {
        recording(parser, [&](XmlEvents& events) {
            events.packed_.push_back(static_cast<char>(text));
            events.packed_.append(letters, static_cast<std::size_t>(length));
            events.packed_.push_back('\0');
        });
    });
    // No spreadsheet writes a DOCTYPE. Refusing it refuses every entity that it could declare.
    XML_SetStartDoctypeDeclHandler(expat_.get(),
                                   [](void* parser, const char*, const char*, const char*, int) {
                                       recording(parser, [](XmlEvents& events) { events.error = "DOCTYPE"; });
                                   });
}

XmlEvents XmlParser::parse(std::span<const char> block) {
    events_.xml_bytes = block.size();
    events_.packed_.reserve(block.size());
    const XML_Status status =
        XML_Parse(expat_.get(), block.data(), static_cast<int>(block.size()), block.empty() ? 1 : 0);
    if (is_out_of_memory_) throw std::bad_alloc();
    if (status != XML_STATUS_OK && !events_.error)
        events_.error = XML_ErrorString(XML_GetErrorCode(expat_.get()));
    return std::exchange(events_, {});
}

}  // namespace ohhell
