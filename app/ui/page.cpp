#include "app/ui/page.hpp"

#include "app/ui/key_events.hpp"
#include "app/ui/parts/theme.hpp"
#include "model/rules/presets.hpp"

namespace ohhell::ui {

Page::Page(wxWindow* parent, Shell& shell)
    : wxPanel(parent, wxID_ANY, {}, parent->GetClientSize(), wxTAB_TRAVERSAL | wxCLIP_SIBLINGS),
      shell_(shell) {
    set_ground(*this, ColourRole::page);
}

const SavedGame* Page::game_in_view() const {
    const auto game = live_game();
    return game ? &game->saved() : nullptr;
}

CommandContext Page::command_context() {
    return {shell_.session(), shell_, live_game()};
}

bool Page::on_key(const wxKeyEvent& event) {
    const auto key = key_of(event);
    if (!key) return false;
    CommandContext context = command_context();
    context.key = *key;
    // A suit with a Russian name keeps its Russian letter.
    if (const auto latin = latin_key_of(event); latin && !command_for_key(context)) context.key = *latin;
    const auto command = command_for_key(context);
    if (command && !shell_.guard().key_is_held()) run_with(*command, context);
    return command.has_value();
}

wxButton* Page::make_command_button(wxWindow* parent, Command command, Look look) {
    return make_button(parent, button_label(command), [this, command] { run(command); }, look);
}

Rules Page::rules_in_view() const {
    return game_in_view() != nullptr ? game_in_view()->game().rules : default_preset().rules;
}

}  // namespace ohhell::ui
