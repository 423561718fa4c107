#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "db/store/game_filter.hpp"
#include "db/store/search_words.hpp"
#include "db/store/sql.hpp"

namespace ohhell {

/// A filter as an SQL condition on the table `games`. Use it only inside a transaction.
class GameCondition {
public:
    GameCondition(Database& history, const GameFilter& filter);

    [[nodiscard]] const std::string& sql() const { return sql_; }
    /// Binds this condition's values to the query's next parameters.
    void bind(Query& query) const;

private:
    using Value = std::variant<std::int64_t, std::string>;
    void require(const char* condition, const std::vector<Value>& values = {});

    void require_word(const SearchWord& word);

    std::string sql_;
    std::vector<Value> values_;
};

}  // namespace ohhell
