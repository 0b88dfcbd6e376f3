#include "rules/draft.hpp"

#include <algorithm>

namespace sambiki {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): once for each turn of the draft
void add_drafts(std::vector<Takers>& endings, const Takers& takers, TaskSet free, int turn) {
  if (free.empty()) {
    if (std::find(endings.begin(), endings.end(), takers) == endings.end()) {
      endings.push_back(takers);
    }
    return;
  }
  const Place chooser = kPlaces[turn % kSeatCount];
  for (int task = 0; task < kMaxTasks; ++task) {
    if (!free.contains(task)) continue;
    Takers more = takers;
    more[chooser].insert(task);
    add_drafts(endings, more, free - TaskSet{task}, turn + 1);
  }
  if (may_decline(free.size(), chooser)) add_drafts(endings, takers, free, turn + 1);
}

}  // namespace

std::vector<Takers> all_drafts(int tasks) {
  std::vector<Takers> endings;
  add_drafts(endings, {}, first_tasks(tasks), 0);
  return endings;
}

}  // namespace sambiki
