#include "service/rooms/committer.hpp"

#include <utility>

#include "service/jobs/jobs.hpp"

namespace sambiki {
namespace {

using Outcomes = std::vector<Result<void>>;

Result<Outcomes> store_batch(RoomStore& store, const std::vector<RoomWrite>& writes) {
  const Result<void> together = store.save(writes);
  if (together) return Outcomes(writes.size());
  if (together.error().code == "cannot_save") return fail(together.error());
  // The disk is sound, so the fault is one room's, such as a damaged group. The rest must not
  // suffer.
  Outcomes outcomes;
  for (const RoomWrite& write : writes) outcomes.push_back(store.save({write}));
  return outcomes;
}

}  // namespace

void Committer::save(RoomWrite write, Done done) {
  writes_.push_back(std::move(write));
  waiting_.push_back(std::move(done));
  if (!committing_) commit_next();
}

void Committer::commit_next() {
  committing_ = !writes_.empty();
  if (!committing_) return;
  run_job(
      parts_.platform, Queue::storage,
      [&store = parts_.rooms, writes = std::exchange(writes_, {})] {
        return store_batch(store, writes);
      },
      [this, waiting = std::exchange(waiting_, {})](const Result<Outcomes>& outcomes) {
        commit_next();
        for (std::size_t at = 0; at < waiting.size(); ++at) {
          Result<void> outcome;
          if (!outcomes || !(*outcomes)[at]) {
            if (outcomes) parts_.platform.warn("cannot_save", (*outcomes)[at].error().message);
            outcome = fail("cannot_save");
          }
          waiting[at](outcome);
        }
      });
}

}  // namespace sambiki
