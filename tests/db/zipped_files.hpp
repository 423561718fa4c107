#pragma once

#include <zip.h>

#include "db/system/file_error.hpp"
#include "tests/db/read_games.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::test {

inline std::string zip_of(const std::vector<std::pair<const char*, std::string>>& parts) {
    const TempFolder folder;
    zip_t* archive = zip_open(utf8_of(folder / "some.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [part, bytes] : parts)
        zip_file_add(archive, part, zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return bytes_in(folder / "some.zip");
}

inline std::string zip_of(const char* part, const std::string& bytes) {
    return zip_of({{part, bytes}});
}

inline std::optional<FileError::Cause> refusal_of(const std::string& bytes) {
    try {
        read_games(bytes);
    } catch (const FileError& error) {
        return error.cause();
    }
    return std::nullopt;
}

}  // namespace ohhell::test
