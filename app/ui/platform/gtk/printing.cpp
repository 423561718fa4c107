// GTK's own printing gives us a Cairo context measured in points, so paper is drawn on just as a PDF is.

#include "app/ui/platform/printing.hpp"

#include <functional>

#include <gtk/gtk.h>
#include <wx/window.h>

#include "app/draw/pdf.hpp"
#include "app/ui/platform/application.hpp"
#include "app/ui/platform/gtk/glib.hpp"

namespace ohhell::ui::platform {
namespace {

struct PrintJob {
    const Printout& printout;
    Pages pages{};
};

void cancelling_on_error(GtkPrintOperation* operation, const std::function<void()>& work) {
    bool done = false;
    reporting_errors([&] {
        work();
        done = true;
    });
    if (!done) gtk_print_operation_cancel(operation);
}

/// wxWidgets keeps GTK in the C locale, where the paper is always A4.
void start_on_usual_paper(GtkPrintOperation* operation) {
    const Owned<GtkPaperSize, gtk_paper_size_free> size(
        gtk_paper_size_new(usual_paper() == Paper::letter ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4));
    const Owned<GtkPageSetup> setup(gtk_page_setup_new());
    gtk_page_setup_set_paper_size_and_default_margins(setup.get(), size.get());
    gtk_print_operation_set_default_page_setup(operation, setup.get());
}

void lay_out_pages(GtkPrintOperation* operation, GtkPrintContext* paper, PrintJob* job) {
    Canvas canvas(gtk_print_context_get_cairo_context(paper), Shade::light);
    cancelling_on_error(operation, [&] {
        job->pages =
            job->printout(canvas, {gtk_print_context_get_width(paper), gtk_print_context_get_height(paper)});
        gtk_print_operation_set_n_pages(operation, static_cast<int>(job->pages.size()));
    });
}

void draw_page(GtkPrintOperation* operation, GtkPrintContext* paper, int page, PrintJob* job) {
    Canvas canvas(gtk_print_context_get_cairo_context(paper), Shade::light);
    cancelling_on_error(operation, [&] {
        for (const Drawing& draw : job->pages.at(static_cast<std::size_t>(page))) draw(canvas);
    });
}

}  // namespace

tl::expected<void, std::string> print(wxWindow& parent, const std::string& title, const Printout& printout) {
    PrintJob job{printout};
    const Owned<GtkPrintOperation> operation(gtk_print_operation_new());
    gtk_print_operation_set_job_name(operation.get(), title.c_str());
    gtk_print_operation_set_unit(operation.get(), GTK_UNIT_POINTS);
    gtk_print_operation_set_use_full_page(operation.get(), TRUE);
    gtk_print_operation_set_embed_page_setup(operation.get(), TRUE);
    start_on_usual_paper(operation.get());
    g_signal_connect(operation.get(), "begin-print", G_CALLBACK(lay_out_pages), &job);
    g_signal_connect(operation.get(), "draw-page", G_CALLBACK(draw_page), &job);

    GError* reported = nullptr;
    gtk_print_operation_run(operation.get(), GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                            GTK_WINDOW(gtk_widget_get_toplevel(parent.GetHandle())), &reported);
    const Owned<GError, g_error_free> error(reported);
    if (error) return tl::unexpected<std::string>(error->message);
    return {};
}

}  // namespace ohhell::ui::platform
