#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>

#include "campaign/past_game.hpp"
#include "notation/json.hpp"

// The short form of a long history, which docs/progress.md describes: a row for each game, where a
// number stands for what an earlier row has spelt out.

namespace sambiki {

class Field;

/// Writes one history's rows, in order.
class GamePacker {
 public:
  std::string row(const PastGame& past);

  /// About what the games so far take in a store. `PackedGames` counts alike.
  [[nodiscard]] std::uint64_t stored_bytes() const { return stored_bytes_; }

 private:
  std::map<std::string, std::size_t> values_;
  std::map<std::string, std::size_t> scenarios_;
  std::uint64_t stored_bytes_ = 0;
};

/// Reads those rows, and keeps them about as short as they came.
class PackedGames {
 public:
  /// Gives the row's game, or throws `Misread`.
  PastGame add(const Field& row);

  [[nodiscard]] PastGame at(std::size_t place) const;
  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] std::uint64_t stored_bytes() const { return stored_bytes_; }

 private:
  /// Of a row that spells out nothing shared: the game without its record, and the record.
  [[nodiscard]] Json table_in(const Json& row) const;
  [[nodiscard]] std::string record_in(const Json& row) const;

  // All are JSON text, which takes a tenth of the memory of a tree.
  std::deque<std::string> rows_;
  std::deque<std::string> values_;
  std::deque<std::string> scenarios_;
  std::uint64_t stored_bytes_ = 0;
};

}  // namespace sambiki
