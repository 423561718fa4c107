#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

class wxWindow;

/// Reads what is on the screen. Call these only on the window's thread.
namespace ohhell::test::eyes {

/// The dialog that is open, or else the frame; null if there is neither.
[[nodiscard]] wxWindow* front_window();
/// Whether it is on the screen and has the keyboard.
[[nodiscard]] bool is_ready(wxWindow* window);
/// Every control that shows in the front window, in the order made.
[[nodiscard]] std::vector<wxWindow*> controls();
/// As GTK draws it, with no markup or mnemonic left in it. A table gives a line for each row.
[[nodiscard]] std::string text_of(wxWindow& control);
/// All the text in the front window, a control a line.
[[nodiscard]] std::string page_text();
/// Each text in the front window that is cut short or does not fit its place.
[[nodiscard]] std::vector<std::string> clipped_texts();

/// The kind of each control that shows and that a screen reader would have no name for.
[[nodiscard]] std::vector<std::string> nameless_controls();

/// The controls that the Tab key should reach.
[[nodiscard]] std::vector<wxWindow*> tab_stops();

/// Picks an item from the open drop-down menu, by the labels that lead to it. False if it is not there.
bool pick_from_open_menu(const std::vector<std::string>& path);
/// Chooses this file in the open file dialog. False if none is open.
bool answer_file_dialog(const std::filesystem::path& file);
/// The characters of each label in the front window as they stand on the screen, from left to right.
[[nodiscard]] std::vector<std::string> labels_from_left_to_right();
/// The texts in the front window that have a line through them.
[[nodiscard]] std::vector<std::string> struck_texts();
/// How many pixels of the screen have this colour.
[[nodiscard]] int pixels_of(std::uint32_t rgb);
/// The paper that the open print dialog has chosen, such as "iso_a4", and closes it. Empty if none is open.
[[nodiscard]] std::string cancel_print_dialog();
void photograph(const std::filesystem::path& png);

}  // namespace ohhell::test::eyes
