#pragma once

#include <nlohmann/json_fwd.hpp>

#include "coach/coach.hpp"

namespace sambiki {

nlohmann::json hint_json(const Hint& hint);
nlohmann::json review_json(const Review& review);

}  // namespace sambiki
