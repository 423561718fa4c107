#include "app/ui/history/date_field.hpp"

#include "app/present/words/sheet_words.hpp"
#include "app/present/words/tr.hpp"
#include "app/ui/parts/strings.hpp"
#include "db/system/clock.hpp"
#include "model/text.hpp"

namespace ohhell::ui {

DateField::DateField(wxWindow* parent, const std::string& name, const std::optional<When>& when)
    : field_(make_text_field(parent, name, 20)) {
    field_->SetHint(to_wx(tr("2004-12-25, or 2004")));
    if (when) field_->ChangeValue(to_wx(local_day(*when).iso()));
}

tl::expected<std::optional<When>, std::string> DateField::read() const {
    const std::string typed = text::tidy(from_wx(field_->GetValue()));
    if (typed.empty()) return std::nullopt;
    const auto when = parse_date(typed);
    if (!when) return tl::unexpected(date_problem_text(when.error(), typed));
    return *when;
}

}  // namespace ohhell::ui
