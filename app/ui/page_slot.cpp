#include "app/ui/page_slot.hpp"
#include "app/ui/parts/theme.hpp"
#include "app/ui/platform/platform.hpp"

#include <utility>

namespace ohhell::ui {

PageSlot::PageSlot(wxWindow* parent) : wxPanel(parent, wxID_ANY, {}, parent->GetClientSize()) {
    set_ground(*this, ColourRole::page);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& /*event*/) {
        if (page_ != nullptr) page_->SetSize(GetClientSize());
    });
    Bind(wxEVT_IDLE, [this](wxIdleEvent& /*event*/) {
        if (platform::is_nested()) return;
        for (Page* old : std::exchange(replaced_, {})) old->Destroy();
    });
}

void PageSlot::hold(Page* page) {
    if (page_ != nullptr) {
        page_->Hide();
        replaced_.push_back(page_);
    }
    page_ = page;
    page->SetSize(GetClientSize());
    page->SendSizeEvent();
    if (notice_ != nullptr) std::exchange(notice_, nullptr)->Destroy();
}

void PageSlot::show_notice(const std::string& words) {
    if (notice_ == nullptr) notice_ = new Notice(this);
    notice_->show(words);
}

}  // namespace ohhell::ui
