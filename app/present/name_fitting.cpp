#include "app/present/name_fitting.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "model/text.hpp"

namespace ohhell {
namespace {

double widest_line(const std::string& text, const TextWidth& width_of) {
    double widest = 0;
    for (const std::string& line : text::split(text, '\n')) widest = std::max(widest, width_of(line));
    return widest;
}

class NameFitter {
public:
    NameFitter(const NameRoom& room, const TextWidth& width_of) : room_(room), width_of_(width_of) {}

    /// The longest form of the name that is large enough. Nothing if not even three letters are.
    [[nodiscard]] std::optional<std::string> form_of(const PlayerNames& name,
                                                     const std::vector<std::string>& others) const {
        constexpr std::size_t fewest_letters = 3;
        if (is_large_enough(name.whole)) return name.whole;
        if (is_large_enough(name.brief)) return name.brief;
        const std::vector<std::string> letters = text::characters(name.brief);
        // A full stop in place of one letter would save nothing.
        for (std::size_t kept = std::max<std::size_t>(letters.size(), 2) - 2; kept >= fewest_letters;
             --kept) {
            std::string start;
            for (std::size_t i = 0; i < kept; ++i) start += letters[i];
            const auto starts_alike = [&](const std::string& other) {
                return other != name.brief && other.starts_with(start);
            };
            if (std::ranges::any_of(others, starts_alike)) break;
            if (!start.ends_with(' ') && is_large_enough(start + '.')) return start + '.';
        }
        return std::nullopt;
    }

    [[nodiscard]] FittedNames in_one_size(const std::vector<std::string>& texts) const {
        FittedNames fitted{.texts = texts, .size = room_.one_line_size};
        for (const std::string& text : texts) fitted.size = std::min(fitted.size, largest_size(text));
        for (std::string& text : fitted.texts) {
            if (size_on_one_line(text) >= fitted.size) continue;
            text = on_two_lines(text, width_of_);
            fitted.lines = 2;
        }
        return fitted;
    }

private:
    [[nodiscard]] double size_on_one_line(const std::string& text) const {
        return std::min(room_.one_line_size, room_.width / width_of_(text));
    }

    [[nodiscard]] double largest_size(const std::string& text) const {
        const double on_two = room_.width / widest_line(on_two_lines(text, width_of_), width_of_);
        return std::max(size_on_one_line(text), std::min(room_.two_line_size, on_two));
    }

    [[nodiscard]] bool is_large_enough(const std::string& text) const {
        return largest_size(text) >= std::min(room_.least_size, room_.one_line_size);
    }

    const NameRoom& room_;
    const TextWidth& width_of_;
};

}  // namespace

FittedNames fit_names(const std::vector<PlayerNames>& names, const NameRoom& room,
                      const TextWidth& width_of) {
    const NameFitter fitter(room, width_of);
    std::vector<std::string> brief;
    std::vector<std::string> initials;
    for (const PlayerNames& name : names) {
        brief.push_back(name.brief);
        initials.push_back(name.initials);
    }
    std::vector<std::string> forms;
    std::set<std::string> distinct;
    for (const PlayerNames& name : names) {
        const auto form = fitter.form_of(name, brief);
        if (form && distinct.insert(text::fold(*form)).second) forms.push_back(*form);
    }
    if (forms.size() == names.size()) return fitter.in_one_size(forms);

    FittedNames badges = fitter.in_one_size(initials);
    badges.are_initials = true;
    return badges;
}

std::string on_two_lines(const std::string& text, const TextWidth& width_of) {
    std::string best = text;
    for (std::size_t place = 1; place + 1 < text.size(); ++place) {
        if (text[place] != ' ' && text[place] != '-') continue;
        const std::string broken =
            text.substr(0, text[place] == '-' ? place + 1 : place) + '\n' + text.substr(place + 1);
        if (widest_line(broken, width_of) < widest_line(best, width_of)) best = broken;
    }
    return best;
}

std::vector<std::string> fit_line_labels(const std::vector<ChartLine>& lines, double room,
                                         const TextWidth& width_of) {
    for (const ChartLine& line : lines) room = std::max(room, width_of(line.short_label));
    std::vector<std::string> labels;
    for (const ChartLine& line : lines)
        labels.push_back(width_of(line.label) <= room ? line.label : line.short_label);
    return labels;
}

}  // namespace ohhell
