#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "planner/belief.hpp"
#include "rules/clause.hpp"

namespace sambiki {

/// The bidding, worked backwards from what each set of bids is worth in each deal.
class Auction {
 public:
  static constexpr int kAmounts = kMaxBid + 1;
  using ByAmount = std::array<double, kAmounts>;
  /// For each deal, the chance of winning after all these bids. The span must stay valid.
  using Worth = std::function<std::span<const float>(const Bids& bids)>;

  /// What everyone knows before the first bid. All of it must outlive the auction.
  struct Terms {
    const Belief& belief;
    const Belief::Workings& workings;
    std::span<const float> weights;
    PlaceSet bidders;
    PlaceSet people{};
  };

  /// `habits` is what an earlier auction's `learn` gave, or empty for bids that say nothing about
  /// a hand.
  Auction(const Terms& terms, Worth worth, std::vector<float> habits);

  /// Each bid's chance of winning, for the next bidder if it holds `split`, and if before the first
  /// bid it gave the deals its `own` weights.
  ByAmount rate(const Bids& made, Split split, std::span<const float> own) const;

  /// For each deal, how likely the habits make these bids.
  std::vector<float> likelihoods(const Bids& made) const { return after_bids(made).likelihoods; }

  /// The chance of winning in each deal, and the bids that are best in it.
  struct Results {
    std::vector<float> values;
    std::vector<Bids> bids;
  };
  Results results() const;

  /// The habits, moved this `share` of the way to what this auction has the seats do.
  std::vector<float> learn(float share) const;

 private:
  /// The bids so far, and how likely each deal made them.
  struct Stand {
    Bids bids;
    std::size_t id = 0;
    std::vector<float> likelihoods;
  };

  std::optional<Place> next_bidder(const Bids& bids) const;
  Stand after_bid(const Stand& stand, Place bidder, int amount) const;
  Stand after_bids(const Bids& made) const;
  std::vector<Results> outcomes(const Stand& stand, Place bidder, std::vector<float>* chosen) const;
  Results settle(const Stand& stand, std::vector<float>* chosen) const;

  Terms terms_;
  Worth worth_;
  std::vector<float> habits_;
};

}  // namespace sambiki
