#include "db/files/text_file.hpp"

#include <iconv.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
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

std::string read_bytes(const fs::path& path, std::size_t most) {
    std::error_code no_size;  // A pipe has none, and is counted as it is read.
    if (const auto size = fs::file_size(path, no_size); !no_size && size > most) {
        throw FileError(Cause::too_large, path, {}, most);
    }
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) throw FileError(Cause::cannot_read, path, system_reason());
    std::string bytes;
    std::array<char, BUFSIZ> block{};
    while (std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) throw FileError(Cause::cannot_read, path, system_reason());
        if (bytes.size() > most) throw FileError(Cause::too_large, path, {}, most);
    }
    return bytes;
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

std::string with_plain_line_ends(std::string_view text) {
    while (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    // Some programs pad a file, or end it with DOS's end-of-file mark.
    while (text.ends_with('\0') || text.ends_with('\x1A')) text.remove_suffix(1);
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        if (rest.starts_with("\r\n") || rest.starts_with("\r\r\n")) continue;
        plain += text[i] == '\r' ? '\n' : text[i];
    }
    return plain;
}

}  // namespace

std::string read_text_file(const fs::path& file, std::size_t most_bytes) {
    std::string bytes = read_bytes(file, most_bytes);
    const char* encoding = encoding_of(bytes);
    const auto utf8 = to_utf8(std::move(bytes), encoding);
    if (!utf8) throw FileError(Cause::not_text, file);
    std::string text = with_plain_line_ends(*utf8);
    if (text.find('\0') != std::string::npos) throw FileError(Cause::not_text, file);
    return text;
}

void write_file(const fs::path& file, std::string_view bytes) {
    // A rename replaces whatever has the name: a link, and not the file behind it, or even a pipe.
    std::error_code is_new;
    const fs::path existing = fs::canonical(file, is_new);
    const fs::path& target = is_new ? file : existing;
    const fs::file_status status = fs::status(file, is_new);
    if (fs::exists(status) && !fs::is_regular_file(status))
        throw FileError(Cause::cannot_write, file, "Not a regular file");

    const fs::path draft = target.string() + ".part" + std::to_string(getpid());
    File out(std::fopen(draft.c_str(), "wbx"));
    if (!out) throw FileError(Cause::cannot_write, file, system_reason());
    std::error_code has_no_permissions;  // As on a memory stick.
    if (fs::exists(status)) fs::permissions(draft, status.permissions(), has_no_permissions);
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
                         std::fflush(out.get()) == 0 && fsync(fileno(out.get())) == 0 &&
                         std::rename(draft.c_str(), target.c_str()) == 0;
    if (written) return;
    const std::string reason = system_reason();
    std::error_code already_failed;
    fs::remove(draft, already_failed);
    throw FileError(Cause::cannot_write, file, reason);
}

}  // namespace ohhell
