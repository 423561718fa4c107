#pragma once

#include <memory>
#include <utility>

#include <glib-object.h>

/// GLib's memory and signals, in C++.
namespace ohhell::ui::platform {

template <auto release>
struct Releaser {
    template <class Object>
    void operator()(Object* object) const {
        release(object);
    }
};

/// Owns one reference to a GObject, or something else that `release` frees.
template <class Object, auto release = g_object_unref>
using Owned = std::unique_ptr<Object, Releaser<release>>;

using OwnedString = Owned<char, g_free>;

/// Connects a signal to `call`, after the object's own handler. The last argument of `call` points to a copy
/// of `data` that lives as long as the object.
template <class Data, class... Arguments>
void connect_signal(void* object, const char* signal, Data data, void (*call)(Arguments...)) {
    g_signal_connect_data(
        object, signal, G_CALLBACK(call), new Data(std::move(data)),
        [](void* copy, GClosure* /*closure*/) { delete static_cast<Data*>(copy); }, G_CONNECT_AFTER);
}

}  // namespace ohhell::ui::platform
