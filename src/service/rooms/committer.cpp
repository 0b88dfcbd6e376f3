#include "service/rooms/committer.hpp"

#include <memory>
#include <utility>

#include "service/platform.hpp"

namespace sambiki {

void Committer::save(RoomWrite write, Done done) {
  next_.writes.push_back(std::move(write));
  next_.waiting.push_back(std::move(done));
  if (!committing_) commit_next();
}

void Committer::store_batch(RoomStore& store, Batch& batch) {
  const Result<void> together = store.save(batch.writes);
  batch.outcomes.assign(batch.writes.size(), together);
  if (together || together.error().code == "cannot_save" || batch.writes.size() == 1) return;
  // The disk is sound, so the fault is one room's, such as a damaged group. The rest must not
  // suffer.
  for (std::size_t at = 0; at < batch.writes.size(); ++at) {
    batch.outcomes[at] = store.save({batch.writes[at]});
  }
}

void Committer::commit_next() {
  committing_ = !next_.writes.empty();
  if (!committing_) return;
  const auto batch = std::make_shared<Batch>(std::exchange(next_, {}));
  parts_.platform.run(
      Lane::storage, [batch, &store = parts_.rooms] { store_batch(store, *batch); },
      [this, batch] {
        commit_next();
        for (std::size_t at = 0; at < batch->waiting.size(); ++at) {
          Result<void>& outcome = batch->outcomes[at];
          if (!outcome) {
            // The cause names a path on this machine, which is for its operator alone.
            parts_.platform.warn("cannot_save", outcome.error().message);
            outcome =
                fail("cannot_save", "The server could not save this, so nothing has changed.");
          }
          batch->waiting[at](outcome);
        }
      });
}

}  // namespace sambiki
