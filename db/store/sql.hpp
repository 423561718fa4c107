#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "db/store/database.hpp"

namespace ohhell {

/// One of the history's prepared statements, with its values bound. The destructor resets it, because an
/// unfinished read would make another connection's commit fail.
class Query {
public:
    template <class... Values>
    Query(Database& history, std::string_view sql, const Values&... values)
        : statement_(history.prepared(sql)) {
        (bind(values), ...);
    }
    ~Query() { statement_.tryReset(); }
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;

    /// Gives the next parameter its value.
    template <class Value>
    void bind(const Value& value) {
        if constexpr (requires { value.has_value(); }) {
            if (value) {
                bind(*value);
            } else {
                statement_.bind(++bound_);  // NULL
            }
        } else if constexpr (std::is_enum_v<Value> || std::is_integral_v<Value>) {
            statement_.bind(++bound_, static_cast<std::int64_t>(value));
        } else {
            statement_.bind(++bound_, value);
        }
    }

    /// Moves to the next row, if there is one.
    bool next() { return statement_.executeStep(); }
    [[nodiscard]] SQLite::Column operator[](int column) const { return statement_.getColumn(column); }
    [[nodiscard]] SQLite::Column operator[](const char* column) const { return statement_.getColumn(column); }

    /// A number or an id; nothing for NULL.
    template <class Number>
    [[nodiscard]] std::optional<Number> maybe(auto column) const {
        if ((*this)[column].isNull()) return std::nullopt;
        return static_cast<Number>((*this)[column].getInt64());
    }

private:
    SQLite::Statement& statement_;
    int bound_ = 0;
};

template <class... Values>
void execute(Database& history, std::string_view sql, const Values&... values) {
    Query(history, sql, values...).next();
}

/// The first cell of the answer; nothing if there is no row, or it is NULL.
template <class Number, class... Values>
[[nodiscard]] std::optional<Number> ask(Database& history, std::string_view sql, const Values&... values) {
    Query query(history, sql, values...);
    return query.next() ? query.maybe<Number>(0) : std::nullopt;
}

}  // namespace ohhell
