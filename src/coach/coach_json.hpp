#pragma once

#include <string>

#include "coach/coach.hpp"

// As docs/coach.md describes them: rounds count from 1, and chances have four decimals.

namespace sambiki {

std::string hint_json(const Hint& hint, int turn, Language asked = {});
std::string review_json(const Review& review, Language asked = {});

}  // namespace sambiki
