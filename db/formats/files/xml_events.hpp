#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct XML_ParserStruct;

namespace ohhell {

/// The attributes of one start tag.
class XmlAttributes {
public:
    /// The value of the attribute with this name, whatever its prefix. Empty if there is none.
    [[nodiscard]] std::string_view operator[](std::string_view name) const;

private:
    friend class XmlEvents;
    struct Attribute {
        std::string_view name;
        std::string_view value;
    };
    std::vector<Attribute> all_;
};

struct XmlEvent {
    enum class Kind : char { start = 's', end = 'e', text = 't' };
    Kind kind{};
    /// An element's name without its prefix, or a piece of text.
    std::string_view text{};
    /// Only for a start tag.
    XmlAttributes attributes{};
};

/// The tags and the text of one block of XML, kept so that another thread can go through them.
class XmlEvents {
public:
    /// Moves on to the next event. Returns false after the last. `event` points into this object.
    bool next(XmlEvent& event);

    /// How long the block was.
    std::size_t xml_bytes = 0;
    /// Why the XML cannot be read beyond these events, if it cannot.
    std::optional<std::string> error;

private:
    friend class XmlParser;
    std::string_view next_string();

    /// Each event is its kind and its text. A start tag then has its attributes' names and values in turn,
    /// and an empty name. Each string ends with a zero byte, which XML cannot hold.
    std::string packed_;
    std::size_t position_ = 0;
};

/// Runs expat over one document, a block at a time.
class XmlParser {
public:
    XmlParser();
    XmlParser(const XmlParser&) = delete;
    XmlParser& operator=(const XmlParser&) = delete;
    ~XmlParser() = default;

    /// An empty block ends the document.
    [[nodiscard]] XmlEvents parse(std::span<const char> block);

private:
    template <class Work>
    static void recording(void* parser, const Work& work) noexcept;

    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> expat_;
    XmlEvents events_;
    bool is_out_of_memory_ = false;
};

}  // namespace ohhell
