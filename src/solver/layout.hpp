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
  static constexpr std::uint32_t kNowhere = ~std::uint32_t{0};

  struct Row {
    int round = 0;
    Splits splits{};  ///< The least of those that share it.
    std::size_t first = 0;
    std::uint32_t slots = 0;
  };

  explicit Layout(const GoalGraph& graph);

  std::size_t size() const { return size_; }
  /// Of the positions of one round.
  std::size_t size(int round) const { return sizes_[round]; }
  /// The last round's first.
  const std::vector<Row>& rows() const { return rows_; }

  const Row& row(int round, const Splits& splits) const {
    return rows_[row_at_[round][splits_id(splits, kRounds - round)]];
  }
  /// A node's position within a row, or `kNowhere`.
  std::uint32_t slot(const Row& row, Node node) const { return slots_[row.slots + node]; }

  std::size_t bytes() const { return rows_.size() * sizeof(Row) + slots_.size() * sizeof(Node); }

 private:
  std::vector<Row> rows_;
  std::array<std::vector<std::uint16_t>, kRounds> row_at_;
  std::vector<std::uint32_t> slots_;
  std::array<std::size_t, kRounds> sizes_{};
  std::size_t size_ = 0;
};

}  // namespace sambiki
