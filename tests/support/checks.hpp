#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "tests/support/skipping.hpp"

namespace ohhell::test {

/// The value that a test takes for granted. Throws if there is none, which fails a case and a property alike.
template <class Value>
[[nodiscard]] Value must(std::optional<Value> maybe) {
    if (!maybe) throw std::logic_error("expected a value, found nothing");
    return std::move(*maybe);
}

template <class Value, class Error>
[[nodiscard]] Value must(tl::expected<Value, Error> result) {
    if (!result) throw std::logic_error("expected a value, found an error");
    return std::move(*result);
}

template <class Value, class Error>
[[nodiscard]] Error error_of(const tl::expected<Value, Error>& result) {
    if (result) throw std::logic_error("expected an error, found a value");
    return result.error();
}

template <class Kind, class... Kinds>
[[nodiscard]] bool is(const std::variant<Kinds...>& any) {
    return std::holds_alternative<Kind>(any);
}

template <class Kind, class... Kinds>
[[nodiscard]] Kind as(const std::variant<Kinds...>& any) {
    if (!is<Kind>(any)) throw std::logic_error("found alternative " + std::to_string(any.index()));
    return std::get<Kind>(any);
}

}  // namespace ohhell::test

// A failed check shows what is inside these.
namespace doctest {

template <class Value>
struct StringMaker<std::optional<Value>> {
    static String convert(const std::optional<Value>& maybe) { return maybe ? toString(*maybe) : "nothing"; }
};

template <class Value>
struct StringMaker<std::vector<Value>> {
    static String convert(const std::vector<Value>& values) {
        String list;
        for (const Value& value : values) list += (list.size() == 0 ? "" : ", ") + toString(value);
        return "[" + list + "]";
    }
};

}  // namespace doctest
