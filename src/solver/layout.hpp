#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/splits.hpp"

namespace sambiki {

/// Numbers the positions of a whole graph, bananas aside. Hands that differ by a symmetry share a
/// row, which holds only the nodes that the colours already played can have led to.
class Layout {
 public:
  struct Row {
    int round = 0;
    Splits splits{};  ///< The least of those that share it.
    std::size_t first = 0;
    std::uint32_t slots = 0;
  };

  explicit Layout(const GoalGraph& graph);

  std::size_t size() const { return size_; }
  /// The last round's first.
  const std::vector<Row>& rows() const { return rows_; }

  const Row& row(int round, const Splits& splits) const {
    return rows_[row_at_[round][splits_id(splits, kRounds - round)]];
  }
  /// The first two are `kLost` and `kWon`. A node that cannot come with these hands counts as lost.
  std::size_t position(const Row& row, Node node) const {
    const std::uint32_t slot = slots_[row.slots + node];
    return slot < kFirstOpenNode ? slot : row.first + (slot - kFirstOpenNode);
  }

  std::size_t bytes() const { return rows_.size() * sizeof(Row) + slots_.size() * sizeof(Node); }

 private:
  std::vector<Row> rows_;
  std::array<std::vector<std::uint16_t>, kRounds> row_at_;
  std::vector<std::uint32_t> slots_;
  std::size_t size_ = kFirstOpenNode;
};

}  // namespace sambiki
