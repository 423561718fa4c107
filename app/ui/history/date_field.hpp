#pragma once

#include <tl/expected.hpp>

#include "app/ui/parts/fields.hpp"
#include "model/when.hpp"

namespace ohhell::ui {

/// A field for a day or just a year, typed in any common form. An empty field means that the date is unknown.
class DateField {
public:
    DateField(wxWindow* parent, const std::string& name, const std::optional<When>& when);

    [[nodiscard]] wxTextCtrl* control() const { return field_; }
    /// Returns the date, or a sentence that says what is wrong with it.
    [[nodiscard]] tl::expected<std::optional<When>, std::string> read() const;

private:
    wxTextCtrl* field_;
};

}  // namespace ohhell::ui
