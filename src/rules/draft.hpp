#pragma once

#include <vector>

#include "core/seat.hpp"

namespace sambiki {

inline constexpr int kMaxTasks = 6;

/// Some of a scenario's tasks, counted from 0.
using TaskSet = EnumSet<int, kMaxTasks>;

/// The tasks that each place has taken.
using Takers = ByPlace<TaskSet>;

constexpr TaskSet first_tasks(int count) { return TaskSet::from_bits((1U << count) - 1); }

/// Whether a place may take nothing: only if those after it in this time round can take the rest.
constexpr bool may_decline(int free_tasks, Place chooser) {
  return free_tasks < kSeatCount - index(chooser);
}

/// Every way in which a draft of so many tasks can end, each once.
std::vector<Takers> all_drafts(int tasks);

}  // namespace sambiki
