#include "app/web/page.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <utility>

#include "page_files.hpp"

namespace ohhell::web {
namespace {

/// Those that page.css uses by name.
constexpr std::array<std::pair<ColourRole, std::string_view>, 16> named_colours{{
    {ColourRole::page, "page"},
    {ColourRole::paper, "paper"},
    {ColourRole::stripe, "stripe"},
    {ColourRole::current, "current"},
    {ColourRole::line, "line"},
    {ColourRole::edge, "edge"},
    {ColourRole::text, "text"},
    {ColourRole::muted, "muted"},
    {ColourRole::missed, "missed"},
    {ColourRole::accent, "accent"},
    {ColourRole::felt, "felt"},
    {ColourRole::amber, "amber"},
    {ColourRole::on_amber, "on-amber"},
    {ColourRole::blue_text, "blue-text"},
    {ColourRole::red, "red"},
    {ColourRole::white, "white"},
}};

std::string colour_variables(Shade shade) {
    const std::size_t roles = static_cast<std::size_t>(ColourRole::first_player) + 2 * player_colours;
    std::string variables;
    for (std::size_t i = 0; i < roles; ++i) {
        const auto colour = static_cast<ColourRole>(i);
        variables += fmt::format("{}: #{:06x}; ", css_variable(colour), rgb_of(colour, shade));
    }
    return ":root { " + variables + "}\n";
}

/// So that the phones have the window's own colours.
std::string colours_sheet() {
    return colour_variables(Shade::light) + "@media (prefers-color-scheme: dark) {\n" +
           colour_variables(Shade::dark) + "}\n";
}

std::optional<Response> built_in(std::string_view name, const char* content_type) {
    const auto* file = std::ranges::find(page_files, name, &PageFile::name);
    if (file == page_files.end()) return std::nullopt;
    return Response{Status::ok, std::string(file->contents), content_type};
}

}  // namespace

Response the_page() {
    return built_in("index.html", "text/html; charset=utf-8").value();
}

std::optional<Response> part_of_page(std::string_view name) {
    constexpr const char* css = "text/css; charset=utf-8";
    if (name == "colours.css") return Response{Status::ok, colours_sheet(), css};
    if (name == "ohhell.svg") return built_in(name, "image/svg+xml");
    if (name.ends_with(".css")) return built_in(name, css);
    if (name.ends_with(".js")) return built_in(name, "text/javascript; charset=utf-8");
    return std::nullopt;
}

std::string css_variable(ColourRole colour) {
    const auto* named =
        std::ranges::find(named_colours, colour, &std::pair<ColourRole, std::string_view>::first);
    if (named != named_colours.end()) return fmt::format("--{}", named->second);
    return fmt::format("--colour-{}", static_cast<int>(colour));
}

}  // namespace ohhell::web
