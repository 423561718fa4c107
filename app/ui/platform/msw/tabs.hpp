#pragma once

class wxNotebook;

namespace ohhell::ui::platform {

/// Gives a new notebook our tabs, and takes away the border around its pages.
void dress_notebook(wxNotebook& notebook);

}  // namespace ohhell::ui::platform
