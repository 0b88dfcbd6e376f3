#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/rng.hpp"
#include "solver/solver.hpp"

namespace sambiki {

/// Works one trick backwards, from the third seat's choice to the leader's.
class Solver::Round {
 public:
  template <class T>
  using ByBananas = std::array<T, kMaxBananas + 1>;

  Round(const Solver& solver, int round, const Splits& splits, Node node, int bananas);

  /// The numbers of bananas that `solve` answers for. A re-roll leads to this same position with
  /// one fewer, and a turned monkey to the same trick, so with either it answers for all.
  int fewest() const { return fewest_; }
  int most() const { return most_; }

  ByBananas<double> solve();

 private:
  /// What is known of a hand: a row of `Misses` for each colour.
  using Holding = ByColour<const Misses<double>::Row*>;
  /// A value for each pose of the first two monkeys, in the order of a `PoseCube`.
  using Pairs = std::array<double, std::size_t{kPoseCount} * kPoseCount>;
  using Kinds = std::array<double, kKindCount>;

  /// One way for the third seat to end the trick.
  struct Exit {
    Cell next;
    PoseCube poses;
    Colour colour;
    bool trump;
  };
  struct Exits {
    std::array<Exit, std::size_t{4} * 64> all;
    int size = 0;
  };

  /// The same with its value for some number of bananas. The poses are those in hand.
  struct Ending {
    double value;
    PoseCube poses;
    Colour colour;
    bool trump;
  };
  struct Endings {
    std::array<Ending, std::size_t{6} * 64> best_first;
    int size = 0;

    void add(const Ending& ending);
  };

  /// What an open third hand chooses among, which is the same in every sample.
  struct Offers {
    std::array<Pairs, kKindCount> by_kind{};
    Pairs rolled_again{};
  };

  ByBananas<double> lead();
  void second(Colour led, ByBananas<Kinds>& leads);
  void third(Outline outline, int fewest, int most, ByBananas<Pairs>& values);
  void open_third(Outline outline, int fewest, int most, ByBananas<Pairs>& values);
  void add_offers(Outline outline, int fewest, int most);
  void list_exits(Outline outline, bool trumping, Exits& exits) const;
  void list_endings(const Exits& exits, int bananas, Endings& endings) const;
  static Pairs best_ending(const Endings& endings, const Holding& holding, const Pairs& floor);
  Pairs blind_ending(const Endings& endings) const;
  double blind_value(const double* by_pose, int stride) const;
  static double best_kind(const Kinds& values, ColourSet colours, const Holding& holding,
                          double floor);
  double best_second(const Kinds& values, ColourSet colours, double floor) const;
  void sample_hands(Rng& rng);

  const Solver& solver_;
  int round_;
  Splits splits_;
  Node node_;
  PlayRules plays_;
  bool trumps_;
  bool rerolls_;
  bool turns_;
  int fewest_;
  int most_;
  TurnSet blind_;
  std::array<Holding, kSeatCount> rolling_{};
  /// In a sample of open hands, a bit for each kind of monkey that a follower holds.
  std::array<unsigned, kSeatCount> lying_{};
  /// In the order in which every sample asks for them.
  std::vector<Offers> offers_;
  std::size_t next_offers_ = 0;
};

}  // namespace sambiki
