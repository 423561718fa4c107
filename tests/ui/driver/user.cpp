#include "tests/ui/driver/user.hpp"

#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/menu.h>
#include <wx/scrolwin.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <wx/dnd.h>
#include <cstdlib>
#include <iostream>
#include <thread>

#include "app/present/bounce_guard.hpp"
#include "app/present/words/language.hpp"
#include "app/ui/files/cell_grid.hpp"
#include "app/ui/main_frame.hpp"
#include "app/ui/parts/player_picker.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/table.hpp"
#include "app/ui/window_host.hpp"
#include "app/ui/window_loop.hpp"
#include "db/store/game_writes.hpp"
#include "db/system/clock.hpp"
#include "model/game/dealing.hpp"
#include "model/game/scoreboard.hpp"
#include "tests/phones/client.hpp"
#include "tests/ui/driver/desktop.hpp"
#include "tests/ui/driver/eyes.hpp"
#include "tests/ui/driver/fingers.hpp"
#include "tests/ui/driver/gui_thread.hpp"

namespace ohhell::test {
namespace {

using ui::from_wx;
using ui::to_wx;

void await_front_window() {
    settle();
    if (!eventually([] { return on_gui([] { return eyes::is_ready(eyes::front_window()); }); }))
        throw std::runtime_error("no window has the keyboard");
    settle();
}

/// Labels count only if nothing else has that name: a field's caption reads the same as the field.
template <class Kind = wxWindow>
Kind& control_called(const std::string& name, int nth = 0) {
    std::vector<Kind*> found;
    for (wxWindow* control : eyes::controls()) {
        auto* kind = dynamic_cast<Kind*>(control);
        const bool holds_input = dynamic_cast<wxTextCtrl*>(control) != nullptr;
        if (kind != nullptr &&
            (from_wx(control->GetName()) == name || (!holds_input && eyes::text_of(*control) == name)))
            found.push_back(kind);
    }
    std::ranges::stable_partition(
        found, [](wxWindow* each) { return dynamic_cast<wxStaticText*>(each) == nullptr; });
    if (nth >= count_of(found)) throw std::runtime_error("no “" + name + "” in:\n" + eyes::page_text());
    return *found[static_cast<std::size_t>(nth)];
}

void scroll_into_view(wxWindow& control) {
    for (wxWindow* around = control.GetParent(); around != nullptr; around = around->GetParent()) {
        auto* scroller = dynamic_cast<wxScrolledWindow*>(around);
        if (scroller == nullptr || scroller->GetScreenRect().Contains(control.GetScreenRect())) continue;
        int step = 0;
        scroller->GetScrollPixelsPerUnit(nullptr, &step);
        const int below = control.GetScreenPosition().y - scroller->GetScreenPosition().y;
        scroller->Scroll(0, scroller->GetViewStart().y + below / step);
    }
}

/// GTK places controls at its next frame.
void await_frame() {
    constexpr std::chrono::milliseconds two_frames(34);
    std::this_thread::sleep_for(two_frames);
    settle();
}

bool is_between_phases(const Game& game) {
    const auto number = game.current_round();
    if (!number) return true;
    const Round& round = game.round(*number);
    return !round.begun() ||
           (round.all_in(Phase::bid) &&
            std::ranges::none_of(round.hands, [](const Hand& hand) { return hand.tricks.has_value(); }));
}

wxMenuItem* item_called(const wxMenu& menu, const std::string& label) {
    for (wxMenuItem* item : menu.GetMenuItems()) {
        if (from_wx(item->GetItemLabelText()) == label) return item;
        if (wxMenuItem* below = item->IsSubMenu() ? item_called(*item->GetSubMenu(), label) : nullptr)
            return below;
    }
    return nullptr;
}

}  // namespace

User::User() : phones_(loopback_sharing(ui::window_loop())) {
    std::filesystem::remove(settings_file());
    on_gui([] { use_language(""); });
}

User::~User() {
    close();
}

void User::open() {
    close();
    // Not waited for, since it may stop to ask about a damaged history.
    post_to_gui([this] {
        host_ = std::make_unique<ui::WindowHost>(history_.file(), *phones_);
        host_->open();
    });
    await_front_window();
}

void User::close() {
    if (!host_) return;
    const auto close_dialog = [] {
        auto* dialog = dynamic_cast<wxDialog*>(eyes::front_window());
        if (dialog != nullptr) dialog->EndModal(wxID_CANCEL);
        return dialog != nullptr;
    };
    while (on_gui(close_dialog)) settle();
    on_gui([this] { frame().Close(true); });
    static_cast<void>(eventually([] { return on_gui([] { return wxTopLevelWindows.empty(); }); }));
    on_gui([this] { host_.reset(); });
}

ui::MainFrame& User::frame() const {
    return *host_->frame();
}

void User::drop_files(const std::vector<std::filesystem::path>& files) {
    wxArrayString names;
    for (const auto& file : files) names.push_back(to_wx(file.string()));
    on_gui([&] { dynamic_cast<wxFileDropTarget&>(*frame().GetDropTarget()).OnDropFiles(0, 0, names); });
    await_front_window();
}

void User::choose_file(const std::filesystem::path& file) {
    if (!eventually([&] { return on_gui([&] { return eyes::answer_file_dialog(file); }); }))
        throw std::runtime_error("no file dialog");
    await_front_window();
}

void User::start(const Rules& rules, const std::vector<std::string>& players) {
    std::vector<Name> names;
    for (const std::string& player : players) names.push_back(Name::parse(player).value());
    const Step opening = open_game(rules, names, participant_at(names.size() - 1)).value();
    static_cast<void>(start_game(history_, rules, opening, now()));
    open();
}

void User::pause_between_phases() const {
    settle();
    const auto phase_has_just_begun = [this] {
        const SavedGame* saved = host_ && host_->frame() != nullptr ? frame().page().game_in_view() : nullptr;
        return saved != nullptr && is_between_phases(saved->game());
    };
    if (on_gui(phase_has_just_begun))
        std::this_thread::sleep_until(last_key_at_ + BounceGuard::guarded_for +
                                      std::chrono::milliseconds(20));
}

void User::press_key(std::string_view name, const std::function<void()>& press) {
    if (name.starts_with("KP_")) name.remove_prefix(3);
    if (name == last_key_ || name == "\n" || name.ends_with("Return") || name.ends_with("Enter"))
        pause_between_phases();
    press();
    last_key_ = name;
    last_key_at_ = std::chrono::steady_clock::now();
}

void User::type(std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i)
        press_key(text.substr(i, 1), [&] { fingers::type(text.substr(i, 1)); });
    await_front_window();
}

void User::press(std::string_view keys) {
    press_key(keys, [&] { fingers::press(keys); });
    await_front_window();
}

wxRect User::place_of(const std::string& control) const {
    await_frame();
    return on_gui([&] { return control_called(control).GetScreenRect(); });
}

void User::click(const std::string& control, int nth, int times) {
    await_frame();
    on_gui([&] { scroll_into_view(control_called(control, nth)); });
    await_frame();
    const wxRect box = on_gui([&] { return control_called(control, nth).GetScreenRect(); });
    // Each click at another height, so that none is taken for the second half of the one before.
    static int turn = 0;
    turn = (turn + 1) % 2;
    fingers::click(box.x + box.width / 2, box.y + box.height / 2 + (turn == 0 ? -5 : 5), times);
    await_front_window();
}

void User::click_row(const std::string& table, int row, unsigned column) {
    await_frame();
    const wxPoint place = on_gui([&] {
        auto& rows = control_called<ui::Table>(table);
        const wxRect cell = rows.GetItemRect(wxDataViewItem(wxUIntToPtr(static_cast<unsigned>(row) + 1)),
                                             rows.GetColumn(column));
        return rows.GetScreenPosition() + wxRect(0, 0, 1, 1).CentreIn(cell).GetPosition();
    });
    fingers::click(place.x, place.y);
    await_front_window();
}

void User::click_cell(const std::string& address) {
    await_frame();
    const std::size_t digits = std::min(address.find_first_of("123456789"), address.size());
    const Spot cell{digits < address.size() ? std::stoi(address.substr(digits)) - 1 : -1,
                    digits > 0 ? address.front() - 'A' : -1};
    const wxPoint place = on_gui([&] {
        const auto controls = eyes::controls();
        const auto grid = std::ranges::find_if(
            controls, [](wxWindow* each) { return dynamic_cast<ui::CellGrid*>(each) != nullptr; });
        if (grid == controls.end()) throw std::runtime_error("no sheet is shown");
        return (*grid)->GetScreenPosition() +
               wxRect(0, 0, 1, 1).CentreIn(dynamic_cast<ui::CellGrid&>(**grid).box_of(cell)).GetPosition();
    });
    fingers::click(place.x, place.y);
    await_front_window();
}

void User::fill(const std::string& field, const std::string& text) {
    on_gui([&] { control_called<wxTextCtrl>(field).SetValue(to_wx(text)); });
    settle();
}

void User::pick_player(const std::string& picker, const std::string& player) {
    await_frame();
    const wxRect box = on_gui([&] {
        const wxWindow* chip = control_called<ui::PlayerPicker>(picker).FindWindow(to_wx(player));
        if (chip == nullptr) throw std::runtime_error("no “" + player + "” to pick");
        return chip->GetScreenRect();
    });
    fingers::click(box.x + box.width / 3, box.y + box.height / 2);
    await_front_window();
}

void User::pick(const std::string& list, const std::string& choice) {
    on_gui([&] {
        auto& control = control_called<wxChoice>(list);
        if (!control.SetStringSelection(to_wx(choice)))
            throw std::runtime_error("no “" + choice + "” among " +
                                     from_wx(wxJoin(control.GetStrings(), wxUniChar('|'))));
        wxCommandEvent picked(wxEVT_CHOICE, control.GetId());
        picked.SetEventObject(&control);
        control.GetEventHandler()->AddPendingEvent(picked);
    });
    await_front_window();
}

void User::drop(const std::string& button, const std::vector<std::string>& path) {
    click(button + " ▾");
    if (!eventually([&] { return on_gui([&] { return eyes::pick_from_open_menu(path); }); }))
        throw std::runtime_error("no “" + path.back() + "” in the menu");
    await_front_window();
}

void User::click_heading(const std::string& table, unsigned column) {
    await_frame();
    const wxPoint place = on_gui([&] {
        const auto& rows = control_called<ui::Table>(table);
        wxPoint corner = rows.GetScreenPosition();
        for (unsigned i = 0; i < column; ++i) corner.x += rows.GetColumn(i)->GetWidth();
        return corner;
    });
    fingers::click(place.x + 20, place.y + 12);
    await_front_window();
}

void User::menu(const std::string& item) {
    on_gui([&] {
        const wxMenuBar& bar = *frame().GetMenuBar();
        for (std::size_t i = 0; i < bar.GetMenuCount(); ++i) {
            if (const wxMenuItem* found = item_called(*bar.GetMenu(i), item)) {
                frame().GetEventHandler()->AddPendingEvent(wxCommandEvent(wxEVT_MENU, found->GetId()));
                return;
            }
        }
        throw std::runtime_error("no menu item “" + item + "”");
    });
    await_front_window();
}

std::string User::page() const {
    return on_gui(eyes::page_text);
}

bool User::sees(const std::string& words) const {
    if (eventually([&] { return page().find(words) != std::string::npos; }, std::chrono::seconds(8)))
        return true;
    std::cerr << "The window shows:\n" << page();
    return false;
}

bool User::sees_no(const std::string& words) const {
    settle();
    return page().find(words) == std::string::npos;
}

std::string User::reads(const std::string& control) const {
    return on_gui([&] { return eyes::text_of(control_called(control)); });
}

bool User::can_use(const std::string& control) const {
    return on_gui([&] { return control_called(control).IsEnabled(); });
}

void User::await_frames() {
    for (int frames = 0; frames < 4; ++frames) await_frame();
}

void User::shot(const std::string& name) const {
    const char* folder = std::getenv("OHHELL_SHOTS");  // NOLINT(concurrency-mt-unsafe): nothing sets it now
    if (folder == nullptr) return;
    await_frames();
    on_gui([&] { eyes::photograph(std::filesystem::path(folder) / (name + ".png")); });
}

std::vector<Points> User::totals(int id) {
    const Game stored = game(id);
    const Scoreboard board(stored);
    std::vector<Points> totals;
    for (const Participant who : stored.participants()) totals.push_back(board.standing(who).total);
    return totals;
}

}  // namespace ohhell::test
