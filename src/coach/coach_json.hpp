#pragma once

#include <nlohmann/json_fwd.hpp>

#include "coach/coach.hpp"

// As docs/coach.md describes them: rounds count from 1, and chances have four decimals.

namespace sambiki {

nlohmann::json hint_json(const Hint& hint, Language asked = {});
nlohmann::json review_json(const Review& review, Language asked = {});

}  // namespace sambiki
