#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "app/ui/parts/fields.hpp"

namespace ohhell::ui {

/// One line of a drop-down list, and the value that it stands for.
template <class Value>
struct LabelledValue {
    Value value;
    std::string label;
};

/// A drop-down list that is read and set by value, so that no caller depends on the order of its lines.
/// The parent window owns the control, and every copy of this object refers to that one control.
template <class Value>
class ValueChoice {
public:
    ValueChoice(wxWindow* parent, const std::string& name, std::vector<LabelledValue<Value>> lines,
                Changed changed = {})
        : lines_(std::move(lines)), control_(make_choice(parent, name, labels(), std::move(changed))) {}

    [[nodiscard]] wxChoice* control() const { return control_; }
    [[nodiscard]] Value value() const { return lines_.at(chosen_in(*control_)).value; }

    /// Selects the first line if no line has this value.
    void select(const Value& value) const {
        const auto line = std::ranges::find(lines_, value, &LabelledValue<Value>::value);
        control_->SetSelection(line == lines_.end() ? 0 : static_cast<int>(line - lines_.begin()));
    }

private:
    [[nodiscard]] std::vector<std::string> labels() const {
        std::vector<std::string> all;
        for (const LabelledValue<Value>& line : lines_) all.push_back(line.label);
        return all;
    }

    std::vector<LabelledValue<Value>> lines_;
    wxChoice* control_;
};

}  // namespace ohhell::ui
