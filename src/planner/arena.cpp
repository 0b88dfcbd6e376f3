#include "planner/arena.hpp"

#include <stdexcept>

namespace sambiki {
namespace {

/// 8 MB for each thread.
constexpr std::size_t kMostSpareBlocks = 64;

}  // namespace

/// Nothing once the thread is ending: a bot in a static cache outlives its thread's variables.
Arena::Blocks* Arena::spare_blocks() {
  thread_local bool ended = false;
  struct Spares {
    Blocks blocks;
    ~Spares() { ended = true; }
  };
  if (ended) return nullptr;
  thread_local Spares spares;
  return &spares.blocks;
}

Arena::~Arena() {
  Blocks* spares = spare_blocks();
  while (spares != nullptr && !blocks_.empty() && spares->size() < kMostSpareBlocks) {
    spares->push_back(std::move(blocks_.back()));
    blocks_.pop_back();
  }
}

void Arena::next_block(std::size_t wanted) {
  if (wanted > kBlockLanes) throw std::length_error("a search asked for more than a block");
  if (in_use_ == blocks_.size()) {
    Blocks* spares = spare_blocks();
    if (spares == nullptr || spares->empty()) {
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
