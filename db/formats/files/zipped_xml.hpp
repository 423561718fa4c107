#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "db/formats/files/xml_events.hpp"
#include "db/system/progress.hpp"
#include "model/limits.hpp"

struct zip;

namespace ohhell {

/// What to call as XML is read. Names come without their prefix, and one text may come in several pieces.
/// What a handler is given is valid only during the call.
struct XmlHandlers {
    std::function<void(std::string_view name, const XmlAttributes& attributes)> start{};
    std::function<void(std::string_view name)> end{};
    std::function<void(std::string_view text)> text{};
    /// For each start tag outside the wanted elements.
    std::function<void(std::string_view name, const XmlAttributes& attributes)> start_outside{};
    /// Asked now and then. Once it is true, the rest of the part is not read.
    std::function<bool()> has_enough{};
};

/// A zip file of XML parts. A part is parsed while it is unpacked, because a tree of a large worksheet would
/// take gigabytes. Every member throws FileError, and does so as soon as a limit on size or nesting is
/// passed.
class ZippedXml {
public:
    /// `bytes` must outlive this. `file` is only named in errors.
    ZippedXml(std::string_view bytes, std::filesystem::path file,
              std::size_t most_unpacked = limits::sheet_file_bytes);

    /// The names of all the parts.
    [[nodiscard]] std::vector<std::string> parts() const;

    /// Calls the handlers for every element with this name, and for everything inside those elements.
    /// Returns false if the zip has no such part.
    bool read(const std::string& part, std::string_view element, const XmlHandlers& handlers,
              const Progress& progress = {});

    /// Throws the error for a workbook that cannot be read.
    [[noreturn]] void fail(const std::string& reason) const;
    /// Throws if this is more bytes than a file may unpack to.
    void check_size(std::size_t unpacked) const;

private:
    class Dispatcher;

    /// Sends the part at this place in the zip a block at a time, and then an empty block.
    void unpack(std::uint64_t index, const std::function<void(std::vector<char>)>& send);

    std::filesystem::path file_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::size_t most_unpacked_;
    std::size_t unpacked_ = 0;
};

}  // namespace ohhell
