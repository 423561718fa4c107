#include "app/ui/files/picture_sharing.hpp"

#include <wx/clipbrd.h>
#include <wx/dataobj.h>
#include <wx/image.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>
#include "app/draw/picture.hpp"
#include "app/present/record_news.hpp"
#include "app/ui/parts/file_dialogs.hpp"
#include "app/ui/parts/progress_dialog.hpp"
#include "db/system/atomic_file.hpp"
#include "db/system/clock.hpp"
#include "db/system/paths.hpp"

namespace ohhell::ui {

std::string copy_picture(Shell& shell, const Ending& ending) {
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) wxImage::AddHandler(new wxPNGHandler);
    const std::string png = picture_of(ending, shell.settings().game_name);
    wxMemoryInputStream bytes(png.data(), png.size());
    const wxBitmap picture(wxImage(bytes, wxBITMAP_TYPE_PNG));

    const wxClipboardLocker clipboard;
    if (!clipboard || !wxTheClipboard->SetData(new wxBitmapDataObject(picture)))
        return tr("The picture could not be copied, because another program is using the clipboard.");
    // So that it can still be pasted when the program has been closed.
    wxTheClipboard->Flush();
    return tr("The picture is copied. You can paste it into a message.");
}

std::string save_picture(wxWindow* parent, Shell& shell, const Ending& ending, const SavedGame& saved) {
    const std::string& game_name = shell.settings().game_name;
    // Drawn first, since the ending may change while the dialog is open.
    const std::string png = picture_of(ending, game_name);
    const std::string name = game_name + ' ' + local_day(saved.started.value_or(When{now()})).iso();
    const auto file = ask_file_to_save(parent, tr("Save a picture"), name, {"PNG", {".png"}});
    if (!file) return {};
    shell.history().refuse_as_target(*file);
    write_file(*file, png);
    return tr("Saved as {}", utf8_of(file->filename()));
}

std::optional<Ending> ending_to_share(wxWindow* parent, Shell& shell, const SavedGame& saved,
                                      const Ending* in_view) {
    if (in_view != nullptr) return *in_view;
    std::optional<Ending> ending;
    with_progress(parent, tr("Counting…"), shell.history(),
                  [&ending, saved](Database& history, const Progress& progress) {
                      ending = whole_ending(history, saved, progress);
                  });
    return ending;
}

}  // namespace ohhell::ui
