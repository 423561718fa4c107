#include "app/ui/platform/keyboard.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include <gtk/gtk.h>
#include <wx/textctrl.h>

#include "app/ui/platform/application.hpp"
#include "app/ui/platform/gtk/glib.hpp"
#include "model/text.hpp"

namespace ohhell::ui::platform {
namespace {

using Names = std::vector<std::string>;

OwnedString name_in(GtkTreeModel* names, GtkTreeIter* row) {
    char* name = nullptr;
    gtk_tree_model_get(names, row, 0, &name, -1);
    return OwnedString(name);
}

gboolean is_offered(GtkEntryCompletion* list, const char* /*key*/, GtkTreeIter* row, void* names) {
    const std::string typed = text::fold(gtk_entry_get_text(GTK_ENTRY(gtk_entry_completion_get_entry(list))));
    // An open list swallows the next click. So none opens for a whole name, such as one that we filled in.
    const auto is_typed = [&](const std::string& name) { return text::fold(name) == typed; };
    if (std::ranges::any_of(*static_cast<Names*>(names), is_typed)) return FALSE;
    const OwnedString name = name_in(gtk_entry_completion_get_model(list), row);
    return text::fold(name.get()).starts_with(typed) ? TRUE : FALSE;
}

gboolean enter_picked_name(GtkEntryCompletion* list, GtkTreeModel* names, GtkTreeIter* row, void* /*data*/) {
    GtkWidget* entry = gtk_entry_completion_get_entry(list);
    gtk_entry_set_text(GTK_ENTRY(entry), name_in(names, row).get());
    gtk_widget_activate(entry);
    return TRUE;
}

/// What the key types in one of the user's layouts.
char32_t character_in(int layout, const wxKeyEvent& key, GdkModifierType held) {
    guint symbol = 0;
    gdk_keymap_translate_keyboard_state(gdk_keymap_get_for_display(gdk_display_get_default()),
                                        key.GetRawKeyFlags(), held, layout, &symbol, nullptr, nullptr,
                                        nullptr);
    return gdk_keyval_to_unicode(symbol);
}

/// A keyboard can have four layouts to switch between.
constexpr int most_layouts = 4;

char32_t letter_on_us_keyboard(const wxKeyEvent& key) {
    // By hardware key code, from that of Q.
    constexpr std::string_view letters = "qwertyuiop    asdfghjkl     zxcvbnm";
    constexpr std::size_t code_of_q = 24;
    const std::size_t place = key.GetRawKeyFlags() - code_of_q;
    return place < letters.size() && letters[place] != ' ' ? static_cast<char32_t>(letters[place]) : 0;
}

}  // namespace

std::chrono::milliseconds time_of_press(const wxKeyEvent& key) {
    return std::chrono::milliseconds(key.GetTimestamp());
}

PhysicalKey physical_key_of(const wxKeyEvent& key) {
    // wxGTK puts the hardware key code here.
    return PhysicalKey{key.GetRawKeyFlags()};
}

char32_t character_of(const wxKeyEvent& key) {
    return gdk_keyval_to_unicode(key.GetRawKeyCode());
}

char32_t shifted_digit_of(const wxKeyEvent& key) {
    // wxWidgets does not say which layout is in use, so it is one in which the key types what it did.
    for (int layout = 0; layout < most_layouts; ++layout) {
        if (character_in(layout, key, GdkModifierType{}) != g_unichar_tolower(character_of(key))) continue;
        const char32_t shifted = character_in(layout, key, GDK_SHIFT_MASK);
        if (shifted >= U'0' && shifted <= U'9') return shifted;
    }
    return 0;
}

char32_t latin_letter_of(const wxKeyEvent& key) {
    const char32_t typed = character_of(key);
    if (g_unichar_isalpha(typed) == FALSE || g_unichar_get_script(typed) == G_UNICODE_SCRIPT_LATIN) return 0;
    for (int layout = 0; layout < most_layouts; ++layout) {
        const char32_t letter = character_in(layout, key, GdkModifierType{});
        if (letter >= U'a' && letter <= U'z') return letter;
    }
    return letter_on_us_keyboard(key);
}

// wxWindow::HasFocus() does not notice when Tab moves to a wxChoice.
bool has_focus(const wxWindow& control) {
    GtkWidget* widget = control.GetHandle();
    GtkWidget* focus = gtk_window_get_focus(GTK_WINDOW(gtk_widget_get_toplevel(widget)));
    return focus != nullptr && (focus == widget || gtk_widget_is_ancestor(focus, widget) != FALSE);
}

bool enter_opens_lists() {
    return true;
}

void let_tab_leave(wxTextCtrl& field) {
    gtk_text_view_set_accepts_tab(GTK_TEXT_VIEW(field.GetConnectWidget()), FALSE);
}

// wxTextCtrl::AutoComplete() does not tell us when a name is picked, and opens its list for a whole name too.
void complete_from(wxTextCtrl& field, const std::vector<std::string>& names) {
    const Owned<GtkListStore> store(gtk_list_store_new(1, G_TYPE_STRING));
    for (const std::string& name : names)
        gtk_list_store_insert_with_values(store.get(), nullptr, -1, 0, name.c_str(), -1);

    const Owned<GtkEntryCompletion> list(gtk_entry_completion_new());
    gtk_entry_completion_set_model(list.get(), GTK_TREE_MODEL(store.get()));
    gtk_entry_completion_set_text_column(list.get(), 0);
    gtk_entry_completion_set_match_func(list.get(), is_offered, new Names(names),
                                        [](void* copy) { delete static_cast<Names*>(copy); });
    g_signal_connect(list.get(), "match-selected", G_CALLBACK(enter_picked_name), nullptr);
    gtk_entry_set_completion(GTK_ENTRY(field.GetHandle()), list.get());
}

void on_enter(wxTextCtrl& field, std::function<void()> entered) {
    connect_signal(
        field.GetHandle(), "activate", std::move(entered),
        +[](GtkEntry* /*entry*/, std::function<void()>* call) { reporting_errors(*call); });
}

}  // namespace ohhell::ui::platform
