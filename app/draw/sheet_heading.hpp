#pragma once

#include <vector>
#include "app/draw/canvas.hpp"
#include "app/present/name_fitting.hpp"
#include "app/present/standings.hpp"

namespace ohhell {

/// The players' names over the columns of a printed sheet, whole and in one size. Where the columns are too
/// narrow for that, the names run up the page.
class SheetHeading {
public:
    SheetHeading(Canvas& measuring, std::vector<StandingLine> players, double column_width);

    [[nodiscard]] double height() const { return height_; }
    /// `columns` is the area above all the players' columns.
    void draw(Canvas& canvas, const Area& columns, Anchor anchor) const;

private:
    std::vector<StandingLine> players_;
    FittedNames names_;
    bool runs_upwards_ = false;
    double height_ = 26;
};

}  // namespace ohhell
