#include "db/formats/json/json_tree.hpp"

#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "db/system/file_error.hpp"
#include "model/limits.hpp"

namespace ohhell {
namespace {

/// The library's own parser with a callback is not used, because it searches the whole list after each object
/// in it. Each member returns whether to go on.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    using Json = nlohmann::json;

    TreeBuilder(const std::filesystem::path& file, Json& tree, const TakeJsonItem& take)
        : file_(file), tree_(tree), take_(take) {}

    [[nodiscard]] JsonParsed result() const { return result_; }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*written*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return add(nullptr); }
    bool start_array(std::size_t /*size*/) override { return add(Json::array()); }
    bool start_object(std::size_t /*size*/) override {
        if (open_.size() == item_depth) values_before_item_ = values_;
        return add(Json::object());
    }

    bool key(string_t& name) override {
        key_ = name;
        if (open_.size() == 1) list_ = name;
        return true;
    }

    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool end_object() override {
        open_.pop_back();
        if (open_.size() != item_depth || !open_.back()->is_array()) return true;
        auto& items = open_.back()->get_ref<Json::array_t&>();
        if (take_(list_, items.back())) {
            items.pop_back();
            values_ = values_before_item_;
        }
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        throw FileError(FileError::Cause::not_json, file_, json_reason(error));
    }

private:
    /// An item is inside the file's object and one list.
    static constexpr std::size_t item_depth = 2;

    bool add(Json value) {
        if (std::ssize(open_) > limits::max_nesting) throw FileError(FileError::Cause::too_deep, file_);
        ++values_;
        if (values_ > max_json_values) result_ = JsonParsed::too_many_values;
        if (open_.empty() && !value.is_object()) result_ = JsonParsed::not_an_object;
        if (result_ != JsonParsed::whole) return false;

        Json& added = next_place();
        added = std::move(value);
        if (added.is_structured()) open_.push_back(&added);
        return true;
    }

    Json& next_place() {
        if (open_.empty()) return tree_;
        Json& parent = *open_.back();
        return parent.is_array() ? parent.emplace_back() : parent[key_];
    }

    const std::filesystem::path& file_;
    Json& tree_;
    const TakeJsonItem& take_;
    JsonParsed result_ = JsonParsed::whole;
    /// The objects and lists that have begun and not yet ended, outermost first.
    std::vector<Json*> open_;
    std::string key_;
    /// The last key at the top level.
    std::string list_;
    std::size_t values_ = 0;
    std::size_t values_before_item_ = 0;
};

}  // namespace

JsonParsed parse_json_object(std::string_view text, const std::filesystem::path& file, nlohmann::json& tree,
                             const TakeJsonItem& take) {
    TreeBuilder builder(file, tree, take);
    nlohmann::json::sax_parse(text, &builder);
    return builder.result();
}

std::string json_reason(const std::exception& error) {
    const std::string what = error.what();
    return what.substr(what.find("] ") + 2);
}

}  // namespace ohhell
