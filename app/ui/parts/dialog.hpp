#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/sizer.h>

#include "app/present/words/message.hpp"
#include "app/ui/parts/label.hpp"

namespace ohhell::ui {

/// A form over the window: a heading, the fields, a place for what is wrong with them, and the buttons.
class FormDialog : public wxDialog {
public:
    FormDialog(wxWindow* parent, const std::string& title);

    /// Shows the form until it is closed. Returns whether it was accepted.
    bool run();
    /// Closes the form, unless it is closed already. What is typed from now on goes to the window behind it.
    void EndModal(int answer) override;

protected:
    [[nodiscard]] wxBoxSizer& body() { return *body_; }
    /// Adds Cancel and the button that accepts, after any `others`. With no `accept` there is only Close.
    void finish(const std::string& accept, const std::vector<wxWindow*>& others = {});
    /// Adds only Cancel, for a form that closes by itself.
    void finish_with_cancel();
    /// The form opens at least this large, as far as the screen allows.
    void prefer_size(wxSize size) { preferred_size_ = size; }
    /// Null if there is only Close.
    [[nodiscard]] wxButton* accept_button() const { return accept_; }
    void show_problem(const std::string& problem);

    /// Does what the form is for. If it returns false, the form stays open with all that was typed.
    virtual bool accept() { return true; }
    /// Closes the form as accepted if `act` returns true. If `act` cannot save, the form says why and stays
    /// open.
    void try_to(const std::function<bool()>& act);

private:
    wxBoxSizer* body_;
    wxSize preferred_size_;
    Paragraph* problem_ = nullptr;
    wxButton* cancel_ = nullptr;
    wxButton* accept_ = nullptr;
};

/// Runs `open` once the present event has been handled, unless by then the window is hidden or a form is
/// open.
void open_later(wxWindow& window, std::function<void()> open);

void show_error(wxWindow* parent, const Message& message);
void show_news(wxWindow* parent, const Message& news);
/// Asks a question, and returns whether the user pressed the button labelled `action`.
[[nodiscard]] bool confirm(wxWindow* parent, const Message& question, const std::string& action);

}  // namespace ohhell::ui
