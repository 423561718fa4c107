#include "db/formats/files/zipped_xml.hpp"

#include <zip.h>
#include <utility>
#include <vector>

#include "db/system/file_error.hpp"
#include "db/system/work_ahead.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// Owns one of libzip's error reports.
struct ZipError {
    ZipError() { zip_error_init(&error); }
    ~ZipError() { zip_error_fini(&error); }
    ZipError(const ZipError&) = delete;
    ZipError& operator=(const ZipError&) = delete;

    zip_error_t error{};
};

}  // namespace

/// Passes on what one part has in the wanted elements.
class ZippedXml::Dispatcher {
public:
    Dispatcher(const ZippedXml& zipped, std::string_view part, std::string_view element,
               const XmlHandlers& handlers)
        : zipped_(zipped), part_(part), element_(element), handlers_(handlers) {}

    void pass_on(XmlEvents& block) {
        // Far more than the longest row or list of styles. It bounds the memory that one element can take.
        constexpr std::size_t most_bytes_for_an_element = std::size_t{16} * 1024 * 1024;
        if (bytes_since_wanted_element_ > most_bytes_for_an_element) zipped_.fail(part_);
        bytes_since_wanted_element_ += block.xml_bytes;

        for (XmlEvent event; block.next(event);) {
            switch (event.kind) {
                case XmlEvent::Kind::start: start(event.text, event.attributes); break;
                case XmlEvent::Kind::end: end(event.text); break;
                case XmlEvent::Kind::text:
                    if (wanted_depth_ > 0 && handlers_.text) handlers_.text(event.text);
                    break;
            }
        }
        if (block.error) zipped_.fail(part_ + ": " + *block.error);
    }

private:
    void start(std::string_view name, const XmlAttributes& attributes) {
        ++depth_;
        if (depth_ > limits::max_nesting) throw FileError(FileError::Cause::too_deep, zipped_.file_);
        if (wanted_depth_ == 0) {
            if (name != element_) {
                if (handlers_.start_outside) handlers_.start_outside(name, attributes);
                return;
            }
            wanted_depth_ = depth_;
            bytes_since_wanted_element_ = 0;
        }
        if (handlers_.start) handlers_.start(name, attributes);
    }

    void end(std::string_view name) {
        if (wanted_depth_ > 0 && handlers_.end) handlers_.end(name);
        if (depth_ == wanted_depth_) wanted_depth_ = 0;
        --depth_;
    }

    const ZippedXml& zipped_;
    std::string part_;
    std::string_view element_;
    const XmlHandlers& handlers_;
    int depth_ = 0;
    /// The depth of the wanted element that is open, or 0 if none is.
    int wanted_depth_ = 0;
    std::size_t bytes_since_wanted_element_ = 0;
};

ZippedXml::ZippedXml(std::string_view bytes, std::filesystem::path file, std::size_t most_unpacked)
    : file_(std::move(file)), zip_(nullptr, zip_discard), most_unpacked_(most_unpacked) {
    ZipError opening;
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &opening.error);
    if (source != nullptr) zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &opening.error));
    if (!zip_) {
        zip_source_free(source);
        fail(zip_error_strerror(&opening.error));
    }
    std::size_t declared = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i) {
        zip_stat_t part;
        if (zip_stat_index(zip_.get(), static_cast<zip_uint64_t>(i), 0, &part) != 0) continue;
        check_size(part.size);
        declared += part.size;
        check_size(declared);
    }
}

std::vector<std::string> ZippedXml::parts() const {
    std::vector<std::string> names;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i) {
        const char* name = zip_get_name(zip_.get(), static_cast<zip_uint64_t>(i), 0);
        if (name == nullptr) fail(zip_strerror(zip_.get()));
        names.emplace_back(name);
    }
    return names;
}

bool ZippedXml::read(const std::string& part, std::string_view element, const XmlHandlers& handlers,
                     const Progress& progress) {
    zip_stat_t declared;
    if (zip_stat(zip_.get(), part.c_str(), ZIP_FL_NOCASE, &declared) != 0) return false;

    // Parsing takes longer than unpacking and all that is done with its results, so it has a thread to
    // itself.
    constexpr std::size_t most_blocks_waiting = 8;
    Dispatcher dispatcher(*this, declared.name, element, handlers);
    WorkAhead<XmlEvents> blocks(most_blocks_waiting, [&](const auto& send) {
        WorkAhead<std::vector<char>> unpacked(
            most_blocks_waiting, [&](const auto& send_bytes) { unpack(declared.index, send_bytes); });
        XmlParser parser;
        while (const auto bytes = unpacked.next()) send(parser.parse(*bytes));
    });
    std::size_t bytes_read = 0;
    while (auto block = blocks.next()) {
        dispatcher.pass_on(*block);
        if (handlers.has_enough && handlers.has_enough()) break;
        bytes_read += block->xml_bytes;
        progress(bytes_read, declared.size);
    }
    return true;
}

void ZippedXml::unpack(std::uint64_t index, const std::function<void(std::vector<char>)>& send) {
    zip_stat_t declared;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> in(zip_fopen_index(zip_.get(), index, 0),
                                                                zip_fclose);
    if (!in || zip_stat_index(zip_.get(), index, 0, &declared) != 0) fail(zip_strerror(zip_.get()));

    constexpr std::size_t block_bytes = std::size_t{256} * 1024;
    std::size_t bytes_read = 0;
    while (true) {
        std::vector<char> block(block_bytes);
        const zip_int64_t result = zip_fread(in.get(), block.data(), block.size());
        if (result < 0) fail(zip_file_strerror(in.get()));
        const auto size = static_cast<std::size_t>(result);
        bytes_read += size;
        unpacked_ += size;
        // The declared sizes may be false, and a workbook may name the same part many times.
        if (bytes_read > declared.size) fail(declared.name);
        check_size(unpacked_);

        block.resize(size);
        send(std::move(block));
        if (size == 0) return;
    }
}

void ZippedXml::check_size(std::size_t unpacked) const {
    if (unpacked > most_unpacked_) throw FileError(FileError::Cause::too_large, file_, {}, most_unpacked_);
}

void ZippedXml::fail(const std::string& reason) const {
    throw FileError(FileError::Cause::not_xlsx, file_, reason);
}

}  // namespace ohhell
