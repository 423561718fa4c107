#include "app/ui/platform/accessibility.hpp"

#include <gtk/gtk.h>
#include <wx/dataview.h>

namespace ohhell::ui::platform {

void set_accessible_name(wxWindow& control, const std::string& name) {
    // The name belongs on the widget that takes the focus, not on the scrolled window around it.
    auto* table = dynamic_cast<wxDataViewCtrl*>(&control);
    GtkWidget* widget = table != nullptr ? table->GtkGetTreeView() : control.GetConnectWidget();
    atk_object_set_name(gtk_widget_get_accessible(widget), name.c_str());
}

void announce(wxWindow& window, const std::string& words) {
    g_signal_emit_by_name(gtk_widget_get_accessible(window.GetHandle()), "announcement", words.c_str());
}

}  // namespace ohhell::ui::platform
