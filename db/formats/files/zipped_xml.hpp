#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "db/system/progress.hpp"

struct zip;
namespace pugi {
class xml_node;
}  // namespace pugi

namespace ohhell {

/// Whether an element's or an attribute's name is this one, under any prefix.
[[nodiscard]] inline bool is_xml_name(std::string_view name, std::string_view local) {
    return name.ends_with(local) &&
           (name.size() == local.size() || name[name.size() - local.size() - 1] == ':');
}

/// A zip of XML parts, read a piece at a time, since a tree of a large worksheet takes gigabytes. Every
/// member throws FileError, and one that unpacks or nests past the limits does so before much is read.
class ZippedXml {
public:
    using TakeElement = std::function<void(pugi::xml_node)>;

    /// `bytes` must outlive this. `file` is for errors.
    ZippedXml(std::string_view bytes, std::filesystem::path file);

    /// Gives every element of that name in turn; they must have one parent. False if there is no such part.
    bool each(const std::string& part, std::string_view element, const TakeElement& take,
              const Progress& progress = {});
    [[noreturn]] void fail(const std::string& reason) const;
    /// Throws if so many bytes are more than a file may unpack to.
    void check_size(std::size_t unpacked) const;

private:
    class Pieces;

    std::filesystem::path file_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::size_t unpacked_ = 0;
};

}  // namespace ohhell
