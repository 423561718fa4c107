#pragma once

#include <string>
#include <vector>

#include "app/ui/page.hpp"
#include "app/ui/parts/notice.hpp"

namespace ohhell::ui {

/// One tab of the window. It holds the page that the tab shows now.
class PageSlot : public wxPanel {
public:
    explicit PageSlot(wxWindow* parent);

    /// Null until the tab is first shown.
    [[nodiscard]] Page* page() const { return page_; }
    /// `page` is a child of this.
    void hold(Page* page);
    void show_notice(const std::string& words);

private:
    Page* page_ = nullptr;
    Notice* notice_ = nullptr;
    /// An event of theirs may still be under way.
    std::vector<Page*> replaced_;
};

}  // namespace ohhell::ui
