#include "tests/ui/driver/eyes.hpp"

#include <map>
#include <string_view>

#include <gtk/gtk.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/notebook.h>
#include <wx/radiobut.h>
#include <wx/scrolwin.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/chart.hpp"
#include "app/ui/parts/drawn_card.hpp"
#include "app/ui/parts/player_picker.hpp"
#include "app/ui/parts/strings.hpp"
#include "app/ui/parts/table.hpp"

namespace ohhell::test::eyes {
namespace {

void add_shown(wxWindow& window, std::vector<wxWindow*>& shown) {
    for (wxWindow* child : window.GetChildren()) {
        if (child->IsTopLevel() || !child->IsShown() || gtk_widget_get_mapped(child->GetHandle()) == 0)
            continue;
        shown.push_back(child);
        add_shown(*child, shown);
    }
}

void add_labels(GtkWidget* widget, void* words) {
    if (GTK_IS_LABEL(widget)) *static_cast<std::string*>(words) += gtk_label_get_text(GTK_LABEL(widget));
    if (GTK_IS_BIN(widget) || GTK_IS_BOX(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), add_labels, words);
}

std::string rows_of(const ui::Table& table) {
    constexpr std::size_t most_rows = 200;
    std::string rows;
    for (std::size_t row = 0; row < std::min(table.rows(), most_rows); ++row) {
        for (unsigned column = 0; column < table.GetColumnCount(); ++column)
            rows += (column == 0 ? "" : " | ") + table.words_at(row, column);
        rows += '\n';
    }
    return rows;
}

bool takes_input(const wxWindow& window) {
    return dynamic_cast<const wxControl*>(&window) != nullptr &&
           dynamic_cast<const wxStaticText*>(&window) == nullptr &&
           dynamic_cast<const wxNotebook*>(&window) == nullptr;
}

bool is_clipped(GtkLabel* label) {
    PangoLayout* layout = gtk_label_get_layout(label);
    PangoRectangle ink{};
    PangoRectangle lines{};
    pango_layout_get_pixel_extents(layout, &ink, &lines);
    GtkAllocation given;
    gtk_widget_get_allocation(GTK_WIDGET(label), &given);
    // The height is that of the letters themselves, since nobody sees it if the space around a line is cut
    // off.
    return ink.width > 0 && (pango_layout_is_ellipsized(layout) != 0 || lines.width > given.width + 1 ||
                             ink.y + ink.height > given.height + 1);
}

void add_clipped(GtkWidget* widget, void* texts) {
    if (gtk_widget_get_mapped(widget) == 0) return;
    if (GTK_IS_LABEL(widget) && is_clipped(GTK_LABEL(widget)))
        static_cast<std::vector<std::string>*>(texts)->emplace_back(gtk_label_get_text(GTK_LABEL(widget)));
    if (GTK_IS_CONTAINER(widget)) gtk_container_forall(GTK_CONTAINER(widget), add_clipped, texts);
}

void add_shown_labels(GtkWidget* widget, void* labels) {
    if (gtk_widget_get_mapped(widget) == 0) return;
    if (GTK_IS_LABEL(widget)) static_cast<std::vector<GtkLabel*>*>(labels)->push_back(GTK_LABEL(widget));
    if (GTK_IS_CONTAINER(widget)) gtk_container_forall(GTK_CONTAINER(widget), add_shown_labels, labels);
}

std::vector<GtkLabel*> shown_labels() {
    std::vector<GtkLabel*> labels;
    add_shown_labels(front_window()->GetHandle(), &labels);
    return labels;
}

GdkPixbuf* picture_of_screen() {
    GdkWindow* root = gdk_get_default_root_window();
    return gdk_pixbuf_get_from_window(root, 0, 0, gdk_window_get_width(root), gdk_window_get_height(root));
}

}  // namespace

std::vector<std::string> clipped_texts() {
    std::vector<std::string> texts;
    add_clipped(front_window()->GetHandle(), &texts);
    for (wxWindow* control : controls()) {
        if (dynamic_cast<wxControl*>(control) == nullptr) continue;
        const wxRect room = control->GetParent()->GetScreenRect().Inflate(1);
        wxRect box = control->GetScreenRect();
        if (const auto* scroller = dynamic_cast<wxScrolledWindow*>(control->GetParent())) {
            const int foot = scroller->CalcUnscrolledPosition(control->GetRect().GetBottomLeft()).y;
            if (foot <= scroller->GetVirtualSize().y) box = {box.x, room.y, box.width, 1};
        }
        if (const std::string words = text_of(*control); !words.empty() && !room.Contains(box))
            texts.push_back(words);
    }
    return texts;
}

std::vector<std::string> nameless_controls() {
    std::vector<std::string> kinds;
    for (wxWindow* control : controls()) {
        if (!takes_input(*control)) continue;
        const auto* table = dynamic_cast<ui::Table*>(control);
        GtkWidget* widget =
            table != nullptr ? const_cast<ui::Table*>(table)->GtkGetTreeView() : control->GetConnectWidget();
        const char* name = atk_object_get_name(gtk_widget_get_accessible(widget));
        if (name == nullptr || std::string_view(name).find_first_not_of(' ') == std::string_view::npos)
            kinds.emplace_back(G_OBJECT_TYPE_NAME(widget));
    }
    return kinds;
}

std::vector<wxWindow*> tab_stops() {
    std::vector<wxWindow*> stops = controls();
    // The Game page's buttons have keys of their own, and arrows move among radio buttons and among players.
    std::erase_if(stops, [](wxWindow* control) {
        const auto* radio = dynamic_cast<wxRadioButton*>(control);
        const bool is_later_player = dynamic_cast<ui::PlayerPicker*>(control->GetParent()) != nullptr &&
                                     control->GetPrevSibling() != nullptr;
        return is_later_player || !takes_input(*control) || !control->IsEnabled() ||
               dynamic_cast<ui::FittedButton*>(control) != nullptr ||
               (radio != nullptr && !radio->GetValue());
    });
    return stops;
}

wxWindow* front_window() {
    wxWindow* front = nullptr;
    for (wxWindow* window : wxTopLevelWindows) {
        if (window->IsShown() && !window->IsBeingDeleted()) front = window;
    }
    return front;
}

bool is_ready(wxWindow* window) {
    return GTK_IS_MENU(gtk_grab_get_current()) || GTK_IS_FILE_CHOOSER(gtk_grab_get_current()) ||
           (window != nullptr && gtk_window_is_active(GTK_WINDOW(window->GetHandle())) != 0);
}

bool pick_from_open_menu(const std::vector<std::string>& path) {
    GtkWidget* const top = gtk_grab_get_current();
    GtkWidget* menu = top;
    GtkWidget* found = nullptr;
    for (const std::string& label : path) {
        if (!GTK_IS_MENU(menu)) return false;
        found = nullptr;
        GList* items = gtk_container_get_children(GTK_CONTAINER(menu));
        for (const GList* item = items; item != nullptr; item = item->next) {
            std::string words;
            add_labels(GTK_WIDGET(item->data), &words);
            if (words == label) found = GTK_WIDGET(item->data);
        }
        g_list_free(items);
        if (found == nullptr) return false;
        menu = gtk_menu_item_get_submenu(GTK_MENU_ITEM(found));
    }
    gtk_menu_shell_activate_item(GTK_MENU_SHELL(top), found, TRUE);
    return true;
}

/// A file that exists is selected only once its folder has been read, so this asks for that and says if it is
/// done.
static bool is_chosen(GtkFileChooser* chooser, const std::filesystem::path& file) {
    if (g_object_get_data(G_OBJECT(chooser), "asked") == nullptr)
        gtk_file_chooser_set_filename(chooser, file.c_str());
    g_object_set_data(G_OBJECT(chooser), "asked", chooser);
    char* selected = gtk_file_chooser_get_filename(chooser);
    const bool chosen = selected != nullptr && file == selected;
    g_free(selected);
    return chosen;
}

bool answer_file_dialog(const std::filesystem::path& file) {
    GtkWidget* dialog = gtk_grab_get_current();
    if (!GTK_IS_FILE_CHOOSER(dialog)) return false;
    GtkFileChooser* chooser = GTK_FILE_CHOOSER(dialog);
    if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE) {
        gtk_file_chooser_set_current_name(chooser, file.c_str());
    } else if (!is_chosen(chooser, file)) {
        return false;
    }
    gtk_dialog_response(GTK_DIALOG(dialog), GTK_RESPONSE_ACCEPT);
    return true;
}

std::vector<wxWindow*> controls() {
    std::vector<wxWindow*> shown;
    if (wxWindow* front = front_window()) add_shown(*front, shown);
    return shown;
}

std::string text_of(wxWindow& control) {
    if (const auto* table = dynamic_cast<ui::Table*>(&control)) return rows_of(*table);
    if (const auto* field = dynamic_cast<wxTextCtrl*>(&control)) return ui::from_wx(field->GetValue());
    if (const auto* choice = dynamic_cast<wxChoice*>(&control))
        return ui::from_wx(choice->GetStringSelection());
    if (dynamic_cast<ui::Chart*>(&control) != nullptr || dynamic_cast<ui::DrawnCard*>(&control) != nullptr)
        return ui::from_wx(control.GetName());
    std::string words;
    if (dynamic_cast<wxControl*>(&control) != nullptr) add_labels(control.GetHandle(), &words);
    return words;
}

std::string page_text() {
    std::string all;
    for (wxWindow* control : controls()) {
        if (const std::string words = text_of(*control); !words.empty()) all += words + '\n';
    }
    return all;
}

std::vector<std::string> labels_from_left_to_right() {
    std::vector<std::string> texts;
    for (GtkLabel* label : shown_labels()) {
        PangoLayout* layout = gtk_label_get_layout(label);
        const char* const start = pango_layout_get_text(layout);
        std::multimap<int, std::string> by_place;
        for (const char* each = start; *each != '\0'; each = g_utf8_next_char(each)) {
            if (g_unichar_iszerowidth(g_utf8_get_char(each)) != 0) continue;
            PangoRectangle box{};
            pango_layout_index_to_pos(layout, static_cast<int>(each - start), &box);
            const char* const next = g_utf8_next_char(each);
            by_place.emplace(box.x + box.width / 2, std::string(each, next));
        }
        std::string& text = texts.emplace_back();
        for (const auto& [place, character] : by_place) text += character;
    }
    return texts;
}

std::vector<std::string> struck_texts() {
    std::vector<std::string> texts;
    for (GtkLabel* label : shown_labels()) {
        if (std::string_view(gtk_label_get_label(label)).find("strikethrough") != std::string_view::npos)
            texts.emplace_back(gtk_label_get_text(label));
    }
    return texts;
}

int pixels_of(std::uint32_t rgb) {
    GdkPixbuf* picture = picture_of_screen();
    int count = 0;
    const guint8* row = gdk_pixbuf_read_pixels(picture);
    const int channels = gdk_pixbuf_get_n_channels(picture);
    const int width = gdk_pixbuf_get_width(picture);
    for (int y = 0; y < gdk_pixbuf_get_height(picture); ++y, row += gdk_pixbuf_get_rowstride(picture)) {
        const guint8* pixel = row;
        for (int x = 0; x < width; ++x, pixel += channels) {
            if (pixel[0] * 0x10000U + pixel[1] * 0x100U + pixel[2] == rgb) ++count;
        }
    }
    g_object_unref(picture);
    return count;
}

std::string cancel_print_dialog() {
    GtkWidget* dialog = gtk_grab_get_current();
    if (dialog == nullptr || std::string_view(G_OBJECT_TYPE_NAME(dialog)) != "GtkPrintUnixDialog") return "";
    GtkPageSetup* setup = nullptr;
    g_object_get(dialog, "page-setup", &setup, nullptr);
    std::string paper = gtk_paper_size_get_name(gtk_page_setup_get_paper_size(setup));
    g_object_unref(setup);
    gtk_dialog_response(GTK_DIALOG(dialog), GTK_RESPONSE_CANCEL);
    return paper;
}

void photograph(const std::filesystem::path& png) {
    GdkPixbuf* picture = picture_of_screen();
    gdk_pixbuf_save(picture, png.c_str(), "png", nullptr, nullptr);
    g_object_unref(picture);
}

}  // namespace ohhell::test::eyes
