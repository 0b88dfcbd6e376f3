#pragma once

#include <string>
#include <string_view>

namespace sambiki {

/// Users' text as one quoted CSV cell, on one line, that no spreadsheet takes for a formula.
std::string csv_text_cell(std::string_view text);

}  // namespace sambiki
