#pragma once

#include <string>

#include "coach/review.hpp"
#include "coach/team_plan.hpp"

// As api/openapi.yaml describes them: rounds count from 1, and chances have four decimals.

namespace sambiki {

std::string hint_json(const Hint& hint, int turn, Language asked = {});
std::string review_json(const Review& review, Language asked = {});
std::string plan_json(const TeamPlan& plan, int game);

}  // namespace sambiki
