#include "app/ui/platform/accessibility.hpp"

#include <utility>

#include <wx/access.h>
#include <wx/dataview.h>

namespace ohhell::ui::platform {
namespace {

/// Answers for the name, and leaves all else to Windows.
class Named : public wxAccessible {
public:
    using wxAccessible::wxAccessible;

    void rename(const wxString& name) {
        if (std::exchange(name_, name) != name)
            NotifyEvent(wxACC_EVENT_OBJECT_NAMECHANGE, GetWindow(), wxOBJID_CLIENT, wxACC_SELF);
    }

    wxAccStatus GetName(int child, wxString* name) override {
        if (child != wxACC_SELF) return wxACC_NOT_IMPLEMENTED;
        *name = name_;
        return wxACC_OK;
    }

private:
    wxString name_;
};

}  // namespace

void set_accessible_name(wxWindow& control, const std::string& name) {
    // A table speaks for itself and its cells, and takes its name from the window.
    if (dynamic_cast<wxDataViewCtrl*>(&control) != nullptr) return control.SetName(wxString::FromUTF8(name));
    auto* named = dynamic_cast<Named*>(control.GetAccessible());
    if (named == nullptr) control.SetAccessible(named = new Named(&control));
    named->rename(wxString::FromUTF8(name));
}

}  // namespace ohhell::ui::platform
