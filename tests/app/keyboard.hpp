#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/present/commands.hpp"
#include "app/present/entry_controls.hpp"
#include "app/present/prompt.hpp"
#include "app/present/seat_face.hpp"
#include "tests/app/sitting.hpp"

namespace ohhell::test {

/// Notes down what it is asked for.
struct NotingScreen : Screen {
    void open(Dialog dialog) override { dialogs.push_back(dialog); }
    void open(GameDialog dialog, LiveGame& /*game*/) override { game_dialogs.push_back(dialog); }
    void show_error(const Message& message) override { errors.push_back(message.text()); }
    void show_notice(const std::string& notice) override { notices.push_back(notice); }
    void turn_to(Tab to) override { tab = to; }
    void play(std::shared_ptr<LiveGame> game) override { playing = std::move(game); }
    void set_up_game(const std::optional<Rules>& /*rules*/) override { playing.reset(); }
    [[nodiscard]] bool in_table_view() const override { return table_view; }
    void set_table_view(bool on) override { table_view = on; }
    void open_tv_window() override { has_tv_window = true; }
    void copy_to_clipboard(const std::string& text) override { clipboard = text; }
    void quit() override { has_quit = true; }

    std::vector<Dialog> dialogs;
    std::vector<GameDialog> game_dialogs;
    Strings errors;
    Strings notices;
    bool has_tv_window = false;
    Tab tab = Tab::game;
    std::shared_ptr<LiveGame> playing;
    bool table_view = false;
    std::string clipboard;
    bool has_quit = false;
};

/// The Game page without its window.
struct Keyboard : Sitting {
    NotingScreen screen;
    std::unique_ptr<Scorer> scorer;

    void sit_at(std::shared_ptr<LiveGame> game) { scorer = std::make_unique<Scorer>(std::move(game)); }

    CommandContext context(const Key& key = {}) {
        return {.session = session,
                .screen = screen,
                .game = scorer->live(),
                .scorer = scorer.get(),
                .act = [this](const ScorerAction& action) { action(*scorer); },
                .key = key};
    }
    void press(const Key& key) {
        if (const auto command = command_for_key(context(key))) run(*command, context(key));
    }
    void type(std::string_view characters) {
        for (const char character : characters) press(typing({character}));
    }
    [[nodiscard]] std::string banner() const { return prompt_for(*scorer).headline; }
    [[nodiscard]] FooterFace footer() const { return footer_face(*scorer, standings_of(scorer->saved())); }
    [[nodiscard]] SeatFace seat_of(Participant who, Needs needs = Needs::shown) const {
        return seat_faces(*scorer, standings_of(scorer->saved()), needs).at(index_of(who));
    }
    [[nodiscard]] const Round& round(std::size_t number) const {
        return scorer->game().rounds.at(number - 1);
    }
};

}  // namespace ohhell::test
