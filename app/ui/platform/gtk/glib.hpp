#pragma once

#include <utility>

#include <glib-object.h>

#include "app/ui/platform/pango/owned.hpp"

/// GLib's signals, in C++.
namespace ohhell::ui::platform {

/// Connects a signal to `call`, after the object's own handler. The last argument of `call` points to a copy
/// of `data` that lives as long as the object.
template <class Data, class... Arguments>
void connect_signal(void* object, const char* signal, Data data, void (*call)(Arguments...)) {
    g_signal_connect_data(
        object, signal, G_CALLBACK(call), new Data(std::move(data)),
        [](void* copy, GClosure* /*closure*/) { delete static_cast<Data*>(copy); }, G_CONNECT_AFTER);
}

}  // namespace ohhell::ui::platform
