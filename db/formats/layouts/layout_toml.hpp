#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "db/formats/layouts/layout.hpp"

namespace ohhell {

struct LayoutProblem {
    enum class Kind : std::uint8_t { not_toml, unknown_key, bad_value, no_table };

    Kind kind{};
    int line = 0;
    /// The key, or why the file is not TOML.
    std::string about{};
    /// A value that the key could have.
    std::string example{};
};

/// docs/layout-files.md describes the format.
[[nodiscard]] tl::expected<Layout, LayoutProblem> read_layout(std::string_view toml);
[[nodiscard]] std::string write_layout(const Layout& layout);

// These throw FileError.

[[nodiscard]] tl::expected<Layout, LayoutProblem> read_layout_file(const std::filesystem::path& file);
void write_layout_file(const std::filesystem::path& file, const Layout& layout);

}  // namespace ohhell
