#include "app/ui/parts/file_dialogs.hpp"

#include <wx/filedlg.h>

#include <algorithm>

#include "app/present/words/tr.hpp"
#include "app/ui/parts/dialog.hpp"
#include "app/ui/parts/strings.hpp"
#include "db/system/paths.hpp"
#include "model/text.hpp"

namespace ohhell::ui {
namespace {

wxString filter_for(const FileKind& kind) {
    wxString patterns;
    for (const std::string& ending : kind.endings)
        patterns += to_wx('*' + ending + ';') + to_wx('*' + ending + ';').Upper();
    return to_wx(kind.name + '|') + patterns.RemoveLast() + to_wx('|' + tr("All files") + "|*");
}

}  // namespace

std::vector<std::filesystem::path> ask_files_to_open(wxWindow* parent, const std::string& title,
                                                     const FileKind& kind, bool several) {
    wxFileDialog dialog(parent, to_wx(title), {}, {}, filter_for(kind),
                        wxFD_OPEN | wxFD_FILE_MUST_EXIST | (several ? wxFD_MULTIPLE : 0));
    wxArrayString paths;
    if (dialog.ShowModal() == wxID_OK) dialog.GetPaths(paths);
    std::vector<std::filesystem::path> files;
    for (const wxString& path : paths) files.push_back(path_from_utf8(from_wx(path)));
    return files;
}

std::optional<std::filesystem::path> ask_file_to_save(wxWindow* parent, const std::string& title,
                                                      std::string name, const FileKind& kind) {
    // Neither Windows nor a memory stick allows these in a name.
    constexpr std::string_view not_in_names = R"(/\:*?"<>|)";
    std::ranges::replace_if(
        name, [&](char each) { return not_in_names.find(each) != std::string_view::npos; }, '-');
    const std::string& ending = kind.endings.front();
    wxFileDialog dialog(parent, to_wx(title), {}, to_wx(name + ending), filter_for(kind),
                        wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK) return std::nullopt;
    std::filesystem::path file = path_from_utf8(from_wx(dialog.GetPath()));
    if (text::fold(utf8_of(file.extension())) == ending) return file;
    file += ending;
    // The dialog has asked only about the name as typed.
    std::error_code unknown;
    if (exists(file, unknown) &&
        !confirm(parent, {tr("{} exists. Replace it?", utf8_of(file.filename()))}, tr("Replace")))
        return std::nullopt;
    return file;
}

}  // namespace ohhell::ui
