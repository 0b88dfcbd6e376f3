#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "rules/view.hpp"
#include "solver/splits.hpp"

namespace sambiki {

/// What everyone knows of the hands at the start of a round: the deals still possible, from the
/// leader on, each weighed by its chance in the shuffle alone.
struct Belief {
  using Index = std::uint16_t;

  /// The deals that look the same to one seat, because it holds the same colours in them.
  struct Group {
    Split split;
    std::vector<Index> deals;

    /// Over its deals, of lists that have a number for each of the belief's.
    double mean(std::span<const float> values, std::span<const float> weights) const;
  };

  /// Where a trick of given colours and winner leads.
  struct Link {
    const Belief* child = nullptr;
    std::vector<Index> from;  ///< For each of the child's deals, the one here that it came from.
  };

  /// What only a belief that is searched needs.
  struct Workings {
    std::array<std::vector<Group>, kSeatCount> groups;
    std::array<std::vector<std::uint8_t>, kSeatCount> group_of;
    /// For each deal, one bit for each `Outline::colouring` that it allows.
    std::vector<std::uint32_t> colourings;
    std::array<std::atomic<const Link*>, std::size_t{Outline::kColourings} * kSeatCount> links{};

    /// The split must be one that this turn may hold.
    const Group& holding(int turn, Split split) const;
  };

  std::uint32_t id = 0;
  int round = 0;
  std::vector<Splits> deals;
  std::vector<std::uint32_t> ways;  ///< The deals' chances, as the smallest whole numbers.
  std::vector<float> chances;

  /// The one belief that stands for all that differ from this only in the names of the colours,
  /// and where each deal is in it.
  const Belief* standard = nullptr;
  std::vector<Index> in_standard;

  mutable std::atomic<Workings*> workings = nullptr;

  std::size_t size() const { return deals.size(); }
};

/// Keeps one copy of each belief that has been met. Any threads may share it.
class Beliefs {
 public:
  Beliefs(PlayRules plays, std::vector<Recolouring> symmetries)
      : plays_(plays), symmetries_(std::move(symmetries)) {}

  /// Before the first trick, one belief for each way that the colours of `open` hands can fall,
  /// with its chance.
  std::vector<std::pair<const Belief*, double>> openings(PlaceSet open);

  /// At the start of one of the view's rounds, knowing the colours of the hands in `known`.
  const Belief& at(const SeatView& view, SeatSet known, int round);
  const Belief& at(const SeatView& view, SeatSet known) {
    return at(view, known, view.table.round());
  }

  const Belief::Workings& workings(const Belief& belief);
  const Belief::Link& link(const Belief& belief, const Outline& outline, int winner);

  std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

 private:
  struct Candidate {
    Splits splits;
    std::uint32_t ways = 0;
    Belief::Index from = 0;
    std::uint16_t id = 0;
  };
  using Candidates = std::vector<Candidate>;

  static std::string key_of(int round, Candidates& candidates);
  const Belief& intern(int round, Candidates& candidates);

  PlayRules plays_;
  std::vector<Recolouring> symmetries_;
  std::mutex mutex_;
  boost::unordered_flat_map<std::string, std::unique_ptr<Belief>> beliefs_;
  std::vector<std::unique_ptr<Belief::Workings>> workings_;
  std::vector<std::unique_ptr<Belief::Link>> links_;
  std::atomic<std::size_t> bytes_ = 0;
};

/// The seats whose colours everyone has seen.
SeatSet public_hands(const Table& table);

/// Of the table's round, or of an earlier one.
Seat leader_of(const Table& table, int round);

}  // namespace sambiki
