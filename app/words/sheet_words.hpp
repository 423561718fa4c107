#pragma once

#include <string>

#include "db/sheets/sheet_remark.hpp"

namespace ohhell {

/// With the file, the line and the round.
[[nodiscard]] std::string remark_text(const std::string& file, const SheetRemark& remark);

[[nodiscard]] std::string date_problem_text(DateProblem problem, const std::string& found);

}  // namespace ohhell
