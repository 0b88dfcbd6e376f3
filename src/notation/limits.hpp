#pragma once

#include <cstddef>

namespace sambiki {

// Each limit is far above real use: a scenario is some 500 bytes, and a record some 2,000.

constexpr std::size_t kMaxScenarioBytes = std::size_t{64} * 1024;
constexpr std::size_t kMaxJsonBytes = std::size_t{1024} * 1024;

/// Of arrays, tables, objects and dotted keys.
constexpr std::size_t kMaxDepth = 32;

constexpr std::size_t kMaxGoals = 64;
/// Every two of them make a clause, which each look at a table runs.
constexpr int kMaxOrderedGoals = 16;

/// The greatest number in a goal. No count can pass 18, but a goal need not be possible.
constexpr int kMaxBound = 1000;

/// In characters, for each language.
constexpr std::size_t kMaxNameLength = 200;
constexpr std::size_t kMaxStoryLength = 4000;

}  // namespace sambiki
