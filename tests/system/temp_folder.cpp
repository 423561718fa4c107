#include "tests/system/temp_folder.hpp"

#include <fstream>
#include <iterator>
#include <stdexcept>
#include <system_error>

namespace ohhell::test {

TempFolder::TempFolder() : path_(make_temporary_folder()) {}

TempFolder::~TempFolder() {
    std::error_code ignored;
    // A test may have made it read-only.
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, ignored);
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const FileName& name, std::string_view bytes) const {
    std::filesystem::path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("cannot write " + file.string());
    }
    return file;
}

std::string bytes_in(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) throw std::runtime_error("cannot read " + file.string());
    return {std::istreambuf_iterator<char>(in), {}};
}

}  // namespace ohhell::test
