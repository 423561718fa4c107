#pragma once

#include <filesystem>
#include <random>
#include <stdexcept>
#include <string>

namespace ohhell::soak {

class Chance {
public:
    explicit Chance(unsigned seed) : engine_(seed) {}

    [[nodiscard]] int between(int least, int most) {
        return std::uniform_int_distribution(least, most)(engine_);
    }
    [[nodiscard]] bool one_in(int times) { return between(1, times) == 1; }
    [[nodiscard]] const auto& among(const auto& choices) {
        return choices.at(static_cast<std::size_t>(between(0, static_cast<int>(choices.size()) - 1)));
    }

private:
    std::mt19937 engine_;
};

inline void require(bool holds, const std::string& claim) {
    if (!holds) throw std::runtime_error("Not so: " + claim);
}

// These need a display, print what they did, and throw at the first loss.

void kill_at_random(int times, Chance& chance);
/// Call from beside the window's thread.
void press_at_random(int events, Chance& chance);
/// Types through forms while the history is locked, moved, replaced and damaged. Call from beside the
/// window's thread.
void type_through_mishaps(int events, Chance& chance);

/// The real window on this history. Before each paint it prints the revision of the game that it shows.
void run_telling_window(const std::filesystem::path& history);

}  // namespace ohhell::soak
