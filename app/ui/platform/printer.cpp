#include "app/ui/platform/printer.hpp"

#include <gtk/gtk.h>
#include <wx/window.h>

namespace ohhell::ui {

std::string print(wxWindow& parent, const std::string& title, const Printout& printout) {
    struct Job {
        const Printout& printout;
        Pages pages{};
    } job{printout};
    const std::unique_ptr<GtkPrintOperation, void (*)(void*)> operation(gtk_print_operation_new(),
                                                                        g_object_unref);
    gtk_print_operation_set_job_name(operation.get(), title.c_str());
    gtk_print_operation_set_unit(operation.get(), GTK_UNIT_POINTS);
    gtk_print_operation_set_use_full_page(operation.get(), TRUE);
    gtk_print_operation_set_embed_page_setup(operation.get(), TRUE);

    const auto begin = +[](GtkPrintOperation* self, GtkPrintContext* paper, Job* own) {
        Canvas canvas(gtk_print_context_get_cairo_context(paper), Shade::light);
        own->pages =
            own->printout(canvas, {gtk_print_context_get_width(paper), gtk_print_context_get_height(paper)});
        gtk_print_operation_set_n_pages(self, count_of(own->pages));
    };
    const auto draw = +[](GtkPrintOperation* /*self*/, GtkPrintContext* paper, int page, Job* own) {
        Canvas canvas(gtk_print_context_get_cairo_context(paper), Shade::light);
        for (const Drawing& part : own->pages.at(static_cast<std::size_t>(page))) part(canvas);
    };
    g_signal_connect(operation.get(), "begin-print", G_CALLBACK(begin), &job);
    g_signal_connect(operation.get(), "draw-page", G_CALLBACK(draw), &job);

    GError* error = nullptr;
    gtk_print_operation_run(operation.get(), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                            GTK_WINDOW(gtk_widget_get_toplevel(parent.GetHandle())), &error);
    std::string reason = error != nullptr ? error->message : "";
    g_clear_error(&error);
    return reason;
}

}  // namespace ohhell::ui
