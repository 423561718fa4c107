#include "app/ui/players/name_column.hpp"

#include "app/ui/platform/text.hpp"

namespace ohhell::ui {

NameColumn::NameColumn(const std::vector<Person>& people, int width) {
    const double em = platform::text_pixels();
    std::vector<PlayerNames> names;
    for (const Person& person : people) names.push_back(person.name);
    const FittedNames fitted = fit_names(
        names, {.width = 1.0 * width, .one_line_size = em, .two_line_size = em, .least_size = 0.75 * em});
    has_two_lines_ = fitted.lines > 1;
    for (std::size_t i = 0; i < people.size(); ++i)
        cells_.push_back(bold(fitted.texts.at(i), people[i].colour, fitted.size / em));
}

}  // namespace ohhell::ui
