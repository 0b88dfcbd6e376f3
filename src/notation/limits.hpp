#pragma once

#include <cstddef>

namespace sambiki {

// Each limit is far above real use: a scenario is some 500 bytes, and a record some 2,000.

constexpr std::size_t kMaxScenarioBytes = std::size_t{64} * 1024;
constexpr std::size_t kMaxJsonBytes = std::size_t{1024} * 1024;

/// Of arrays, tables, objects and dotted keys.
constexpr std::size_t kMaxDepth = 32;

/// In all: those of tasks, and each of an `any_of`, included.
constexpr std::size_t kMaxGoals = 64;
/// Every two of them make a clause, which each look at a table runs.
constexpr int kMaxOrderedGoals = 16;

constexpr std::size_t kMaxAlternatives = 6;
/// In a list for `exactly`: every count there can be, from 0 to 18.
constexpr std::size_t kMaxExactNumbers = 19;
constexpr std::size_t kMaxHouseRules = 20;

/// The greatest number in a goal. No count can pass 18, but a goal need not be possible.
constexpr int kMaxBound = 1000;

/// In characters, for each language.
constexpr std::size_t kMaxNameLength = 200;
constexpr std::size_t kMaxStoryLength = 4000;
constexpr std::size_t kMaxHouseRuleLength = 1000;

}  // namespace sambiki
