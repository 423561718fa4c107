#include <fmt/format.h>
#include <gtk/gtk.h>
#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/menu.h>
#include <wx/stattext.h>

#include <iostream>
#include <set>

#include "app/present/words/game_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/session/export.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/sheet/sheet_view.hpp"
#include "app/ui/window_host.hpp"
#include "app/ui/window_loop.hpp"
#include "db/store/backup/verify.hpp"
#include "db/store/game_list.hpp"
#include "model/text.hpp"
#include "tests/histories/histories.hpp"
#include "tests/phones/client.hpp"
#include "tests/soak/soak.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/driver/fingers.hpp"
#include "tests/ui/driver/gui_thread.hpp"

namespace ohhell::soak {
namespace {

namespace eyes = test::eyes;

/// The desktop's own dialogs lead to real files and printers, so each takes no input and is cancelled.
void cancel_desktop_dialogs() {
    const auto shown = [](GSignalInvocationHint* /*hint*/, guint /*count*/, const GValue* values,
                          void* /*data*/) -> gboolean {
        void* widget = g_value_get_object(values);
        const auto cancel = [](void* dialog) -> gboolean {
            gtk_dialog_response(GTK_DIALOG(dialog), GTK_RESPONSE_CANCEL);
            return G_SOURCE_REMOVE;
        };
        if (!GTK_IS_DIALOG(widget)) return TRUE;
        gtk_widget_set_sensitive(gtk_bin_get_child(GTK_BIN(widget)), FALSE);
        g_signal_connect(widget, "key-press-event", G_CALLBACK(gtk_true), nullptr);
        // Closed sooner than anybody could close it, GTK's file chooser leaves a timer that outlives it.
        constexpr guint milliseconds_open = 500;
        g_timeout_add_full(G_PRIORITY_LOW, milliseconds_open, cancel, g_object_ref(widget), g_object_unref);
        return TRUE;
    };
    g_signal_add_emission_hook(g_signal_lookup("show", GTK_TYPE_WIDGET), 0, shown, nullptr, nullptr);
}

/// It need not be in front. Null if there is none.
wxDialog* newest_dialog() {
    wxDialog* newest = nullptr;
    for (wxWindow* window : wxTopLevelWindows) {
        if (auto* dialog = dynamic_cast<wxDialog*>(window)) newest = dialog;
    }
    return newest;
}

/// The total stands after the bid, or above it where the columns are narrow.
bool shows_total(const std::string& cell, Points total) {
    return cell.ends_with(points_text(total)) || cell.starts_with(points_text(total) + '\n');
}

/// What there is to aim at.
struct Scene {
    enum class Kind : std::uint8_t { play, page, form };
    Kind kind{};
    std::vector<wxRect> controls{};
};

class Monkey {
public:
    explicit Monkey(Chance& chance) : chance_(chance) {
        Database other(histories_.of(3));
        export_games(other, sheet_, ExportFormat::csv);
        test::start_playing(history_, test::traditional_log(1), 0);
        test::on_gui(cancel_desktop_dialogs);
    }
    ~Monkey() {
        const auto close = [this] {
            // A dialog lives on the stack, so its frame must outlast it.
            wxDialog* dialog = newest_dialog();
            // Ended beneath one of the desktop's own dialogs, it would never leave its event loop.
            if (dialog != nullptr && dialog->GetHandle() == gtk_grab_get_current())
                dialog->EndModal(wxID_CANCEL);
            const bool done = dialog == nullptr && gtk_grab_get_current() == nullptr;
            if (done) host_.reset();
            return done;
        };
        while (!test::on_gui(close)) test::fingers::press("Escape");
    }
    Monkey(const Monkey&) = delete;
    Monkey& operator=(const Monkey&) = delete;

    void run(int events) {
        constexpr int between_reports = 5'000;
        for (int reports = 0; keys_ + clicks_ < events;) {
            if ((keys_ + clicks_) / between_reports > reports)
                std::cerr << ++reports * between_reports << "…\n";
            const Scene scene = test::on_gui([this] { return look(); });
            // In bursts, so that input also lands in the middle of what earlier input set off.
            for (int left = chance_.between(1, 8); left > 0; --left) act(scene);
            test::settle();
        }
        require(verify(history_).sound(), "the history is sound");
        fmt::print("{} keys and {} clicks, in windows of {} titles, with {} starts, left {} games.\n", keys_,
                   clicks_, titles_.size(), starts_, count_games(history_));
        fmt::print("The window agreed with the history all {} times that they were compared.\n",
                   comparisons_);
    }

private:
    Scene look() {
        if (!host_ || host_->frame() == nullptr) {
            host_ = std::make_unique<ui::WindowHost>(history_.file(), *phones_);
            host_->open();
            ++starts_;
        }
        ui::MainFrame& frame = *host_->frame();
        wxWindow* front = eyes::front_window();
        // The window survives an exception that nobody expected, but it is still a bug.
        if (front != &frame) {
            const std::string words = eyes::page_text();
            require(words.find(tr("Something went wrong")) == std::string::npos,
                    "no bug shows, in:\n" + words);
        }
        titles_.insert(ui::from_wx(front->GetLabel()));
        const SavedGame* shown = front == &frame ? frame.page().game_in_view() : nullptr;
        if (shown != nullptr) compare(*shown);
        const bool idle = front == &frame && gtk_grab_get_current() == nullptr;
        if (idle && chance_.one_in(300))
            dynamic_cast<wxFileDropTarget&>(*frame.GetDropTarget())
                .OnDropFiles(0, 0, wxArrayString(1, std::array{ui::to_wx(sheet_.string())}.data()));

        Scene scene{!idle                                           ? Scene::Kind::form
                    : shown != nullptr && !shown->game().finished() ? Scene::Kind::play
                                                                    : Scene::Kind::page,
                    {front->GetScreenRect()}};
        for (wxWindow* control : eyes::controls()) {
            const wxRect box = control->GetScreenRect().Intersect(front->GetScreenRect());
            if (control->GetChildren().empty() && dynamic_cast<wxStaticText*>(control) == nullptr &&
                !box.IsEmpty())
                scene.controls.push_back(box);
        }
        return scene;
    }

    void compare(const SavedGame& shown) {
        const SavedGame stored = load_game(history_, shown.id);
        require(shown.log == stored.log, "the window holds the game that the history does");
        ++comparisons_;
        const Game& game = stored.game();
        const Scoreboard board(game);
        for (wxWindow* control : eyes::controls()) {
            const auto* sheet = dynamic_cast<ui::SheetView*>(control);
            for (int i = 0; sheet != nullptr && sheet->GetColumnCount() > 0 && i < game.rounds_played();
                 ++i) {
                const auto row = static_cast<std::size_t>(i);
                for (const Participant who : game.participants()) {
                    const auto& score = board.score(round_at(row), who);
                    const std::string cell =
                        sheet->words_at(row, sheet->GetColumnCount() - game.players.size() + index_of(who));
                    require(!score || shows_total(cell, score->total),
                            "the sheet shows the stored totals, in “" + cell + "”");
                }
            }
        }
    }

    void press(std::string_view keys, int times = 1) {
        for (int i = 0; i < times; ++i, ++keys_) test::fingers::press(keys);
    }

    void act(const Scene& scene) {
        static const auto of_a_round =
            text::split("0 0 0 0 0 1 1 1 1 2 2 3 Return Return Return space l", ' ');
        static const auto of_a_form = text::split(
            "Tab Tab Tab Return space Escape Down Up Left Right BackSpace Delete Home End 0 1 2 7 9 "
            "minus plus comma a b c d e h l n s Shift_L+7 Shift_L+comma Shift_L+Tab Control_L+a",
            ' ');
        static const auto shortcuts = text::split("1 1 1 1 2 3 4 5 z z y y e b l t n r f Return", ' ');
        const int roll = chance_.between(1, 100);
        const int mostly = scene.kind == Scene::Kind::play ? 62 : 0;
        if (roll <= mostly) {
            press(chance_.among(of_a_round));
        } else if (roll <= (mostly + 94) / 2) {
            press(chance_.among(of_a_form));
        } else if (roll <= 94) {
            const wxRect& box = chance_.among(scene.controls);
            const int times = chance_.one_in(20) ? 2 : 1;
            test::fingers::click(chance_.between(box.x, box.GetRight()),
                                 chance_.between(box.y, box.GetBottom()), times);
            clicks_ += times;
        } else if (roll <= 97) {
            press("Control_L+" + chance_.among(shortcuts));
        } else if (roll <= 99 && scene.kind != Scene::Kind::form) {
            press("F10");
            press("Right", chance_.between(0, 5));
            press("Down", chance_.between(0, 11));
            press("Return");
        } else {
            press(scene.kind == Scene::Kind::form ? "Escape" : "F11");
        }
    }

    Chance& chance_;
    test::Histories histories_;
    std::filesystem::path sheet_ = histories_.folder() / "sheet.csv";
    Database history_{histories_.of(5)};
    std::unique_ptr<PhoneSharing> phones_ = test::loopback_sharing(ui::window_loop());
    std::unique_ptr<ui::WindowHost> host_;
    std::set<std::string> titles_;
    int keys_ = 0;
    int clicks_ = 0;
    int starts_ = 0;
    int comparisons_ = 0;
};

}  // namespace

void press_at_random(int events, Chance& chance) {
    Monkey(chance).run(events);
}

}  // namespace ohhell::soak
