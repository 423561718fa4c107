#include "db/formats/files/zipped_xml.hpp"

#include <expat.h>
#include <zip.h>
#include <algorithm>
#include <exception>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include "db/system/file_error.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// "x:row" gives "row". Names are a letter or two long and come by the million, so this passes over each only
/// once.
std::string_view without_prefix(const char* name) {
    const char* end = name;
    for (; *end != '\0'; ++end) {
        if (*end == ':') name = end + 1;
    }
    return {name, end};
}

/// Owns one of libzip's error reports.
struct ZipError {
    ZipError() { zip_error_init(&error); }
    ~ZipError() { zip_error_fini(&error); }
    ZipError(const ZipError&) = delete;
    ZipError& operator=(const ZipError&) = delete;

    zip_error_t error{};
};

}  // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
    for (const char* const* attribute = list_; *attribute != nullptr; attribute += 2) {
        const std::string_view local_name = without_prefix(attribute[0]);
        const std::string_view prefix(attribute[0],
                                      std::string_view(attribute[0]).size() - local_name.size());
        if (std::ranges::equal(local_name, name, std::equal_to{}) && prefix != "xmlns:") return attribute[1];
    }
    return {};
}

/// Runs expat over one part, and passes on what it finds in the wanted elements.
class ZippedXml::Parser {
public:
    Parser(const ZippedXml& zipped, std::string_view part, std::string_view element,
           const XmlHandlers& handlers)
        : zipped_(zipped),
          part_(part),
          element_(element),
          handlers_(handlers),
          expat_(XML_ParserCreate(nullptr), XML_ParserFree) {
        if (!expat_) throw std::bad_alloc();
        XML_SetUserData(expat_.get(), this);
        XML_SetElementHandler(expat_.get(), on_start, on_end);
        XML_SetCharacterDataHandler(expat_.get(), on_text);
        XML_SetStartDoctypeDeclHandler(expat_.get(), on_doctype);
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() = default;

    /// An empty block ends the part.
    void parse(std::span<const char> block) {
        // Far more than the longest row or list of styles. It bounds the memory that one element can take.
        constexpr std::size_t most_bytes_for_an_element = std::size_t{16} * 1024 * 1024;
        if (bytes_since_wanted_element_ > most_bytes_for_an_element) zipped_.fail(std::string(part_));
        bytes_since_wanted_element_ += block.size();

        const XML_Status status =
            XML_Parse(expat_.get(), block.data(), static_cast<int>(block.size()), block.empty() ? 1 : 0);
        if (thrown_) std::rethrow_exception(thrown_);
        if (status != XML_STATUS_OK)
            zipped_.fail(std::string(part_) + ": " + XML_ErrorString(XML_GetErrorCode(expat_.get())));
    }

private:
    /// An exception must not pass through expat, which is C. So it is kept, and parse() throws it again.
    template <class Work>
    static void catching(void* user_data, const Work& work) {
        Parser& parser = *static_cast<Parser*>(user_data);
        if (parser.thrown_) return;
        try {
            work(parser);
        } catch (...) {
            parser.thrown_ = std::current_exception();
            XML_StopParser(parser.expat_.get(), XML_FALSE);
        }
    }

    static void on_start(void* user_data, const char* name, const char** attributes) {
        catching(user_data,
                 [&](Parser& parser) { parser.start(without_prefix(name), XmlAttributes(attributes)); });
    }

    static void on_end(void* user_data, const char* name) {
        catching(user_data, [&](Parser& parser) { parser.end(without_prefix(name)); });
    }

    static void on_text(void* user_data, const char* text, int length) {
        catching(user_data, [&](const Parser& parser) {
            if (parser.wanted_depth_ > 0 && parser.handlers_.text)
                parser.handlers_.text({text, static_cast<std::size_t>(length)});
        });
    }

    /// No spreadsheet writes a DOCTYPE. Refusing it refuses every entity that it could declare.
    static void on_doctype(void* user_data, const char* /*name*/, const char* /*system_id*/,
                           const char* /*public_id*/, int /*has_subset*/) {
        catching(user_data, [](const Parser& parser) { parser.zipped_.fail("DOCTYPE"); });
    }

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
    std::string_view part_;
    std::string_view element_;
    const XmlHandlers& handlers_;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> expat_;
    std::exception_ptr thrown_;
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
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> in(
        zip_fopen_index(zip_.get(), declared.index, 0), zip_fclose);
    if (!in) fail(zip_strerror(zip_.get()));

    constexpr std::size_t block_bytes = std::size_t{256} * 1024;
    std::vector<char> block(block_bytes);
    Parser parser(*this, declared.name, element, handlers);
    std::size_t bytes_read = 0;
    while (true) {
        const zip_int64_t result = zip_fread(in.get(), block.data(), block.size());
        if (result < 0) fail(zip_file_strerror(in.get()));
        const auto size = static_cast<std::size_t>(result);
        bytes_read += size;
        unpacked_ += size;
        // The declared sizes may be false, and a workbook may name the same part many times.
        if (bytes_read > declared.size) fail(declared.name);
        check_size(unpacked_);

        parser.parse({block.data(), size});
        if (size == 0 || (handlers.has_enough && handlers.has_enough())) return true;
        progress(bytes_read, declared.size);
    }
}

void ZippedXml::check_size(std::size_t unpacked) const {
    if (unpacked > most_unpacked_) throw FileError(FileError::Cause::too_large, file_, {}, most_unpacked_);
}

void ZippedXml::fail(const std::string& reason) const {
    throw FileError(FileError::Cause::not_xlsx, file_, reason);
}

}  // namespace ohhell
