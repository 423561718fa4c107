#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "app/present/call_faces.hpp"
#include "app/ui/parts/buttons.hpp"

namespace ohhell::ui {

/// A button for each of one player's calls, in rows. They are children of the window given.
class CallButtons {
public:
    /// Whether a button also says its key and what it is worth.
    enum class Labels : bool { brief, full };

    /// Of buttons with full labels, in a window of 1280 by 720.
    static constexpr int row_height = 36;
    [[nodiscard]] static int rows_for(int calls) { return std::min(4, (calls + 2) / 3); }

    CallButtons(wxWindow* parent, Act act, Labels labels)
        : parent_(parent), act_(std::move(act)), labels_(labels) {}

    /// `player` is for screen readers. With no calls, nothing is shown.
    void show(const std::vector<CallFace>& calls, const std::string& player);
    /// `pixels` is the size of the text if there is room for it.
    void place(const wxRect& box, int across, double pixels);

    [[nodiscard]] const std::vector<CallFace>& calls() const { return calls_; }
    [[nodiscard]] static Text text_of(const CallFace& call, Labels labels);

private:
    wxWindow* parent_;
    Act act_;
    Labels labels_;
    std::vector<CallFace> calls_;
    std::vector<FittedButton*> buttons_;
};

}  // namespace ohhell::ui
