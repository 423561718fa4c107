#include "app/ui/help/about_dialog.hpp"

#include <wx/sizer.h>
#include <wx/statbmp.h>

#include "app/present/words/tr.hpp"
#include "app/ui/icon.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/platform/text.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {
namespace {

class AboutDialog : public FormDialog {
public:
    AboutDialog(wxWindow* parent, const std::string& game_name, const std::filesystem::path& history)
        : FormDialog(parent, game_name) {
        constexpr int icon_size = 128;
        auto* words = new wxBoxSizer(wxVERTICAL);
        words->Add(make_heading(this, game_name + " " OHHELL_VERSION), wxSizerFlags().Border(wxBOTTOM, gap));
        words->Add(
            new Paragraph(
                this, {plain(tr("A score-keeper and referee for the card game.\n\nYour games are kept in\n{}",
                                utf8_of(history)))}),
            wxSizerFlags().Expand());
        words->SetMinSize(wxRound(30 * platform::text_pixels()), -1);
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(new wxStaticBitmap(this, wxID_ANY, program_icons().GetIcon(icon_size)),
                  wxSizerFlags().Border(wxRIGHT, margin));
        both->Add(words, wxSizerFlags(1));
        body().Add(both, wxSizerFlags().Expand());
        finish("");
    }
};

}  // namespace

void show_about(wxWindow* parent, const std::string& game_name, const std::filesystem::path& history) {
    AboutDialog(parent, game_name, history).run();
}

}  // namespace ohhell::ui
