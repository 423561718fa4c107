#include "app/draw/pdf.hpp"

#include <cairo-pdf.h>
#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include "db/system/atomic_file.hpp"
#include "db/system/locale.hpp"

namespace ohhell {
namespace {

/// In points, of which there are 72 to the inch.
PaperSize size_in_points(Paper paper) {
    return paper == Paper::a4 ? PaperSize{595.28, 841.89} : PaperSize{612, 792};
}

cairo_status_t append_to_file(void* file, const unsigned char* bytes, unsigned int count) {
    const bool written =
        static_cast<AtomicFile*>(file)->append({reinterpret_cast<const char*>(bytes), count});
    return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

class PdfWriter {
public:
    PdfWriter(const std::filesystem::path& file, Paper paper)
        : file_(file),
          size_(size_in_points(paper)),
          surface_(cairo_pdf_surface_create_for_stream(append_to_file, &file_, size_.width, size_.height),
                   cairo_surface_destroy),
          cairo_(cairo_create(surface_.get()), cairo_destroy) {}

    void add(const Printout& printout) {
        Canvas canvas(cairo_.get(), Shade::light);
        for (const auto& page : printout(canvas, size_)) {
            for (const Drawing& part : page) part(canvas);
            cairo_show_page(cairo_.get());
            file_.check();
        }
    }

    void finish() {
        cairo_surface_finish(surface_.get());
        file_.check();
        for (const cairo_status_t status :
             {cairo_status(cairo_.get()), cairo_surface_status(surface_.get())}) {
            if (status != CAIRO_STATUS_SUCCESS) file_.fail(cairo_status_to_string(status));
        }
        file_.keep();
    }

private:
    AtomicFile file_;
    PaperSize size_;
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
};

}  // namespace

Paper usual_paper() {
    // The countries for which either glibc's locales or Unicode's CLDR give Letter.
    static constexpr auto letter_countries = std::to_array<std::string_view>(
        {"BO", "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"});
    const bool uses_letter = std::ranges::count(letter_countries, paper_country()) > 0;
    return uses_letter ? Paper::letter : Paper::a4;
}

void write_pdf(const std::filesystem::path& file, Paper paper, const Printout& printout) {
    PdfWriter pdf(file, paper);
    pdf.add(printout);
    pdf.finish();
}

Exported export_pdf(Database& database, const std::filesystem::path& file, Paper paper,
                    const std::string& game_name, std::optional<GameId> only, const Progress& progress) {
    database.refuse_as_target(file);
    PdfWriter pdf(file, paper);
    Exported exported = for_each_game(
        database, only, [&](const SavedGame& saved) { pdf.add(game_printout(saved, game_name)); }, progress);
    pdf.finish();
    return exported;
}

}  // namespace ohhell
