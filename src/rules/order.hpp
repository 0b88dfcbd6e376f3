#pragma once

#include "rules/clause.hpp"

namespace sambiki {

/// After every round, `later` may hold only if `earlier` does.
Clause order_clause(const Goal& later, const Goal& earlier);

}  // namespace sambiki
