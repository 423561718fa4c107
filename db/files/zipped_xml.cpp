#include "db/files/zipped_xml.hpp"

#include <expat.h>
#include <zip.h>

#include <exception>
#include <vector>

#include "db/files/text_file.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// Carries the events, and any exception, across expat's C.
struct XmlReading {
    XML_Parser parser;
    const XmlEvents& events;
    const std::filesystem::path& file;
    int depth = 0;
    std::exception_ptr trouble{};

    template <class Handle>
    static void guarded(void* reading, const Handle& handle) {
        auto& self = *static_cast<XmlReading*>(reading);
        try {
            if (!self.trouble) handle(self);
        } catch (...) {
            self.trouble = std::current_exception();
            XML_StopParser(self.parser, XML_FALSE);
        }
    }

    static void on_open(void* reading, const char* name, const char** attributes) {
        guarded(reading, [&](XmlReading& self) {
            if (++self.depth > limits::max_nesting) throw FileError(FileError::Cause::too_deep, self.file);
            if (!self.events.open) return;
            self.events.open(without_prefix(name), [attributes](std::string_view wanted) {
                for (const char** pair = attributes; *pair != nullptr; pair += 2) {
                    if (without_prefix(pair[0]) == wanted) return std::string_view(pair[1]);
                }
                return std::string_view();
            });
        });
    }

    static void on_close(void* reading, const char* name) {
        guarded(reading, [&](XmlReading& self) {
            --self.depth;
            if (self.events.close) self.events.close(without_prefix(name));
        });
    }

    static void on_text(void* reading, const char* text, int length) {
        guarded(reading, [&](XmlReading& self) {
            if (self.events.text) self.events.text({text, static_cast<std::size_t>(length)});
        });
    }

    /// No spreadsheet writes one, and its entities could unpack without limit.
    static void on_doctype(void* reading, const char* /*name*/, const char* /*system*/, const char* /*id*/,
                           int /*subset*/) {
        guarded(reading,
                [](XmlReading& self) { throw FileError(FileError::Cause::not_xlsx, self.file, "DOCTYPE"); });
    }
};

}  // namespace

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
        if (part.size > limits::sheet_file_bytes - declared)
            throw FileError(FileError::Cause::too_large, file_, {}, limits::sheet_file_bytes);
        declared += part.size;
    }
}

bool ZippedXml::read(const std::string& part, const XmlEvents& events, const Progress& progress) {
    zip_stat_t declared;
    if (zip_stat(zip_.get(), part.c_str(), ZIP_FL_NOCASE, &declared) != 0) return false;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> in(
        zip_fopen_index(zip_.get(), declared.index, 0), zip_fclose);
    if (!in) fail(zip_strerror(zip_.get()));
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                              XML_ParserFree);
    XmlReading reading{parser.get(), events, file_};
    XML_SetUserData(parser.get(), &reading);
    XML_SetElementHandler(parser.get(), XmlReading::on_open, XmlReading::on_close);
    XML_SetCharacterDataHandler(parser.get(), XmlReading::on_text);
    XML_SetStartDoctypeDeclHandler(parser.get(), XmlReading::on_doctype);

    std::vector<char> block(std::size_t{64} * 1024);
    for (std::size_t done = 0;;) {
        const zip_int64_t got = zip_fread(in.get(), block.data(), block.size());
        if (got < 0) fail(zip_file_strerror(in.get()));
        done += static_cast<std::size_t>(got);
        unpacked_ += static_cast<std::size_t>(got);
        // The sizes that were declared may be lies, and one part may be named many times.
        if (done > declared.size) fail(part);
        if (unpacked_ > limits::sheet_file_bytes)
            throw FileError(FileError::Cause::too_large, file_, {}, limits::sheet_file_bytes);
        const XML_Status status =
            XML_Parse(parser.get(), block.data(), static_cast<int>(got), got == 0 ? 1 : 0);
        if (reading.trouble) std::rethrow_exception(reading.trouble);
        if (status != XML_STATUS_OK) fail(part + ": " + XML_ErrorString(XML_GetErrorCode(parser.get())));
        if (got == 0) return true;
        progress(done, declared.size);
    }
}

void ZippedXml::fail(const std::string& reason) const {
    throw FileError(FileError::Cause::not_xlsx, file_, reason);
}

}  // namespace ohhell
