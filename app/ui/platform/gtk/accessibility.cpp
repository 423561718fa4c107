#include "app/ui/platform/accessibility.hpp"

#include <gtk/gtk.h>
#include <wx/dataview.h>

namespace ohhell::ui::platform {

void set_accessible_name(wxWindow& control, const std::string& name) {
    // The name belongs on the widget that takes the focus, not on the scrolled window around it.
    auto* table = dynamic_cast<wxDataViewCtrl*>(&control);
    GtkWidget* widget = table != nullptr ? table->GtkGetTreeView() : control.GetConnectWidget();
    AtkObject* accessible = gtk_widget_get_accessible(widget);
    // ATK would report the same name as a change.
    if (g_strcmp0(atk_object_get_name(accessible), name.c_str()) != 0)
        atk_object_set_name(accessible, name.c_str());
}

}  // namespace ohhell::ui::platform
