#pragma once

#include "rules/counts/tricks.hpp"

namespace sambiki {

/// Tricks led with a matching monkey, whoever took them.
struct LeadsCounter : TricksCounter {
  static constexpr Looks kLooks = Looks::at_lead;
};

}  // namespace sambiki
