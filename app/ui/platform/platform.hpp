#pragma once

// What the window needs from the operating system that wxWidgets does not offer, or not alike everywhere.
//
// These headers are the whole interface. gtk/ implements them for Linux and msw/ for Windows, and pango/
// holds what those two share. Nothing outside these folders uses the system's toolkit. Pages mostly use
// parts/, which is built on this.

#include "app/ui/platform/accessibility.hpp"
#include "app/ui/platform/application.hpp"
#include "app/ui/platform/keyboard.hpp"
#include "app/ui/platform/looks.hpp"
#include "app/ui/platform/printing.hpp"
#include "app/ui/platform/scaling.hpp"
#include "app/ui/platform/surfaces.hpp"
#include "app/ui/platform/tables.hpp"
#include "app/ui/platform/text.hpp"
