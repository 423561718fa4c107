#include "app/ui/parts/progress_dialog.hpp"

#include <wx/gauge.h>
#include <wx/timer.h>

#include <atomic>
#include <future>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"

namespace ohhell::ui {
namespace {

using namespace std::chrono_literals;

class ProgressDialog : public FormDialog {
public:
    ProgressDialog(wxWindow* parent, const std::string& title, const std::atomic<double>& done,
                   const std::future<void>& end)
        : FormDialog(parent, title), timer_(this) {
        static constexpr int steps = 1000;
        auto* bar = new wxGauge(this, wxID_ANY, steps);
        name_control(*bar, title);
        body().Add(make_heading(this, title), wxSizerFlags().Border(wxBOTTOM, gap));
        body().Add(bar, wxSizerFlags().Expand());
        finish_with_cancel();
        Bind(wxEVT_TIMER, [this, bar, &done, &end](wxTimerEvent& /*event*/) {
            bar->SetValue(std::clamp(static_cast<int>(done * steps), 0, steps));
            if (end.wait_for(0ms) == std::future_status::ready && IsModal()) EndModal(wxID_OK);
        });
        timer_.Start(50);
    }

private:
    wxTimer timer_;
};

}  // namespace

bool with_progress(wxWindow* parent, const std::string& title, Database& history,
                   const std::function<void(Database&, const Progress&)>& work) {
    std::atomic<double> done = 0;
    std::atomic<bool> cancelled = false;
    const Progress progress([&](double part) {
        if (cancelled) throw Cancelled{};
        done = part;
    });
    std::future<void> end =
        std::async(std::launch::async, [&] { work(*history.second_connection(), progress); });
    if (end.wait_for(200ms) != std::future_status::ready)
        cancelled = !ProgressDialog(parent, title, done, end).run();
    try {
        end.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

}  // namespace ohhell::ui
