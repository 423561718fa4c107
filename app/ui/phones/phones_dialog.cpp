#include "app/ui/phones/phones_dialog.hpp"

#include <algorithm>

#include "app/draw/qr_drawing.hpp"
#include "app/present/standings.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/buttons.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/drawn_card.hpp"
#include "app/ui/parts/fields.hpp"
#include "app/ui/parts/value_choice.hpp"

namespace ohhell::ui {
namespace {

std::vector<LabelledValue<NetworkAddress>> network_choices(const PhoneSharing& phones) {
    std::vector<LabelledValue<NetworkAddress>> lines;
    for (const Network& network : phones.networks())
        lines.push_back({network.address, network.address.text() + " (" + network.name + ')'});
    const NetworkAddress in_use = phones.links().value().endpoint.address;
    if (std::ranges::count(lines, in_use, &LabelledValue<NetworkAddress>::value) == 0)
        lines.push_back({in_use, in_use.text()});
    return lines;
}

class PhonesDialog : public FormDialog {
public:
    PhonesDialog(wxWindow* parent, Shell& shell)
        : FormDialog(parent, tr("Phones")),
          shell_(shell),
          phones_(shell.phones()),
          about_(new Paragraph(this)),
          code_(new DrawnCard(this, ColourRole::white)),
          link_(new Paragraph(this)),
          copy_(make_button(this, tr("Copy the link"), [this] { copy_link(); })),
          list_(make_scroller(this, ColourRole::page)),
          network_(this, tr("Network"), network_choices(phones_), [this] { change_network(); }),
          other_link_(make_button(this, "", [this] { turn_to_other_link(); })),
          changes_(phones_.subscribe([this] { CallAfter([this] { show(); }); })) {
        code_->SetMinSize({platform::scaled(290), platform::scaled(290)});
        list_->SetMinSize({platform::scaled(370), platform::scaled(150)});
        auto* left = new wxBoxSizer(wxVERTICAL);
        left->Add(code_, wxSizerFlags(1).Expand());
        left->Add(link_, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, gap / 2));
        left->Add(copy_, wxSizerFlags().Expand());
        auto* grid = make_field_grid();
        add_field(*grid, network_.control());
        auto* right = new wxBoxSizer(wxVERTICAL);
        right->Add(about_, wxSizerFlags().Expand());
        right->Add(list_, wxSizerFlags(1).Expand().Border(wxTOP | wxBOTTOM, gap));
        right->Add(grid, wxSizerFlags().Expand());
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(left, wxSizerFlags().Expand().Border(wxRIGHT, margin));
        both->Add(right, wxSizerFlags(1).Expand());
        body().Add(both, wxSizerFlags(1).Expand());
        finish("", {other_link_, make_button(this, tr("Stop sharing"), [this] { stop(); })});
        prefer_size({platform::scaled(760), platform::scaled(490)});
        FindWindow(wxID_CANCEL)->SetFocus();
        show();
    }

private:
    [[nodiscard]] std::string link() const {
        const PhoneLinks links = phones_.links().value();
        return shows_scorers_link_ ? links.scorer : links.table;
    }

    void show() {
        const auto links = phones_.links();
        if (!links) return;
        network_.select(links->endpoint.address);
        const std::string how = shows_scorers_link_
                                    ? tr("A phone that scans this code can enter everybody’s bids and "
                                         "tricks, and undo them. Show it only to whoever keeps score.")
                                    : tr("Point a phone’s camera at the code. The phone must be on the same "
                                         "Wi-Fi. Nothing goes to the internet.");
        about_->show({bold(shows_scorers_link_ ? tr("Keep score from a phone") : tr("Phones at the table"),
                           ColourRole::text, 1.3),
                      plain("\n\n", ColourRole::text, 0.3), plain(how)});
        code_->show(tr("QR code"),
                    [link = link()](Canvas& canvas, const Area& area) { draw_qr_code(canvas, area, link); });
        // Left to itself, the label would break the key with a hyphen.
        std::string on_two_lines = link();
        on_two_lines.insert(on_two_lines.rfind('/') + 1, "\n");
        link_->show({plain(on_two_lines, ColourRole::muted, 0.8)});
        relabel(*copy_, tr("Copy the link"));
        relabel(*other_link_,
                shows_scorers_link_ ? tr("Show the table’s code") : tr("Keep score from a phone…"));
        list_phones(links->endpoint);
        Layout();
    }

    void list_phones(const Endpoint& endpoint) {
        const PhonesPresent present = phones_.present();
        wxSizer& rows = *list_->GetSizer();
        rows.Clear(true);
        const auto add_line = [&](const Text& text) {
            rows.Add(new Paragraph(list_, text), wxSizerFlags().Expand().Border(wxBOTTOM, gap / 2));
        };
        add_line({bold(present.connected == 0
                           ? tr("No phone is connected")
                           : trn("{} phone connected", "{} phones connected", present.connected))});
        if (const auto game = phones_.game()) {
            const Standings standings = standings_of(game->saved(), game->board());
            for (const HeldSeat& seat : present.seats)
                add_seat(rows, standings.of(seat.who), seat.is_connected);
        }
        const std::string others =
            joined({present.keeping_score > 0 ? tr("{} keeping score", present.keeping_score) : "",
                    present.watching > 0 ? tr("{} watching", present.watching) : ""},
                   ", ");
        if (!others.empty()) add_line({plain(others, ColourRole::muted)});
        if (present.connected == 0) add_line({plain(help_to_connect(endpoint), ColourRole::muted)});
        list_->FitInside();
        list_->Layout();
    }

    static std::string help_to_connect(const Endpoint& endpoint) {
        if (endpoint.address.is_loopback())
            return tr("Only this computer can open the link, since the address is its own.");
        return tr(
            "If the page does not open, a firewall may be in the way: allow this program on private "
            "networks, or open TCP port {}. "
            "A guest Wi-Fi often keeps devices apart, so use the main one.",
            static_cast<unsigned>(endpoint.port));
    }

    void add_seat(wxSizer& rows, const StandingLine& player, bool is_connected) {
        Text name = player.badge_and_name();
        if (!is_connected) name.push_back(plain(" · " + tr("not connected"), ColourRole::muted));
        auto* free = make_button(list_, tr("Free the seat"), [this, who = player.who] { free_seat(who); });
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(new Paragraph(list_, name), wxSizerFlags(1).CentreVertical());
        row->Add(free, wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, gap));
        rows.Add(row, wxSizerFlags().Expand().Border(wxBOTTOM, gap / 2));
    }

    void free_seat(Participant who) {
        phones_.free_seat(who);
        // This button goes, and the next seat's takes its place under the pointer.
        shell_.guard().scene_changed();
        FindWindow(wxID_CANCEL)->SetFocus();
    }

    void copy_link() {
        shell_.copy_to_clipboard(link());
        relabel(*copy_, tr("The link is copied"));
        Layout();
    }

    void turn_to_other_link() {
        shows_scorers_link_ = !shows_scorers_link_;
        show();
    }

    void change_network() {
        try {
            if (network_.value() != phones_.links().value().endpoint.address) phones_.start(network_.value());
            show_problem("");
        } catch (const CannotShare& error) {
            show_problem(error.what());
            show();
        }
    }

    void stop() {
        phones_.stop();
        EndModal(wxID_CANCEL);
    }

    Shell& shell_;
    PhoneSharing& phones_;
    Paragraph* about_;
    DrawnCard* code_;
    Paragraph* link_;
    wxButton* copy_;
    wxScrolledWindow* list_;
    ValueChoice<NetworkAddress> network_;
    wxButton* other_link_;
    bool shows_scorers_link_ = false;
    Subscription changes_;
};

}  // namespace

void show_phones(wxWindow* parent, Shell& shell) {
    PhoneSharing& phones = shell.phones();
    if (!phones.links()) {
        const std::vector<Network> networks = phones.networks();
        if (networks.empty()) {
            return shell.show_error(
                {tr("This computer is not on a home network"),
                 tr("Connect it to the Wi-Fi that the phones use, and try again. Where there is no Wi-Fi, "
                    "turn on one phone’s hotspot, and connect this computer and the other phones to that.")});
        }
        try {
            phones.start(networks.front().address);
        } catch (const CannotShare& error) {
            return shell.show_error({tr("The game cannot be shared"), error.what()});
        }
    }
    PhonesDialog(parent, shell).run();
}

}  // namespace ohhell::ui
