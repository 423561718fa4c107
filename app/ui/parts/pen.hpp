#pragma once

#include <string>

#include <wx/graphics.h>

#include "app/ui/parts/ink.hpp"

namespace ohhell::ui {

/// Writes the figures on a chart.
class Pen {
public:
    Pen(wxGraphicsContext& canvas, double pixels) : canvas_(canvas), pixels_(pixels) {}

    void use(Ink ink, bool bold = false);
    [[nodiscard]] double width_of(const std::string& text) const;
    /// Centred on `y`. `across` is 0 to begin at `x`, 0.5 to centre on it, and 1 to end there.
    void write(const std::string& text, double x, double y, double across);

    /// Centred on both, and squeezed a little if need be. What still does not fit is left out.
    void write_within(const std::string& text, double x, double y, double room);

private:
    wxGraphicsContext& canvas_;
    double pixels_;
};

}  // namespace ohhell::ui
