#include "app/ui/platform/printing.hpp"

#include <memory>
#include <system_error>

#include <cairo-win32.h>
#include <wx/dc.h>
#include <wx/printdlg.h>
#include <algorithm>

#include "app/ui/platform/msw/win32.hpp"
#include "app/ui/platform/pango/owned.hpp"

#include <cderr.h>
#include <commdlg.h>

namespace ohhell::ui::platform {
namespace {

/// A printer's paper, measured in points from its very corner, as a PDF's is.
class PrinterPaper {
public:
    explicit PrinterPaper(HDC printer)
        : printer_(printer),
          surface_(cairo_win32_printing_surface_create(printer)),
          cairo_(cairo_create(surface_.get())) {
        cairo_translate(cairo_.get(), -GetDeviceCaps(printer, PHYSICALOFFSETX),
                        -GetDeviceCaps(printer, PHYSICALOFFSETY));
        cairo_scale(cairo_.get(), dots_in_a_point(LOGPIXELSX), dots_in_a_point(LOGPIXELSY));
    }

    [[nodiscard]] cairo_t* cairo() const { return cairo_.get(); }
    [[nodiscard]] PaperSize size() const {
        return {GetDeviceCaps(printer_, PHYSICALWIDTH) / dots_in_a_point(LOGPIXELSX),
                GetDeviceCaps(printer_, PHYSICALHEIGHT) / dots_in_a_point(LOGPIXELSY)};
    }

private:
    [[nodiscard]] double dots_in_a_point(int direction) const {
        constexpr double points_in_an_inch = 72;
        return GetDeviceCaps(printer_, direction) / points_in_an_inch;
    }

    HDC printer_;
    Owned<cairo_surface_t, cairo_surface_destroy> surface_;
    Owned<cairo_t, cairo_destroy> cairo_;
};

tl::expected<void, std::string> failure_unless_cancelled() {
    const DWORD error = GetLastError();
    if (error == ERROR_CANCELLED || error == ERROR_PRINT_CANCELLED) return {};
    return tl::unexpected(std::system_category().message(static_cast<int>(error)));
}

tl::expected<void, std::string> print_pages(HDC printer, const Printout& printout, int copies) {
    const PrinterPaper paper(printer);
    Canvas canvas(paper.cairo(), Shade::light);
    const Pages pages = printout(canvas, paper.size());
    for (std::size_t i = 0; i < pages.size() * static_cast<std::size_t>(copies); ++i) {
        if (StartPage(printer) <= 0) return failure_unless_cancelled();
        for (const Drawing& draw : pages[i % pages.size()]) draw(canvas);
        cairo_show_page(paper.cairo());
        if (const cairo_status_t status = cairo_status(paper.cairo()); status != CAIRO_STATUS_SUCCESS)
            return tl::unexpected<std::string>(cairo_status_to_string(status));
        if (EndPage(printer) <= 0) return failure_unless_cancelled();
    }
    if (EndDoc(printer) <= 0) return failure_unless_cancelled();
    return {};
}

}  // namespace

tl::expected<void, std::string> print(wxWindow& parent, const std::string& title, const Printout& printout) {
    wxPrintDialogData choices;
    // How many pages there are depends on the paper, which is yet to be chosen.
    choices.EnablePageNumbers(false);
    wxPrintDialog dialog(&parent, &choices);
    if (dialog.ShowModal() != wxID_OK) {
        // If there is no printer, Windows has said so itself.
        const DWORD error = CommDlgExtendedError();
        if (error == 0 || error == PDERR_NODEFAULTPRN) return {};
        return tl::unexpected("PrintDlg " + std::to_string(error));
    }
    const std::unique_ptr<wxDC> printer(dialog.GetPrintDC());
    if (!printer) return failure_unless_cancelled();

    const std::wstring name = wxString::FromUTF8(title).ToStdWstring();
    DOCINFOW job{};
    job.cbSize = sizeof job;
    job.lpszDocName = name.c_str();
    // With this name, Windows asks for the file.
    if (dialog.GetPrintDialogData().GetPrintToFile()) job.lpszOutput = L"FILE:";
    if (StartDocW(printer->GetHDC(), &job) <= 0) return failure_unless_cancelled();
    auto printed =
        print_pages(printer->GetHDC(), printout, std::max(1, dialog.GetPrintDialogData().GetNoCopies()));
    if (!printed) AbortDoc(printer->GetHDC());
    return printed;
}

}  // namespace ohhell::ui::platform
