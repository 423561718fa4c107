#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "db/progress.hpp"

struct zip;

namespace ohhell {

/// What an XML part is told to, element by element. Names come without their prefix.
struct XmlEvents {
    /// The attribute of that name; empty if there is none.
    using Attribute = std::function<std::string_view(std::string_view)>;

    std::function<void(std::string_view element, const Attribute& attribute)> open{};
    std::function<void(std::string_view element)> close{};
    std::function<void(std::string_view text)> text{};
};

/// A zip of XML parts, read as streams, since a tree of a large worksheet takes gigabytes. Every member
/// throws FileError, and one that unpacks or nests past the limits does so before much is read.
class ZippedXml {
public:
    /// `bytes` must outlive this. `file` is for errors.
    ZippedXml(std::string_view bytes, std::filesystem::path file);

    /// False if there is no such part.
    bool read(const std::string& part, const XmlEvents& events, const Progress& progress = {});
    [[noreturn]] void fail(const std::string& reason) const;

private:
    std::filesystem::path file_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::size_t unpacked_ = 0;
};

}  // namespace ohhell
