#include "app/ui/page_slot.hpp"
#include "app/ui/parts/theme.hpp"

#include <utility>

namespace ohhell::ui {

PageSlot::PageSlot(wxWindow* parent) : wxPanel(parent, wxID_ANY, {}, parent->GetClientSize()) {
    set_ground(*this, Ink::page);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) {
        if (page_ != nullptr) page_->SetSize(GetClientSize());
    });
}

void PageSlot::hold(Page* page) {
    if (Page* old = std::exchange(page_, page)) {
        // Not at once: it may be one of the old page's buttons that asked for the new.
        old->Hide();
        CallAfter([old] { old->Destroy(); });
    }
    page->SetSize(GetClientSize());
    page->SendSizeEvent();
}

}  // namespace ohhell::ui
