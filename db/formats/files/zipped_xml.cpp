#include "db/formats/files/zipped_xml.hpp"

#include <zip.h>

#include <future>
#include <pugixml.hpp>
#include <vector>

#include "db/system/text_file.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

constexpr std::size_t block_bytes = std::size_t{256} * 1024;
// Far past the longest row or list of styles. Its tree takes up to 16 times as much.
constexpr std::size_t most_piece_bytes = std::size_t{16} * 1024 * 1024;

/// Such as "x:", or nothing.
std::string prefix_of_root(std::string_view xml) {
    std::size_t at = xml.find('<');
    while (xml.substr(std::min(at, xml.size())).starts_with("<?")) at = xml.find('<', at + 1);
    const std::size_t end = xml.find_first_of(": \t\r\n>", at);
    return std::string(end != std::string_view::npos && xml[end] == ':' ? xml.substr(at + 1, end - at) : "");
}

enum class Which : std::uint8_t { first, last };

std::size_t find_tag(std::string_view xml, std::string_view start, Which which) {
    const auto goes_on = [&](std::size_t at) {
        return xml.substr(at + start.size(), 1).find_first_of(" \t\r\n/>") == std::string_view::npos;
    };
    std::size_t at = which == Which::first ? xml.find(start) : xml.rfind(start);
    while (at != std::string_view::npos && goes_on(at))
        at = which == Which::first ? xml.find(start, at + 1) : xml.substr(0, at).rfind(start);
    return at;
}

struct Piece {
    /// The tree points into it.
    std::string xml;
    pugi::xml_document tree;
    std::vector<pugi::xml_node> elements;
    std::size_t bytes_read = 0;
    bool is_last = false;
};

}  // namespace

/// Cuts a part where the wanted elements begin. Each run of them is well-formed alone, and so is all that
/// comes before the first joined to all from the last.
class ZippedXml::Pieces {
public:
    Pieces(ZippedXml& zipped, const zip_stat_t& part, std::string_view element)
        : zipped_(zipped),
          part_(part),
          element_(element),
          in_(zip_fopen_index(zipped.zip_.get(), part.index, 0), zip_fclose) {
        if (!in_) zipped_.fail(zip_strerror(zipped_.zip_.get()));
    }

    std::unique_ptr<Piece> next() {
        auto piece = std::make_unique<Piece>();
        while (piece->xml.empty() && !piece->is_last) {
            piece->is_last = !unpack_block();
            piece->xml = piece->is_last ? head_ + rest_ : cut_run();
        }
        piece->bytes_read = bytes_read_;
        parse(*piece);
        return piece;
    }

private:
    /// False at the end.
    bool unpack_block() {
        const std::size_t had = rest_.size();
        if (had > most_piece_bytes) zipped_.fail(part_.name);
        rest_.resize(had + block_bytes);
        const zip_int64_t result = zip_fread(in_.get(), &rest_[had], block_bytes);
        if (result < 0) zipped_.fail(zip_file_strerror(in_.get()));
        const auto got = static_cast<std::size_t>(result);
        rest_.resize(had + got);
        bytes_read_ += got;
        zipped_.unpacked_ += got;
        // The sizes that were declared may be lies, and one part may be named many times.
        if (bytes_read_ > part_.size) zipped_.fail(part_.name);
        zipped_.check_size(zipped_.unpacked_);
        return got > 0;
    }

    /// Empty if no element is known to be whole yet.
    std::string cut_run() {
        if (start_tag_.empty()) start_tag_ = '<' + prefix_of_root(rest_) + std::string(element_);
        if (head_.empty()) {
            const std::size_t first = find_tag(rest_, start_tag_, Which::first);
            if (first == std::string::npos) return {};
            head_ = rest_.substr(0, first);
            rest_.erase(0, first);
        }
        const std::size_t last = find_tag(rest_, start_tag_, Which::last);
        std::string run = std::exchange(rest_, rest_.substr(last));
        run.resize(last);
        return run;
    }

    void parse(Piece& piece) const {
        constexpr unsigned options = pugi::parse_default | pugi::parse_doctype | pugi::parse_ws_pcdata_single;
        const pugi::xml_parse_result result =
            piece.tree.load_buffer_inplace(piece.xml.data(), piece.xml.size(), options);
        gather(piece.tree.root(), 0, piece.elements);
        if (!result) zipped_.fail(std::string(part_.name) + ": " + result.description());
    }

    void gather(pugi::xml_node parent, int depth, std::vector<pugi::xml_node>& found) const {
        if (depth > limits::max_nesting) throw FileError(FileError::Cause::too_deep, zipped_.file_);
        for (pugi::xml_node node = parent.first_child(); !node.empty(); node = node.next_sibling()) {
            // No spreadsheet writes one, and its entities would be read as plain text.
            if (depth == 0 && node.type() == pugi::node_doctype) zipped_.fail("DOCTYPE");
            if (is_xml_name(node.name(), element_)) found.push_back(node);
            gather(node, depth + 1, found);
        }
    }

    ZippedXml& zipped_;
    zip_stat_t part_;
    std::string_view element_;
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> in_;
    std::string start_tag_;
    std::string head_;
    std::string rest_;
    std::size_t bytes_read_ = 0;
};

ZippedXml::ZippedXml(std::string_view bytes, std::filesystem::path file)
    : file_(std::move(file)), zip_(nullptr, zip_discard) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> owner(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    if (source != nullptr) zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (!zip_) {
        zip_source_free(source);
        fail(zip_error_strerror(&error));
    }
    std::size_t declared = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i) {
        zip_stat_t part;
        if (zip_stat_index(zip_.get(), static_cast<zip_uint64_t>(i), 0, &part) != 0) continue;
        check_size(part.size);
        check_size(declared += part.size);
    }
}

bool ZippedXml::each(const std::string& part, std::string_view element, const TakeElement& take,
                     const Progress& progress) {
    zip_stat_t declared;
    if (zip_stat(zip_.get(), part.c_str(), ZIP_FL_NOCASE, &declared) != 0) return false;
    Pieces pieces(*this, declared, element);
    for (std::unique_ptr<Piece> piece = pieces.next(); piece;) {
        // Unpacking and parsing are half of the work, so the next piece is made meanwhile.
        auto coming = piece->is_last ? std::future<std::unique_ptr<Piece>>()
                                     : std::async(std::launch::async, &Pieces::next, &pieces);
        for (const pugi::xml_node node : piece->elements) take(node);
        progress(piece->bytes_read, declared.size);
        piece = coming.valid() ? coming.get() : nullptr;
    }
    return true;
}

void ZippedXml::check_size(std::size_t unpacked) const {
    if (unpacked > limits::sheet_file_bytes)
        throw FileError(FileError::Cause::too_large, file_, {}, limits::sheet_file_bytes);
}

void ZippedXml::fail(const std::string& reason) const {
    throw FileError(FileError::Cause::not_xlsx, file_, reason);
}

}  // namespace ohhell
