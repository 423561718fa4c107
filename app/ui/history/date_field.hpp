#pragma once

#include <tl/expected.hpp>

#include "app/ui/parts/fields.hpp"
#include "model/when.hpp"

namespace ohhell::ui {

/// A day or a bare year, typed in any usual way. Left empty, it is unknown.
class DateField {
public:
    DateField(wxWindow* parent, const std::string& name, const std::optional<When>& when);

    [[nodiscard]] wxTextCtrl* control() const { return field_; }
    /// Or what is wrong with it.
    [[nodiscard]] tl::expected<std::optional<When>, std::string> read() const;

private:
    wxTextCtrl* field_;
};

}  // namespace ohhell::ui
