#include "planner/arena.hpp"

#include <mutex>
#include <stdexcept>

namespace sambiki {
namespace {

/// 16 MB, shared by all threads: MinGW frees a `thread_local` before it runs its destructor.
constexpr std::size_t kMostSpareBlocks = 128;

// Neither this nor the blocks are ever destroyed, since a bot in a static cache would outlive them.
std::mutex& spares_mutex() {
  static auto* const kMutex = new std::mutex;
  return *kMutex;
}

}  // namespace

Arena::Blocks* Arena::spare_blocks() {
  static auto* const kSpares = new Blocks;
  return kSpares;
}

Arena::~Arena() {
  if (blocks_.empty()) return;
  const std::lock_guard lock(spares_mutex());
  Blocks* spares = spare_blocks();
  while (!blocks_.empty() && spares->size() < kMostSpareBlocks) {
    spares->push_back(std::move(blocks_.back()));
    blocks_.pop_back();
  }
}

void Arena::next_block(std::size_t wanted) {
  if (wanted > kBlockLanes) throw std::length_error("a search asked for more than a block");
  if (in_use_ == blocks_.size()) {
    const std::lock_guard lock(spares_mutex());
    Blocks* spares = spare_blocks();
    if (spares->empty()) {
      blocks_.emplace_back(new Block);  // `make_unique` would clear it.
    } else {
      blocks_.push_back(std::move(spares->back()));
      spares->pop_back();
    }
  }
  ++in_use_;
  used_ = 0;
}

}  // namespace sambiki
