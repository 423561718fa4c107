#include "app/ui/parts/progress_dialog.hpp"

#include <chrono>
#include <exception>

#include <wx/app.h>
#include <wx/gauge.h>
#include <wx/timer.h>

#include "app/session/background_job.hpp"
#include "app/ui/parts/card.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/label.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/window_loop.hpp"

namespace ohhell::ui {
namespace {

/// Shows how far a job has come, and closes when it ends.
class ProgressDialog : public FormDialog {
public:
    ProgressDialog(wxWindow* parent, const std::string& title, const BackgroundJob& job)
        : FormDialog(parent, from_wx(wxTheApp->GetAppDisplayName())), timer_(this) {
        static constexpr int steps = 1000;
        auto* bar = new wxGauge(this, wxID_ANY, steps);
        name_control(*bar, title);
        body().Add(make_heading(this, title), wxSizerFlags().Border(wxBOTTOM, gap));
        body().Add(bar, wxSizerFlags().Expand());
        finish_with_cancel();
        Bind(wxEVT_TIMER, [this, bar, &job](wxTimerEvent& /*event*/) {
            bar->SetValue(std::clamp(static_cast<int>(job.progress() * steps), 0, steps));
            if (!job.is_running() && IsModal()) EndModal(wxID_OK);
        });
        constexpr int milliseconds_between_updates = 50;
        timer_.Start(milliseconds_between_updates);
    }

private:
    wxTimer timer_;
};

}  // namespace

bool with_progress(wxWindow* parent, const std::string& title,
                   const std::function<void(const Progress&)>& work) {
    bool completed = false;
    std::exception_ptr error;
    BackgroundJob job(window_loop());
    job.start(work, [&] { completed = true; }, [&](const std::exception_ptr& thrown) { error = thrown; });

    // A dialog that only flashes up would be worse than a short wait.
    constexpr std::chrono::milliseconds short_wait(200);
    if (!job.finish_within(short_wait)) {
        const bool cancelled = !ProgressDialog(parent, title, job).run();
        if (cancelled) job.cancel();
    }
    job.finish();
    if (error) std::rethrow_exception(error);
    return completed;
}

bool with_progress(wxWindow* parent, const std::string& title, Database& history,
                   const std::function<void(Database&, const Progress&)>& work) {
    return with_progress(parent, title, with_own_connection(history, work));
}

}  // namespace ohhell::ui
