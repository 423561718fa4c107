#include "app/ui/parts/pen.hpp"

#include <wx/settings.h>

#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/gtk.hpp"

namespace ohhell::ui {

void Pen::use(Ink ink, bool bold) {
    constexpr double units_in_a_point = 1024;
    wxFont font = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT);
    font.SetFractionalPointSize(gtk::markup_size(pixels_) / units_in_a_point);
    canvas_.SetFont(bold ? font.Bold() : font, colour_of(ink));
}

double Pen::width_of(const std::string& text) const {
    double width = 0;
    canvas_.GetTextExtent(to_wx(text), &width, nullptr);
    return width;
}

void Pen::write(const std::string& text, double x, double y, double across) {
    double width = 0;
    double height = 0;
    canvas_.GetTextExtent(to_wx(text), &width, &height);
    canvas_.DrawText(to_wx(text), x - width * across, y - height / 2);
}

void Pen::write_within(const std::string& text, double x, double y, double room) {
    constexpr double tightest = 0.55;
    const double squeeze = std::min(1.0, 0.94 * room / std::max(1.0, width_of(text)));
    if (squeeze < tightest) return;
    canvas_.PushState();
    canvas_.Translate(x, y);
    canvas_.Scale(squeeze, std::sqrt(squeeze));
    write(text, 0, 0, 0.5);
    canvas_.PopState();
}

}  // namespace ohhell::ui
