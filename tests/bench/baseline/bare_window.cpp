// An empty window. Given a file, it commits a row to it and changes one label at each key.

#include <wx/app.h>
#include <wx/frame.h>
#include <wx/panel.h>
#include <wx/stattext.h>

#include "tests/bench/baseline/bare_history.hpp"

class BareApp : public wxApp {
    bool OnInit() override {
        auto* frame = new wxFrame(nullptr, wxID_ANY, {}, wxDefaultPosition, {1280, 720});
        auto* panel = new wxPanel(frame);
        if (argc > 1) {
            history_ = std::make_unique<ohhell::bench::BareHistory>(argv[1].utf8_string());
            auto* label = new wxStaticText(panel, wxID_ANY, L"0");
            frame->Bind(wxEVT_CHAR_HOOK, [this, label, count = 0](wxKeyEvent& /*key*/) mutable {
                history_->commit_one_row();
                label->SetLabel(std::to_wstring(++count));
            });
        }
        frame->Show();
        return true;
    }

    std::unique_ptr<ohhell::bench::BareHistory> history_;
};

wxIMPLEMENT_APP(BareApp);
