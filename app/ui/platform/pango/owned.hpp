#pragma once

#include <memory>

#include <glib-object.h>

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

}  // namespace ohhell::ui::platform
