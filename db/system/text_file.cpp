#include "db/system/text_file.hpp"

#include <iconv.h>
#include <unistd.h>

#include <fcntl.h>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <memory>
#include <optional>
#include <system_error>

#include "model/text.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using Cause = FileError::Cause;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string system_reason() {
    return std::generic_category().message(errno);
}

bool sync(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const bool synced = descriptor >= 0 && fsync(descriptor) == 0;
    if (descriptor >= 0) close(descriptor);
    return synced;
}

/// Null for UTF-8.
const char* encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    // With no mark, UTF-16 shows by the zero half of its first Latin letters.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[2] == 0) != (bytes[3] == 0)) {
        return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
    }
    return text::is_utf8(bytes) ? nullptr : "WINDOWS-1252";
}

std::optional<std::string> to_utf8(std::string bytes, const char* encoding) {
    if (encoding == nullptr) return bytes;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string utf8(bytes.size() * 3, '\0');
    char* in = bytes.data();
    char* out = utf8.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = utf8.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left != 0) return std::nullopt;
    utf8.resize(utf8.size() - out_left);
    return utf8;
}

void make_line_ends_plain(std::string& text) {
    while (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    // Some programs pad a file, or end it with DOS's end-of-file mark.
    while (text.ends_with('\0') || text.ends_with('\x1A')) text.pop_back();
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        const std::string_view rest = std::string_view(text).substr(i);
        if (text[i] != '\r' || !(rest.starts_with("\r\n") || rest.starts_with("\r\r\n")))
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

}  // namespace

std::string read_bytes(const fs::path& file, std::size_t most_bytes) {
    std::string bytes;
    std::error_code no_size;  // A pipe has none, and is counted as it is read.
    if (const auto size = fs::file_size(file, no_size); !no_size) {
        if (size > most_bytes) throw FileError(Cause::too_large, file, {}, most_bytes);
        bytes.reserve(size);
    }
    const File in(std::fopen(file.c_str(), "rb"));
    if (!in) throw FileError(Cause::cannot_read, file, system_reason());
    std::array<char, BUFSIZ> block{};
    while (std::feof(in.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), in.get()));
        if (std::ferror(in.get()) != 0) throw FileError(Cause::cannot_read, file, system_reason());
        if (bytes.size() > most_bytes) throw FileError(Cause::too_large, file, {}, most_bytes);
    }
    return bytes;
}

std::string as_text(std::string bytes, const fs::path& file) {
    const char* encoding = encoding_of(bytes);
    auto text = to_utf8(std::move(bytes), encoding);
    if (text) make_line_ends_plain(*text);
    if (!text || text->find('\0') != std::string::npos) throw FileError(Cause::not_text, file);
    return std::move(*text);
}

std::string read_text_file(const fs::path& file, std::size_t most_bytes) {
    return as_text(read_bytes(file, most_bytes), file);
}

AtomicFile::AtomicFile(fs::path file) : file_(std::move(file)) {
    // A rename replaces whatever has the name: a link, and not the file behind it, or even a pipe.
    std::error_code is_new;
    target_ = fs::canonical(file_, is_new);
    if (is_new) target_ = file_;
    const fs::file_status status = fs::status(file_, is_new);
    if (fs::exists(status) && !fs::is_regular_file(status)) fail("Not a regular file");

    static std::atomic<int> drafts = 0;
    const fs::path path =
        target_.string() + ".part" + std::to_string(getpid()) + '-' + std::to_string(++drafts);
    if (!File(std::fopen(path.c_str(), "wbx"))) fail(system_reason());
    path_ = path;
    std::error_code has_no_permissions;  // As on a memory stick.
    if (fs::exists(status))
        fs::permissions(path_, status.permissions() | fs::perms::owner_write, has_no_permissions);
}

AtomicFile::~AtomicFile() {
    std::error_code kept;
    fs::remove(path_, kept);
}

void AtomicFile::write(const std::function<void(std::ostream&)>& content) const {
    std::ofstream out(path_, std::ios::binary);
    content(out);
    if (!out.flush()) fail(system_reason());
}

void AtomicFile::keep() {
    if (!sync(path_) || std::rename(path_.c_str(), target_.c_str()) != 0) fail(system_reason());
    // Some file systems cannot sync a folder, and the file is whole either way.
    sync(fs::absolute(target_).parent_path());
}

void AtomicFile::fail(const std::string& reason) const {
    throw FileError(Cause::cannot_write, file_, reason);
}

void write_file(const fs::path& file, std::string_view bytes) {
    AtomicFile draft(file);
    draft.write([bytes](std::ostream& out) { out << bytes; });
    draft.keep();
}

}  // namespace ohhell
