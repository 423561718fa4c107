#include "app/ui/icon.hpp"

#include <wx/bmpbndl.h>

#include "icon_svg.hpp"

namespace ohhell::ui {

wxIconBundle program_icons() {
    const wxBitmapBundle drawing = wxBitmapBundle::FromSVG(icon_svg, {32, 32});
    wxIconBundle icons;
    for (const int size : {16, 24, 32, 48, 128}) icons.AddIcon(drawing.GetIcon({size, size}));
    return icons;
}

}  // namespace ohhell::ui
